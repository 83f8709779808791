## The built-in recipes, by id

market-name = The Market
market-tagline = Pay to skip the awkward pieces, and earn more as your tower grows.

dare-name = Dare You!
dare-tagline = Bet in secret on the piece they will dare to take, or on the crash.

circle-name = The Circle
circle-tagline = Trust the die or spend your beans, round a ring of pieces.

duel-name = Head to Head
duel-tagline = One splits, the other chooses, and whoever topples the tower loses.

auction-name = Open or Hidden
auction-tagline = Auction a piece in plain sight, or bluff with one from the bag.

last-one-name = One for the Road
last-one-tagline = The towers belong to nobody, until you knock one down.

knock-out-name = Knock Out
knock-out-tagline = Bid for the pieces you want, pay to dodge the rest, and outlast everyone.

babel-name = Tower of Babel
babel-tagline = One tower for all. Leave it just too shaky for the next player.

baukette-name = Baukette
baukette-tagline = Draft a row of gifts and traps, then build from anyone’s.

high-stacker-name = High Stacker
high-stacker-tagline = Every piece must go higher. Know when to stop.

three-reds-name = Three Reds
three-reds-tagline = Balance three red pieces, or make your rival fall first.

climb-name = The Climb
climb-tagline = Alone or together, build as high as you dare, and stop before it falls.
