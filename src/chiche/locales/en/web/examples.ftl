### The variants of examples/ that the workshop offers. The English is that of their files.

hot-potato-name = Hot Potato
hot-potato-about = One tower for all. Pay to pass the awkward piece on, for whoever topples it loses. The second seat has a slight edge.
side-by-side-name = Side by Side
side-by-side-about = For two. One splits the pieces, the other chooses, and each builds a tower of their own. The second seat has an edge, so play more than once.
cathedral-name = The Cathedral
cathedral-about = All together, raise one tower to 35 cm from a short row of pieces. One collapse, and all lose.
red-race-name = Red Race
red-race-about = At the market, the red pieces are suddenly worth having: the first to balance three wins. The last seat has an edge.
babel-doubles-name = Babel Doubles
babel-doubles-about = Two teams share one tower and a short row of pieces. Leave your rivals the worst of it.
round-the-tower-name = Round the Tower
round-the-tower-about = The ring and the die, with one tower in the middle. Spend your beans well: whoever topples it loses.
bean-pot-name = Bean Pot
bean-pot-about = Draw a piece. Build it and take the beans on it, or add a bean and pass it on. The last tower wins.
offer-two-name = Offer Two
offer-two-about = Offer two pieces of your hand to your neighbour, who must build one. After eight rounds, the tallest towers score.
second-chance-name = Second Chance
second-chance-about = The Market with nobody out: pay each rival a bean for a collapse, and start again. The richest after eight rounds wins.
direct-play-name = Direct Play
direct-play-about = Pick any piece, and build it or give it to any rival. They build it, or pay a bean to pass it on. The last tower wins.
