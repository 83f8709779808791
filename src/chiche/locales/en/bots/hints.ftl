count-further =
    { $count ->
        [one] { $count } more piece
       *[other] { $count } more pieces
    }

hint-forced = It is your only move.
hint-playouts = This move won about { $chance }% of simulated games (games simulated: { $games }).
hint-best_chance = Of the moves considered, this one gives you the best chance.
hint-mixing = This is one of several choices worth making here. Varying them keeps your rivals guessing.

## Basari

hint-choose = { $brings } You should have it to yourself about { $chance }% of the time.
hint-choose_unguessed = { $brings } Your rival should fail to guess it about { $chance }% of the time.
hint-guess = { SEAT($other) } should choose { WORD($first, "action") } or { WORD($second, "action") } about { $chance }% of the time.
hint-choose_to_haggle = { $brings } One rival should want it too, about { $chance }% of the time: you would then buy it, or be paid to give it up.
hint-choose_to_cancel = Two rivals should choose { WORD($action, "action") } about { $chance }% of the time. If you join them, neither gets it.
hint-choose_shared = The free action is never cancelled: even if you share it, you may take a gem of your choice.
hint-offer = Getting { WORD($action, "action") } instead of { SEAT($other) } is worth about { COUNT($value, "millions") } to you, and keeping { GEMS($gems) } about { COUNT($cost, "millions") }. { $answer }
hint-answer-accepts = { SEAT($other) } should accept about { $chance }% of the time.
hint-answer-raises = { SEAT($other) } will probably bid higher, and you can then take the gems.
hint-offer_to_push = Offering { GEMS($gems) } is a way to raise the price. { SEAT($other) } should outbid you about { $chance }% of the time, which makes up for the risk of having to pay.
hint-offer_narrowly = On average, offering { GEMS($gems) } for { WORD($action, "action") } leaves you a little better off than accepting.
hint-offer_to_open = You must open, and of the offers considered, { GEMS($gems) } should leave you best off.
hint-accept = Outbidding { SEAT($other) } for { WORD($action, "action") } would bring you less than { GEMS($gems) }. { $effect }
hint-visible = Taking { $event } gains about { COUNT($seen, "millions") } on your rivals, against { COUNT($unseen, "millions") } for an average draw.
hint-visible_narrowly = Taking { $event } is worth a little more to you than an average draw.
hint-draw = An average draw gains about { COUNT($unseen, "millions") } on your rivals, against { COUNT($seen, "millions") } for { $event }.
hint-draw_narrowly = An average draw is worth a little more to you than { $event }.
hint-exchange = Getting { GEMS($gems) } does most for your majorities. { $effect }
hint-keep_gems = No gem that you could get here would improve your position.

## Towers

hint-weighed = Of the moves considered, this one does best. It wins about { $chance }% of the time.
hint-place = Of the positions considered for { PIECE($piece) }, this is the best for staying up and for building on. It touches { LENGTH($height) } above the table.
hint-place_base = Laying { PIECE($piece) } this way gives you a steady base.
hint-wood = Put { PIECE($piece) } on its widest side, with its weight over the middle of the base.
hint-wood_base = Lay { PIECE($piece) } on its steadiest side, with a flat face up if it has one.
hint-compared = { $effect } { $comparison }
hint-sell_to_self = You should end up building it yourself. { $effect }
hint-sell_to_other = { SEAT($other) } should end up building it. { $effect }
hint-roll = A roll is free, and its average risk of a collapse is about { $risk }%. No piece within reach is worth its price in beans.
hint-hidden = A piece from the bag has about a { $risk }% risk of toppling your tower, and looks better for you than those on the table.
hint-bet = { SEAT($other) } should take { PIECE($piece) } about { $chance }% of the time.
hint-bet_fall = The tower of { SEAT($other) } should fall about { $risk }% of the time, and you would share the other stakes.
hint-round = You should be building { PIECES($pieces) }. You would then topple the tower about { $risk }% of the time this round, and { SEAT($other) } { $theirs }%.
hint-draft_base = The front of your row may be your base, and the steadiest piece left is { PIECE($piece) }.
hint-draft_steady = Someone will have to build it, and the steadiest piece left is { PIECE($piece) }.
hint-draft_awkward = Nobody will want { PIECE($piece) }, the most awkward piece left: it makes the others run out of easy choices.
hint-stop = Stopping at { LENGTH($height) } wins about { $chance }% of the time, against { $otherwise }% if you build on.
hint-stop_narrowly = Stop, and keep { LENGTH($height) }. Building on would gain almost nothing for its risk.
hint-keep = Stop, and keep { LENGTH($height) }. With the risk of a collapse, building on is worth only about { LENGTH($otherwise) }.
hint-score_with = With { PIECE($piece) } the risk of a collapse is about { $risk }%, and you can expect to score about { LENGTH($score) }.
hint-score = With this move you can expect to score about { LENGTH($score) }.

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
hint-on-shared = With { PIECE($piece) } the risk of a collapse is about { $risk }%, and { $next }% for an ordinary piece after it.
hint-on-rising = With { PIECE($piece) } you should reach about { LENGTH($height) }, at a risk of about { $risk }%.
hint-on-red = With { PIECE($piece) } you would have { $reds } of { $goal } in red pieces, at a risk of about { $risk }%.
hint-on-theirs = With { PIECE($piece) }, the tower of { SEAT($other) } falls about { $risk }% of the time.
hint-on-their_top = After { PIECE($piece) }, the tower of { SEAT($other) } should take about { COUNT($life, "further") }.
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
hint-auction-opening = { $effect } You must open, and it is worth no more than the minimum bid.
hint-auction-pass = { $effect } Winning it is not worth { COUNT($least, "beans") } to you.
hint-auction-refuse = { $effect } Avoiding it is worth up to { COUNT($limit, "beans") } to you.
hint-auction-accept = { $effect } That is better than paying more beans to refuse it.

hint-passing-accept = { $effect } Building it does more for you than passing it on.
hint-passing-reward = { $effect } You also take { COUNT($beans, "beans") }, which does more for you than passing it on.
hint-passing-refuse = { $effect } You do better to pass it on: { SEAT($other) } should end up building it.
hint-passing-comes_back = { $effect } It should come back to you, but sending it round first leaves you better placed.
hint-offer_pieces = { SEAT($other) } should take { PIECE($piece) }. { $effect }
hint-retrieve = Of the fallen pieces, { PIECE($piece) } should serve you best.
