## These replace the tower games' texts that name a piece or give a height.

set_up = The pieces are laid out.
no_piece = { SEAT($seat) } finds no piece left.
line_empty = { SEAT($seat) } says that { WORD($place, "place") } { $line } is empty.
measured = { SEAT($seat) } measures the tower: { $height } mm.
stands = { SEAT($seat) } builds, and the tower stands.
falls = { SEAT($seat) } builds, and the tower collapses!
several_fall = { SEAT($seat) } builds, and towers { AND($towers) } collapse!
took = { SEAT($seat) } takes the piece in slot { $slot }.
landed = The pawn moves { COUNT($steps, "steps") }.
auctions = { SEAT($seat) } puts a piece up for auction.
sold = { SEAT($seat) } wins the piece for { COUNT($price, "beans") }.
imposes = { SEAT($seat) } sends a piece round: whoever does not refuse it builds it.
accepts = { SEAT($seat) } must build the piece.
stopped = { SEAT($seat) } stops at this height.
no_taller = The tower is no taller, so { SEAT($seat) } stops.
gives = { SEAT($seat) } makes { SEAT($other) } build the piece.
took_from_line = { SEAT($seat) } takes the head of line { $line }.
took_for_tower = { SEAT($seat) } takes the head of line { $line }, for tower { $tower }.
founded = { SEAT($seat) } takes the head of line { $line } to found tower { $tower }.
redealt = The lines are empty. The fallen pieces are dealt into two new ones.
took_from_row = { SEAT($seat) } takes the front piece of the row of { SEAT($other) }.
why-had_ended = because the game had already ended

prompt-ready = Lay out the pieces as shown.
prompt-report_base = Set the piece in your hand down as the base.
prompt-report_piece = Build the piece in your hand. Does the tower stand?
prompt-report_higher = Build the piece in your hand so that your tower grows. Does it stand?
towers-several-prompt-report_base = Set the piece in your hand down on a clear spot, as the base of tower { $tower }.
towers-several-prompt-report_piece = Build the piece in your hand on tower { $tower }. Does it stand?
prompt-height =
    { $is_own ->
        [true] How tall is your tower?
       *[false] How tall is tower { $tower }?
    }
prompt-colour =
    { $is_built ->
        [true] What colour is the piece that you built?
       *[false] Everyone has spoken. What colour is your hidden piece?
    }
prompt-pick = Build a piece, or stop and keep your height.
prompt-refuse = Bid { COUNT($least, "beans") } to refuse the piece, or build it.
prompt-build = Build the piece yourself, or make { SEAT($other) } build it.
prompt-on = Put the piece in your hand on a tower, or pay a bean to found a new one.
prompt-new = No tower stands: found one with the piece in your hand, for free.

label-ready = All is laid out
label-ring = A smaller ring, of { $arg0 } pieces
label-empty = No piece is left
label-pick = Build a piece
label-auction = Auction a piece
label-impose = Send a piece round to be refused
label-open = Auction a piece from the table
label-level = It stands, but no taller
label-reaches = It reaches { $target } mm
label-colour =
    { $arg0 ->
        [red] Red
        [green] Green
       *[white] White
    }
label-height = { $arg0 } mm
supply-row-label-take = Slot { $arg0 } ({ COUNT($price, "beans") })
supply-row-label-empty = The bag has no piece for slot { $last_slot }
supply-slots-label-empty = The bag has no piece for the row
supply-few-label-empty = The bag has no piece for the row
supply-groups-label-empty = Fewer than six pieces are left
supply-open-or-hidden-label-empty = The table or the bag is empty
supply-lines-label-empty = Line { $arg0 } is empty
supply-draft-label-empty = Row { $arg0 } is empty

cannot-ring = A smaller ring has { $low } to { $high } pieces.
cannot-empty = Name one that still has a piece.
cannot-colour = A piece is white, red or green.
cannot-height = A height is a whole number of millimetres, from { $low } to { $high }.
error-no_wood = The { $role } “{ $kind }” has no instructions for real wood.
