### The Basari board.

traders = Traders
you = you
millions = { $count } million
certificates =
    { $count ->
        [one] { $count } certificate
       *[other] { $count } certificates
    }
dividend-on =
    { $colour ->
        [R] a dividend on reds
        [Y] a dividend on yellows
        [G] a dividend on greens
       *[B] a dividend on blues
    }
no-gems = no gems
card-says = Card: { $money }, or { $gems }.
to-move = To move.
chose = Chose: { $action }.
round = Round { $round }/{ $rounds }
turn = Turn { $turn }/{ $turns }
last-turn = Last turn
skip = Skip
prices = Majority payouts
pay = { $things } pay { $payout }.
now = If scored now: { $gains }.
colours =
    { $colour ->
        [R] Reds
        [Y] Yellows
        [G] Greens
       *[B] Blues
    }
all-certificates = Certificates
places = The bazaar
booths-money = Bank
booths-event = Events
booths-gems = Reserve
booths-free = Free action
actions-money = Money
actions-event = Event
actions-gems = Gems
actions-free = Free
outcomes-alone = Alone
outcomes-haggle = Haggle
outcomes-cancelled = Cancelled
outcomes-shared = One each
face-up = Face-up event:
free-gain = Any gem
counter = Your moves
stage = What is happening
guesses-first = 1st guess
guesses-second = 2nd guess
guess-first = Pick your first guess. If it is right, the action is cancelled.
guess-second = Now your second guess. If it is right, you haggle for the action.
offers = offers
no-offer = No offer yet
plays-for = wants
purse = Your gems
in-tray = { $colour }: { $count }
your-offer = Your offer
tap-gems = Pick gems to offer
accept = Accept
smallest-raise = Smallest raise
smallest-offer = Smallest offer
offer = Offer
opening = If your offer is accepted, you pay it and the action is yours.
answering = Accept and take the gems, or offer more and try for the action.
cannot-raise = You have too few gems to beat this offer.
good-offer = You can offer this. You pay only if it is accepted.
draw = Draw unseen
give = Give one
take = Take
take-one = Take one
take-two = Take two
take-from = Take from { $name }
swap-with = Swap with
swap = Swap
trade = Trade
pass = Pass
pick-all = Pick what you give and what you take.
scoring = Scoring
scoring-of = Scoring of round { $round }
last-scoring = Last scoring
column-holds = Holds
column-earns = Earns
column-hands-back = Hands back
dividend = dividend
nobody = nobody
chart = Money, turn by turn
round-number = Round { $round }

card-certificate = Certificate
card-certificate-effect = Keep it: the most certificates earn money at the scoring.
card-money = Bonus
card-money-effect = Get { millions } at once.
card-gems = Gift
card-gems-effect = Take its gems from the reserve.
card-score = Scoring
card-score-effect =
    { $colour ->
        [R] Reds
        [Y] Yellows
        [G] Greens
        [B] Blues
       *[all] All four colours
    } are scored at once, for everyone.
card-dividend = Dividend
card-dividend-effect =
    1 million for each of your { $colour ->
        [R] reds
        [Y] yellows
        [G] greens
       *[B] blues
    } when the round ends.
card-swap = Swap
card-swap-effect = Give a rival one gem, and take one of another colour.
