review-error-unfinished = This game is not over, so it cannot be reviewed yet.
review-error-too_long = A review covers at most { $limit } moves, and this game has more.
review-error-builds = The record’s builds cannot be read: { $cause }
review-error-build = The record’s builds do not agree with move { $number }.

## The story

review-change-win = The chance that { SEAT($seat) } wins went from { $before }% to { $after }% { $when }.
review-change-score = The expected score went from { LENGTH($before) } to { LENGTH($after) } { $when }.
review-when-move = when { SEAT($mover) } played “{ $move }”
review-when-choices = when the secret choices were shown
review-when-draw = when { SEAT($mover) } drew unseen
review-when-roll = when { SEAT($mover) } rolled the die
review-when-fell = when the tower fell on the turn of { SEAT($mover) }
review-when-toppled = when { SEAT($mover) } toppled the tower with a poor placement
review-when-too_low = when the piece placed by { SEAT($mover) } added no height
review-when-stood = when the piece placed by { SEAT($mover) } stood
review-when-scoring = when the round was scored
review-when-concession = when a player conceded

review-income-cards = Money cards
review-income-events = Event cards
review-income-majority = Majorities in { WORD($colour, "colour") }
review-income-certificates = Certificates
review-income-dividends = Dividends

## Each seat

review-mistakes =
    { $count ->
        [0] Nothing that { SEAT($seat) } decided was clearly wrong.
        [one] { SEAT($seat) } made one clear mistake.
       *[other] { SEAT($seat) } made { $count } clear mistakes.
    }
review-unjudged-wood = The app could not see the real pieces, so it does not judge decisions.
review-unjudged-secrets = This game does not say what each player could know, so its decisions cannot be judged fairly.
review-unjudged-long = This game is too long for its decisions to be judged by simulation.
review-luck-even = On the whole, luck neither helped nor hurt { SEAT($seat) } much.
review-luck-good = Luck was with { SEAT($seat) }, most of all at move { $number }. { $change }
review-luck-bad = Luck was against { SEAT($seat) }, most of all at move { $number }. { $change }
review-luck-good_in_small_ways = Luck was with { SEAT($seat) }, in many small ways.
review-luck-bad_in_small_ways = Luck was against { SEAT($seat) }, in many small ways.
review-luck-unknown = The chances in this game are too rough to tell luck from skill.

## Reasons in any game

review-ahead = Looking ahead, the better move gave { SEAT($seat) } a chance of winning of about { $better }%, against { $worse }%.
review-ahead_narrowly = Looking ahead, the better move gave { SEAT($seat) } a slightly higher chance of winning.

## Reasons in Basari

review-choice = Against the rivals’ likely choices, { WORD($best, "action") } would have brought about { COUNT($gap, "millions") } more than { WORD($played, "action") }.
review-choice_contested = A rival was likely to want { WORD($played, "action") } too: about { $risk }% of the time, against { $other_risk }% for { WORD($best, "action") }.
review-choice_guessed = Choosing { WORD($played, "action") } was easy to guess: about { $risk }% of the time, against { $other_risk }% for { WORD($best, "action") }.
review-guess = Given what { SEAT($other) } stood to gain, guessing { WORD($first, "action") } and then { WORD($second, "action") } was worth about { COUNT($gap, "millions") } more.
review-sold_cheaply = It was too cheap to give up { WORD($action, "action") } for { GEMS($gems) }: offering { GEMS($better) } was worth about { COUNT($gap, "millions") } more.
review-overpaid = Offering { GEMS($gems) } put about { COUNT($cost, "millions") } at stake, while getting { WORD($action, "action") } was worth only about { COUNT($value, "millions") }.
review-should_accept = Taking { GEMS($better) } from { SEAT($other) } was worth about { COUNT($gap, "millions") } more than offering { GEMS($gems) } for { WORD($action, "action") }.
review-bid_too_low = Offering only { GEMS($gems) } left { SEAT($other) } a cheap way to outbid: { GEMS($better) } was worth about { COUNT($gap, "millions") } more.
review-gave_up_lead = Paying { GEMS($gems) } would cost { SEAT($seat) } the lead in { WORD($colour, "colour") }, and paying { GEMS($better) } would not.
review-bid_too_dear = { SEAT($seat) } needed { GEMS($gems) } more than { GEMS($better) }, which made an offer better by about { COUNT($gap, "millions") }.
review-event_visible = Taking { $event } was worth about { COUNT($gap, "millions") } more than an average draw.
review-event_draw = An average draw was worth about { COUNT($gap, "millions") } more than { $event }.
review-exchange = Giving { GEMS($given) } for { GEMS($taken) } would have done about { COUNT($gap, "millions") } more in the race for majorities.
review-take = Taking { GEMS($taken) } would have done about { COUNT($gap, "millions") } more in the race for majorities.
review-keep = The gems that { SEAT($seat) } already had were worth about { COUNT($gap, "millions") } more in the race for majorities.

## Reasons in tower games

review-placement-played = The placement that fell
review-placement-best = A placement that stands
review-ahead_score = Looking ahead, the better move gave an expected score of about { LENGTH($better) }, against { LENGTH($worse) }.
review-risky = With { PIECE($piece) } the risk of a collapse was about { $worse }%, against { $better }% with { PIECE($other_piece) }.
review-risky_tower = There, { PIECE($piece) } risked a collapse about { $worse }% of the time, against { $better }% in the better place.
review-poor_top = It is hard to build on { PIECE($piece) }: the tower could expect about { COUNT($worse, "further") }, against { $better } after { PIECE($other_piece) }.
review-no_trap = After { PIECE($piece) } the next builder’s risk was only about { $worse }%, against { $better }% after { PIECE($other_piece) }.
review-too_kind = With { PIECE($piece) } the risk for { SEAT($seat) } was only about { $worse }%, against { $better }% with { PIECE($other_piece) }.
review-kind_top = With { PIECE($piece) } on it, the tower of { SEAT($seat) } could expect about { COUNT($worse, "further") }, against only { $better } with { PIECE($other_piece) }.
review-had_to_build = It left { SEAT($seat) } to build { PIECE($piece) }, at a risk of about { $risk }%, when someone else could have built instead.
review-spared = The better move should have left { SEAT($other) } to build { PIECE($piece) }, at a risk of about { $risk }%.
review-gave_away = It was likely to give { PIECE($piece) } to { SEAT($other) }, while the better move should have won { PIECE($other_piece) } for { SEAT($seat) }.
review-let_go = { SEAT($seat) } had more to gain by building { PIECE($piece) }, at a risk of only about { $risk }%, than by leaving it to a rival.
review-no_threat = Rivals had less to fear from { PIECE($piece) }: a risk of about { $worse }%, against { $better }% with { PIECE($other_piece) }, which they might have paid to avoid.
review-also_dearer = { $why } It also left { SEAT($seat) } { COUNT($beans, "beans") } poorer than the better move.
review-no_score = Building { PIECE($other_piece) } would have scored, and { PIECE($piece) } does not.
review-low = Building { PIECE($piece) } adds only about { LENGTH($worse) }, against { LENGTH($better) } for { PIECE($other_piece) }.
review-dearer = It left { SEAT($seat) } { COUNT($beans, "beans") } poorer than the better move, and gained too little for that.
review-stopped_early = Stopping at { LENGTH($height) } was too cautious: building on was worth its risk.
review-should_stop = At { LENGTH($height) }, another piece risked more than it could gain.
review-overbid = { SEAT($seat) } bid { COUNT($bid, "beans") } for a piece that was worth about { COUNT($limit, "beans") }.
review-jumped = Bidding { COUNT($bid, "beans") } at once was needless, as { COUNT($better, "beans") } might have been enough.
review-underbid = { SEAT($seat) } let the piece go too cheaply: it was worth up to { COUNT($limit, "beans") }.
review-should_refuse = Avoiding that piece was worth up to { COUNT($limit, "beans") } to { SEAT($seat) }.
review-should_build = The beans were worth more to { SEAT($seat) } than avoiding that piece.
review-long_shot = { SEAT($other) } was likelier to take { PIECE($other_piece) } than { PIECE($piece) }: about { $better }% against { $worse }%.
review-foreseen = The others were likelier to have bet on { PIECE($piece) } than on { PIECE($other_piece) }: about { $worse }% against { $better }%.
review-staked_too_little = The bet on { SEAT($other) } taking { PIECE($piece) } was good enough to stake more than { COUNT($stake, "beans") }.
review-staked_too_much = A stake of { COUNT($stake, "beans") } was too much to risk on { SEAT($other) } taking { PIECE($piece) }.

## The command line

review-heading-story = Turning points
review-heading-falls = Why it fell
review-heading-incomes = Where the money came from, in millions
review-line-move = Move { $number }:
review-line-mistake = chose “{ $played }”, but “{ $best }” was better
review-line-loss-win = chance of winning lost: { NUMBER($loss) }%
review-line-loss-score = expected score lost: { LENGTH($loss) }
