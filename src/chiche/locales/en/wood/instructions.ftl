## What to do with the wood. Setting up

do-choose_bases = In the order { SEATS($seats) }, each picks a white piece and sets it down as their base.
do-set_cuboid = Set the big cuboid, or your steadiest piece, in the middle as the base of tower 1.
do-lay_row =
    { $count ->
        [one] Put the pieces in the bag. Draw one, and lay it in slot 1.
       *[other] Put the pieces in the bag. Draw { $count }, and lay them in a row: slots 1 to { $count }.
    }
do-lay_ring = Draw { $count } pieces into a ring: one red, then { $whites } whites, and so on. Stand a pawn beside the first red.
do-lay_table = Spread the pieces on the table.
do-lay_bag = Put the pieces in the bag.
do-lay_lines = Draw all the loose pieces from the bag, and deal them in turn into { $count } lines. The first of each line is its head.
do-lay_lots = Draw { $table } white pieces onto the table. Put { $bag } more whites in the bag, with all the reds and greens.
do-draft = Spread the pieces on the table. In the order { SEATS($seats) }, take one at a time for the back of your own row, until each row has { $count } or none is left.
do-deal_hands = Put the pieces in the bag. In the order { SEATS($seats) }, each draws { COUNT($count, "pieces") }, and lays them face up as their hand.

## A turn

do-take_slot = { SEAT($seat) } takes the piece in slot { $slot }.
do-slide =
    { $draws ->
        [0] Slide the row up, with no new piece. It ends at slot { $count }.
        [one] Slide the row up, and draw a new piece into slot { $count }.
       *[other] Slide the row up, and draw new pieces until slot { $count } is filled.
    }
do-refill = Draw a new piece into slot { $slot }.
do-move_pawn = { SEAT($seat) } moves the pawn { COUNT($steps, "pieces") } clockwise, and takes the piece where it stops.
do-take_any = { SEAT($seat) } takes any piece from the table.
do-draw_blind = { SEAT($seat) } draws a piece from the bag, without looking.
do-split = Draw six pieces. { SEAT($seat) } splits them into two groups of three, and { SEAT($other) } chooses one.
do-take_from_group = { SEAT($seat) } takes a piece from their own group.
do-take_head = { SEAT($seat) } takes the head of line { $line }.
do-take_front = { SEAT($seat) } takes the front piece of the row of { SEAT($other) }.
do-hold_up = { SEAT($seat) } takes a piece from the table, and holds it up for all to see.
do-draw_hidden = { SEAT($seat) } draws a piece from the bag, and lets nobody else see it.
do-show_hidden = { SEAT($seat) } shows the hidden piece.
do-take_from_hand = { SEAT($seat) } takes a piece from their hand.
do-offer_pieces =
    { $count ->
        [one] { SEAT($seat) } gives a piece from their hand to { SEAT($other) }.
       *[other] { SEAT($seat) } offers { $count } pieces from their hand to { SEAT($other) }, who takes one.
    }
do-refill_hand = { SEAT($seat) } refills their hand to { COUNT($count, "pieces") }, while the bag lasts.
do-keep_bases =
    { $towers ->
        [one] Set the base of the fallen tower up again.
       *[other] Set the bases of towers { AND($towers) } up again.
    }
do-retrieve = { SEAT($seat) } takes { COUNT($count, "pieces") } from the collapse into their hand.
do-clear_rest =
    { $to ->
        [bag] Put any other fallen pieces in the bag.
        [table] Put any other fallen pieces back on the table.
       *[box] Put any other fallen pieces away: they are out of the game.
    }
do-clear_fallen =
    { $to ->
        [bag] Put the fallen pieces in the bag, bases included.
        [table] Put the fallen pieces back among the others, the base included.
       *[box] Put the fallen pieces away: they are out of the game.
    }

## When someone goes

do-take_down = Put away the tower of { SEAT($seat) }.
do-put_aside = Put away the piece that { SEAT($seat) } was to build.
do-put_back = Put the piece for sale back where it came from.

## After an undo

do-reverse = If you did this, reverse it: “{ $order }”
