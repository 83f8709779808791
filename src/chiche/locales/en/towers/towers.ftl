## Building

chose_base = { SEAT($seat) } chooses { PIECE($piece) } as a base.
stands = { SEAT($seat) } builds { PIECE($piece) }. The tower stands at { $height } mm.
falls = { SEAT($seat) } builds { PIECE($piece) }, and the tower collapses!
several_fall = { SEAT($seat) } builds { PIECE($piece) }, and towers { AND($towers) } collapse!
out = { SEAT($seat) } is out.
picked = { SEAT($seat) } picks { PIECE($piece) }.

## Beans

paid = { SEAT($seat) } pays { COUNT($amount, "beans") } to the bank { WORD($why, "why") }.
gave = { SEAT($seat) } gives { COUNT($amount, "beans") } to { SEAT($other) } { WORD($why, "why") }.
received = { SEAT($seat) } gets { COUNT($amount, "beans") } { WORD($why, "why") }.
income = Income for { SEAT($seat) }: 1 + { $bonus } for { $height } mm = { COUNT($amount, "beans") }.

## The Market and Dare You!

took = { SEAT($seat) } takes { PIECE($piece) } from slot { $slot }.
seeded = { SEAT($seat) } leaves { COUNT($amount, "beans") }, one on each piece passed over.
staked = { SEAT($seat) } stakes { COUNT($stake, "beans") }.
bet_on_slot = { SEAT($seat) } had bet { COUNT($stake, "beans") } on { WORD($place, "place") } { $slot }.
bet_on_fall = { SEAT($seat) } had bet { COUNT($stake, "beans") } on a collapse.
into_pot = { SEAT($seat) } loses { COUNT($amount, "beans") } to the pot.

## The Circle

rolled = { SEAT($seat) } rolls a { $roll }.
landed = The pawn moves { COUNT($steps, "steps") } and stops at { PIECE($piece) }.

## Head to Head

drawn = Six pieces are drawn: { PIECES($pieces) }.
split = { SEAT($seat) } sets { PIECES($named) } against { PIECES($others) }.
chose_group = { SEAT($seat) } chooses { PIECES($pieces) }.
leads = { SEAT($seat) } will build first.
follows = { SEAT($seat) } will build second.

## Auctions

auctions = { SEAT($seat) } puts { PIECE($piece) } up for auction.
auctions_hidden = { SEAT($seat) } puts a hidden piece from the bag up for auction.
colour_shows = Everyone has spoken: the hidden piece is { WORD($colour, "colour") }.
bid = { SEAT($seat) } bids { COUNT($amount, "beans") }.
passed = { SEAT($seat) } passes.
sold = { SEAT($seat) } wins { PIECE($piece) } for { COUNT($price, "beans") }.
imposes = { SEAT($seat) } sends { PIECE($piece) } round: whoever does not refuse it builds it.
refuses = { SEAT($seat) } bids { COUNT($amount, "beans") } to refuse it.
accepts = { SEAT($seat) } must build { PIECE($piece) }.
stopped = { SEAT($seat) } stops at { $height } mm.
no_taller = The tower is no taller, so { SEAT($seat) } stops at { $height } mm.
gives = { SEAT($seat) } makes { SEAT($other) } build { PIECE($piece) }.
red_counts = Reds for { SEAT($seat) }: { $reds } of { $goal }.

## One for the Road, Babel and Baukette

took_for_tower = { SEAT($seat) } takes { PIECE($piece) } from line { $line }, for tower { $tower }.
founded = { SEAT($seat) } takes { PIECE($piece) } from line { $line } to found tower { $tower }.
redealt = The lines are empty. The { $count } fallen pieces are dealt into two new ones.
scored = { SEAT($seat) } built safely last, and scores: { $points } of { $goal }.
drafted = { SEAT($seat) } drafts { PIECE($piece) }.
took_from_row = { SEAT($seat) } takes { PIECE($piece) } from the row of { SEAT($other) }.

drew = { SEAT($seat) } draws { PIECE($piece) } from the bag.
took_from_line = { SEAT($seat) } takes { PIECE($piece) } from line { $line }.
why-relief = from the bank, for having none
place-slot = slot
place-line = line
place-row = row
prompt-draw = Draw a piece from the bag, and build it.
prompt-on = Put { PIECE($in_hand) } on a tower, or pay a bean to found a new one.
prompt-new = No tower stands: found one with { PIECE($in_hand) }, for free.
label-draw = Draw a piece
label-on = On tower { $arg0 }
label-new = New tower ({ COUNT($founding_price, "beans") })
cannot-on = Name a tower that stands.
supply-lines-prompt-take = Take the head of any line.
supply-lines-label-take = Take from line { $arg0 }
supply-lines-cannot-take = Line { $arg0 } has no piece.

count-beans =
    { $count ->
        [one] { $count } bean
       *[other] { $count } beans
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
colour-white = white
colour-red = red
colour-green = green

holding-heights = { $value } mm
holding-beans = { COUNT($value, "beans") }
holding-points = { COUNT($value, "points") }

why-skipping = for the pieces passed over
why-found = from the piece
why-collapse = for the collapse
why-cannot_pay_all = for lack of one for each player
why-pot_share = from the pot
why-pot_rest = as the rest of the pot
why-wrong_bet = for a wrong bet
why-right_bet = for a right bet
why-builder_broke = because the builder cannot pay the right bets
why-foresaw_fall = for foreseeing the collapse
why-last_tower = for the last tower standing
why-red_bonus = for rolling onto a red
why-steps = to move the pawn
why-forfeit = on going out
why-sellers_half = as the seller’s half
why-piece = for the piece
why-new_tower = for a new tower
why-fallen_towers = for what fell
why-refusal = for refusing

prompt-place_base = Set { PIECE($piece) } down as the base.
prompt-place_piece = Place { PIECE($piece) } on the tower.
prompt-place_higher = Place { PIECE($piece) } so that your tower grows.
prompt-report_base = Set { PIECE($piece) } down as the base, and give its height.
prompt-report_piece = Build { PIECE($piece) }, then say whether the tower stands.
prompt-report_higher = Build { PIECE($piece) } so that your tower grows, then say whether it stands.
prompt-base = Choose a white piece as the base of your tower.
prompt-take = Take a piece from the row to build.
prompt-bet = Bet in secret on the piece that { SEAT($builder) } will take, or on a collapse.
prompt-roll = Roll the die, or pay one bean a step to choose your piece.
prompt-split = Split the six pieces into two groups of three. The other player chooses first.
prompt-choose = Choose the group that you will build.
prompt-lead = Will you build first or second?
prompt-pick = Pick a piece to build.
prompt-open = Auction a piece from the table, or a hidden one from the bag.
prompt-bid = Bid { COUNT($least, "beans") } or more to get the piece.
prompt-take_on = Take the head of a line: put it on a tower, or pay a bean to found a new one.
prompt-take_new = No tower stands: take the head of a line to found one, for free.
prompt-auction = Pick a piece to auction.
prompt-refuse = Bid { COUNT($least, "beans") } to refuse { PIECE($lot) }, or build it.
prompt-draft = Draft a piece for the back of your row.
prompt-build = Build { PIECE($lot) } yourself, or make { SEAT($other) } build it.

label-stands = It stands
label-falls = It fell
label-base = Start on { PIECE($arg0) }
label-take = Take slot { $arg0 }
label-bet = Bet { COUNT($arg1, "beans") } on { WORD($place, "place") } { $arg0 }
label-bet_fall = Bet { COUNT($arg0, "beans") } on a collapse
label-roll = Roll the die
label-pay = Pay for { COUNT($arg0, "steps") }
label-split = Group { PIECES($args) }
label-choose = Take group { $arg0 }
label-lead = Build first
label-follow = Build second
label-pick = Build { PIECE($arg0) }
label-open = Auction { PIECE($arg0) }
label-hidden = Auction a hidden piece
label-bid = Bid { COUNT($arg0, "beans") }
label-pass = Pass
label-take_on = Line { $arg0 } on tower { $arg1 }
label-take_new = Line { $arg0 } as a new tower ({ COUNT($founding_price, "beans") })
label-auction = Auction { PIECE($arg0) }
label-impose = Send { PIECE($arg0) } round to be refused
label-refuse = Refuse ({ COUNT($least, "beans") })
label-accept = Build it
label-draft = Draft { PIECE($arg0) }
label-stop = Stop at this height
label-build = Build it myself
label-give = Make { SEAT($other) } build it

cannot-stands = A height is a whole number of millimetres, from { $low } to { $high }.
cannot-falls = Name only towers that were standing within reach, each once.
cannot-base = { PIECE($arg0) } is not a white piece that is still free.
cannot-take = There is no slot { $arg0 }: the row goes from 1 to { $high }.
cannot-bet = Bet on a piece that can be taken, with at least 1 bean and at most the { $beans } that you have.
cannot-bet_fall = A bet on a collapse is at least { COUNT($low, "beans") }, one for each player still in, and you have { $beans }.
cannot-pay = A step costs one bean, for no more steps than there are pieces left. You have { COUNT($beans, "beans") }.
cannot-split = Name three of the six pieces drawn.
cannot-choose = Choose group 1 or group 2.
cannot-pick = { PIECE($arg0) } is not one of the pieces that you can pick.
cannot-open = { PIECE($arg0) } is not on the table.
cannot-bid = A bid must be at least { COUNT($low, "beans") }, and you have { $beans }.
cannot-take_on = Name a line that has a piece and a tower that stands.
cannot-take_new = Line { $arg0 } has no piece.
cannot-auction = { PIECE($arg0) } has been used.
cannot-impose = { PIECE($arg0) } has been used.
cannot-draft = { PIECE($arg0) } has been drafted.

refusal-base_cannot_fall = A base cannot collapse while it is alone.
refusal-tower_built_on = The towers that fell must include tower { $tower }, the one built on.
refusal-too_dear = Slot { $slot } costs { COUNT($price, "beans") }, half to the bank and half on the pieces before it, and you have { $beans }.
refusal-no_bean = A new tower costs one bean, and you have none.
refusal-cannot_refuse = Refusing costs { COUNT($least, "beans") }, and you have { $beans }.
refusal-no_tower = You need a tower before you can stop.

expected-piece = { $value } is not a piece. They are w01 to w51, r01 to r16 and g01 to g03.

error-model_pieces = The model referee knows only the standard pieces. Use the physics referee with your own.

option-beans-label = Beans
option-beans-help = What each player starts with.
option-slots-label = Pieces in the row
option-slots-help = A longer row gives more choice, at a price.
option-income_step-label = Income step (mm)
option-income_step-help = Each full step of your tower adds one bean to your income.
option-red_bonus-label = Red bonus
option-red_bonus-help = Beans for rolling onto a red piece.
option-lines-label = Lines
option-lines-help = How many lines the pieces are first dealt into.
option-out_at_zero-label = Out with the last bean
option-out_at_zero-help = Otherwise you play on until you cannot pay.
option-refusal-label = Refusing a piece
option-refusal-help = What it costs to pass an unwanted piece on.
option-refusal-rising = One more than the last bid
option-refusal-flat = One bean each time
option-points-label = Points to win
option-points-help = A collapse scores one for the last player who built safely.
option-row-label = Pieces in a row
option-row-help = How many each player drafts.
option-reds-label = Reds to win
option-reds-help = Red pieces needed on your standing tower.
option-tremor-label = Hand tremor
option-tremor-help = A small error in each placement, so that perfect aim does not make the game endless.
option-tremor-off = Off
option-tremor-steady = Steady
option-tremor-shaky = Shaky
option-aids-label = Aiming aids
option-aids-help = Show where the piece in hand will touch, its centre of weight and the reach of the tremor.
option-pieces-label = Pieces
option-pieces-help = Your own shapes, from a house-rules file.

market-name = The Market
market-tagline = Pay to skip the awkward pieces, and earn by the height of your tower.
supply-row-prompt-take = Take a piece from the row. The first is free, and each one you skip costs two beans.
supply-row-label-take = Take { PIECE($piece) } ({ COUNT($price, "beans") })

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
towers-several-prompt-place_base = Set { PIECE($piece) } down on a clear spot, as the base of tower { $tower }.
towers-several-prompt-place_piece = Place { PIECE($piece) } on tower { $tower }.
towers-several-prompt-report_piece = Build { PIECE($piece) } on tower { $tower }, then say whether it stands.

knock-out-name = Knock Out
knock-out-tagline = Bid for the pieces you want, pay to dodge the rest, and outlast everyone.
supply-have-or-refuse-prompt-auction = Pick a piece: auction it to be had, or send it round to be refused.

babel-name = Tower of Babel
babel-tagline = One tower for all. Leave it just too shaky for the next player.

baukette-name = Baukette
baukette-tagline = Draft a row of gifts and traps, then build from anyone’s.
supply-draft-prompt-take = Take the front piece of any row.
supply-draft-label-take = Take from row { $arg0 }
supply-draft-cannot-take = Row { $arg0 } has no piece.

high-stacker-name = High Stacker
high-stacker-tagline = Every piece must go higher. Know when to stop.
towers-rising-prompt-auction = Pick a piece to auction, or stop and keep your height.

three-reds-name = Three Reds
three-reds-tagline = Balance three red pieces, or make your rival fall first.
