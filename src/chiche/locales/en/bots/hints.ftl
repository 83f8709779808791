count-further =
    { $count ->
        [one] { $count } more piece
       *[other] { $count } more pieces
    }

hint-forced = It is your only move.
hint-playouts = Tried in { $games } imagined games, this move won about { $chance }% of them.

## Basari

hint-choose = { $brings } You should have it to yourself about { $chance }% of the time.
hint-choose_unguessed = { $brings } It should go unguessed about { $chance }% of the time.
hint-guess = { SEAT($other) } should choose { WORD($first, "action") } or { WORD($second, "action") } about { $chance }% of the time.
hint-offer = For you, { WORD($action, "action") } is worth about { COUNT($value, "millions") }, and { GEMS($gems) } about { COUNT($cost, "millions") }. { SEAT($other) } should accept about { $chance }% of the time.
hint-accept = Outbidding { SEAT($other) } for { WORD($action, "action") } would bring you less than { GEMS($gems) }. { $effect }
hint-visible = Taking { $event } gains about { COUNT($seen, "millions") } on your rivals, against { COUNT($unseen, "millions") } for an average draw.
hint-visible_narrowly = Taking { $event } is worth a little more to you than an average draw.
hint-draw = An average draw gains about { COUNT($unseen, "millions") } on your rivals, against { COUNT($seen, "millions") } for { $event }.
hint-draw_narrowly = An average draw is worth a little more to you than { $event }.
hint-exchange = Getting { GEMS($gems) } does most for your majorities. { $effect }
hint-keep_gems = No gem that you could get here would improve your position.

## Towers

hint-weighed = Of the moves weighed, this one does best. It wins about { $chance }% of the time.
hint-place = Of the spots and sides weighed for { PIECE($piece) }, this is the best for holding and for building on. It touches { $height } mm above the table.
hint-place_base = Laid this way, { PIECE($piece) } is steady to build on.
hint-wood = Put { PIECE($piece) } on its widest side, with its weight over the middle of the base.
hint-wood_base = Lay { PIECE($piece) } on its steadiest side, with a flat face up if it has one.
hint-compared = { $effect } { $comparison }
hint-sell_to_self = You should end up building it yourself. { $effect }
hint-sell_to_other = { SEAT($other) } should end up building it. { $effect }
hint-roll = A roll is free, and risks about { $risk }% on average. No piece within reach is worth its price in beans.
hint-hidden = A piece from the bag risks about { $risk }% on your tower, and looks better for you than those on the table.
hint-bet = { SEAT($other) } should take { PIECE($piece) } about { $chance }% of the time.
hint-bet_fall = The tower of { SEAT($other) } should fall about { $risk }% of the time, and you would share the other stakes.
hint-round = You should be building { PIECES($pieces) }. The tower then falls on you about { $risk }% of the time this round, and on { SEAT($other) } { $theirs }%.
hint-draft_base = The front of your row may be your base, and { PIECE($piece) } is the steadiest one left.
hint-draft_steady = Someone will have to build it, and { PIECE($piece) } is the steadiest piece left.
hint-draft_awkward = Nobody will want { PIECE($piece) }, the most awkward piece left: it makes the others run out of easy choices.
hint-stop = Stopping at { $height } mm wins about { $chance }% of the time, against { $otherwise }% if you build on.
hint-keep = Stop, and keep { $height } mm. With the risk of a collapse, building on is worth only about { $otherwise } mm.
hint-score_with = With { PIECE($piece) } the risk of a collapse is about { $risk }%, and you can expect to score about { $score } mm.
hint-score = With this move you can expect to score about { $score } mm.

hint-brings-money = The money pays { COUNT($value, "millions") }.
hint-brings-event = With { $event } face up, or a draw, the event is worth about { COUNT($value, "millions") } to you.
hint-brings-gems = The gems bring you { GEMS($gems) }. { $effect }
hint-brings-free = The free action is worth about { COUNT($value, "millions") } to you, and is never cancelled.

hint-standing-ahead = You would lead in { WORD($colour, "colour") } by { $mine } to { $theirs }, and it pays { COUNT($payout, "millions") }.
hint-standing-level = You would share the lead in { WORD($colour, "colour") } with { $mine }, and it pays { COUNT($payout, "millions") }.
hint-standing-behind = You would have { $mine } in { WORD($colour, "colour") } against the leader’s { $theirs }, and it pays { COUNT($payout, "millions") }.
hint-standing-same = Your gems would stay as they are.

hint-on-base = On { PIECE($piece) } as a base, a tower should take about { COUNT($life, "further") }.
hint-on-own = With { PIECE($piece) } the risk of a collapse is about { $risk }%, and your tower should then take about { COUNT($life, "further") }.
hint-on-shared = With { PIECE($piece) } the risk of a collapse is about { $risk }%, and an ordinary piece after it risks { $next }%.
hint-on-rising = With { PIECE($piece) } you should reach about { $height } mm, at a risk of about { $risk }%.
hint-on-red = With { PIECE($piece) } you would have { $reds } of the { $goal } reds, at a risk of about { $risk }%.
hint-on-theirs = With { PIECE($piece) }, the tower of { SEAT($other) } falls about { $risk }% of the time.
hint-on-their_base = With { PIECE($piece) } as a base, the tower of { SEAT($other) } should take about { COUNT($life, "further") }.
hint-on-unseen = You have not seen the piece, and the bag holds all the awkward ones.

hint-safer-none = No piece you could choose is clearly safer.
hint-safer-dearer = Taking { PIECE($piece) } is safer, but leaves you { COUNT($beans, "beans") } poorer.
hint-safer-new_tower = A new tower is safe, but costs { COUNT($beans, "beans") }.
hint-safer-kinder = Building { PIECE($piece) } is safer, but easier on the next player.
hint-safer-worse_top = Taking { PIECE($piece) } is safer now, but harder to build on.
hint-safer-expected = Taking { PIECE($piece) } is safer, but the others have probably bet on it.
hint-safer-worse_later = Taking { PIECE($piece) } is safer now, but does less well in the turns that follow.

hint-auction-bid = { $effect } Winning it is worth up to { COUNT($limit, "beans") } to you.
hint-auction-opening = { $effect } You must open, and it is worth no more than the least bid.
hint-auction-pass = { $effect } Winning it is not worth { COUNT($least, "beans") } to you.
hint-auction-refuse = { $effect } Avoiding it is worth up to { COUNT($limit, "beans") } to you.
hint-auction-accept = { $effect } That is better than paying more beans to refuse it.
