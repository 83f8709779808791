## Events

round = Round { $round } of { $rounds } begins.
turn = Turn { $turn } of { $turns }. The event card is { $name }.
revealed = The actions are revealed.
guessed = { SEAT($seat) } chose { WORD($action, "action") }. { SEAT($other) } guessed { WORD($first, "action") }, then { WORD($second, "action") }.
foiled = The first guess is right: { SEATS($seats) } gets nothing.
alone = { SEAT($seat) } alone chose { WORD($action, "action") }.
cancelled = { SEATS($seats) } all chose { WORD($action, "action") }: none of them gets it.
haggle =
    { SEAT($seat) } and { SEAT($other) } haggle for { WORD($action, "action") }. { SEAT($seat) } { $by ->
       *[R] has fewer reds
        [Y] has as many reds but fewer yellows
        [G] has as many reds and yellows but fewer greens
        [B] has as many of the other colours but fewer blues
        [money] has the same gems but less money
        [seat] has the same gems and money but sits first
    }, and so opens.
yielded = { SEAT($seat) } has no gems to offer, so { SEAT($other) } acts for free.
offered = { SEAT($seat) } offers { GEMS($gems) }.
accepted = { SEAT($seat) } accepts { GEMS($gems) } and leaves { WORD($action, "action") } to { SEAT($other) }.
earned = { SEAT($seat) } gets { COUNT($amount, "millions") }.
took_gems = { SEAT($seat) } takes { GEMS($gems) } from the reserve.
reserve_short = The reserve cannot supply all of { GEMS($wanted) }.
took_event = { SEAT($seat) } takes the face-up card: { $name }.
drew_event = { SEAT($seat) } draws from the pile: { $name }.
swapped = { SEAT($seat) } gives { GEMS($given) } to { SEAT($other) } and takes { GEMS($taken) }.
traded = { SEAT($seat) } puts back { GEMS($given) } and takes { GEMS($taken) }.
free_for_all = { SEATS($seats) } chose the free action: one gem each, starting with whoever has the fewest reds.
passed = { SEAT($seat) } passes.
scoring = Round { $round } is scored.
dividend_paid = { SEAT($seat) } gets a dividend on { WORD($colour, "colour") }: { $amount } × 1 = { COUNT($amount, "millions") }.
no_majority = Nobody holds any { WORD($colour, "colour") }.
majority = { SEATS($seats) } has the most { WORD($colour, "colour") } ({ $held }), gets { COUNT($payout, "millions") } and hands back { GEMS($returned) }.
majority_shared = { SEATS($seats) } tie on { WORD($colour, "colour") } ({ $held }): { $payout } ÷ { $ways } gives { COUNT($share, "millions") } each, and each hands back { GEMS($returned) }.
certificates_paid = { SEATS($seats) } gets { COUNT($payout, "millions") } for { COUNT($held, "certificates") }.
certificates_shared = { SEATS($seats) } tie with { COUNT($held, "certificates") }: { $payout } ÷ { $ways } gives { COUNT($share, "millions") } each.
tie_broken = { SEATS($seats) } tie with { COUNT($amount, "millions") }, so the most gems win: { $held }, held by { SEATS($winners) }.

count-millions =
    { $count ->
        [one] { $count } million
       *[other] { $count } million
    }
count-certificates =
    { $count ->
        [one] { $count } certificate
       *[other] { $count } certificates
    }
colour-R = red
colour-Y = yellow
colour-G = green
colour-B = blue
action-money = the money
action-event = the event
action-gems = the gems
action-free = the free action

basari-name = Basari
basari-tagline = Choose in secret, haggle with gems, and end the richest.

holding-money = { COUNT($value, "millions") }
holding-gems = { GEMS($value) }
holding-certificates = { COUNT($value, "certificates") }

card-certificate = a certificate
card-money = { $detail } million
card-gems = a gift of { GEMS($detail) }
card-score = a scoring of { WORD($detail, "colour") }
card-score_all = a scoring of all four colours
card-dividend = a dividend on { WORD($detail, "colour") }
card-swap = a swap

prompt-money = Choose your action in secret.
prompt-guess = Guess what { SEAT($other) } will choose: a right first guess cancels it, a right second one starts a haggle.
prompt-offer = Offer { SEAT($other) } gems to leave you { WORD($action, "action") }.
prompt-accept = Accept { GEMS($offer) } and leave { WORD($action, "action") } to { SEAT($other) }, or make a better offer.
prompt-visible = Take the face-up event card, or draw one unseen.
prompt-swap = Give another player one gem and take one of another colour, or pass.
prompt-trade = Put back one gem and take any two, or pass.
prompt-take = Take one gem from the reserve, or pass.

label-money = Money: { COUNT($money, "millions") }
label-event = Event: { $event }, or an unseen card
label-gems = Gems: { GEMS($gems) }
label-free = Free action
label-guess = Guess { WORD($arg0, "action") }, then { WORD($arg1, "action") }
label-offer = Offer { GEMS($arg0) }
label-accept = Accept { GEMS($offer) }
label-visible = Take { $event }
label-draw = Draw unseen
label-swap = Give { GEMS($arg0) } to { SEAT($arg1) } for { GEMS($arg2) }
label-trade = Put back { GEMS($arg0) } for { GEMS($arg1) }
label-take = Take { GEMS($arg0) }
label-pass = Pass

cannot-offer = You cannot offer { GEMS($arg0) }: an offer is one gem or more, all your own.
cannot-swap = You can only swap with another player at this table.
cannot-trade = You must take exactly two gems.
cannot-guess = Name two of money, event and gems.

refusal-not_better-best-gem = An offer of { GEMS($gems) } does not beat { GEMS($offer) }. Offer more gems, or as many with more red, else more yellow, else more green.
refusal-not_better-value = An offer of { GEMS($gems) } does not beat { GEMS($offer) }. Offer more gems, or as many that are worth more: red 4, yellow 3, green 2, blue 1.
refusal-same_colour = The two gems must be of different colours.
refusal-same_guess = Name two different actions.
refusal-you_lack = You do not have { GEMS($gems) }.
refusal-they_lack = { SEAT($seat) } does not have { GEMS($gems) }.
refusal-reserve_lacks = The reserve does not hold { GEMS($gems) }.

expected-gems = { $value } is not a set of gems. Write it with R, Y, G and B, as in 'RRYB', and at most 99 of a colour.
expected-gem_card = { $value } is not a gem card. Write a number up to 999 and some gems, as in '5:RYY'.
expected-event_kind = { $value } is not an event card. { $advice }
expected-event_card = { $value } is not an event card. Write certificate, money:7, gems:RYG, score:R, score:all, dividend:R or swap.
expected-deck = a deck is a list of 1 to { $limit } cards, and { $value } is not one.

error-supply = The players would start with { $needed } { WORD($colour, "colour") } gems, but the game has only { $supply }.
error-event_deck = The event deck needs at least { $least } cards that are neither certificates nor dividends.

option-rounds-label = Rounds
option-rounds-help = Each round ends with a scoring.
option-turns-label = Turns per round
option-turns-help = Usually 10, 8, 7 or 6 with 2, 3, 4 or 5 players.
option-gems-label = Starting gems
option-gems-help = What each player starts with.
option-supply-label = Gems of each colour
option-supply-help = In the whole game, starting gems included.
option-shortage-label = When the reserve runs short
option-shortage-help = What you get if the reserve lacks some of the gems on your card.
option-shortage-partial = Whatever is left
option-shortage-nothing = Nothing
option-offer_order-label = Between offers of the same size
option-offer_order-help = An offer of more gems always wins. This breaks a tie.
option-offer_order-best-gem = The best gem wins
option-offer_order-value = The higher value wins (4, 3, 2, 1)
option-payouts-label = Majority payouts
option-payouts-help = Millions for the most red, yellow, green and blue.
option-certificate_payouts-label = Certificate payouts
option-certificate_payouts-help = Millions for the most and the second most certificates.
option-keep_certificates-label = Keep certificates
option-keep_certificates-help = Certificates stay with their owners from round to round.
option-gem_cards-label = Gem cards
option-gem_cards-help = The money and the gems that each card offers.
option-event_cards-label = Event cards
option-event_cards-help = The events, and how many there are of each.
