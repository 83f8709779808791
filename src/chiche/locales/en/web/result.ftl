### The end of a game.

you-win = You win!
wins = { $names } wins
share = { $names } share the win
together = { $names } win together
lost = Not this time: the height was not reached
height = Height reached: { $height }
fell = The tower fell: no score
given-up = Given up: no score
nobody = Nobody wins
again = Play again
next = Go to the next game
replay = Review
retry = Try it again
past-towers = Past towers
record = Download the record
daily = See the results
