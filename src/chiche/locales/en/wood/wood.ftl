## These replace the tower games' texts that name a piece or give a height.

set_up = The pieces are laid out.
no_piece = { SEAT($seat) } finds no piece left.
line_empty = { SEAT($seat) } says that { WORD($place, "place") } { $line } is empty.
measured = { SEAT($seat) } measures the tower: { LENGTH($height) }.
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
hands_to = { SEAT($seat) } gives the piece to { SEAT($other) }.
too_low = { SEAT($seat) } builds, but the tower is no taller: that counts as a collapse!
took_from_line = { SEAT($seat) } takes the head of line { $line }.
took_for_tower = { SEAT($seat) } takes the head of line { $line }, for tower { $tower }.
founded = { SEAT($seat) } takes the head of line { $line } to start tower { $tower }.
redealt = The lines are empty. The fallen pieces are dealt into two new ones.
took_from_row = { SEAT($seat) } takes the front piece of the row of { SEAT($other) }.
why-had_ended = because the game had already ended

## Corrections

row_counted = { SEAT($seat) } corrects the table: the bag is empty, and the row has { COUNT($count, "pieces") }.
ring_counted = { SEAT($seat) } corrects the table: the ring has { COUNT($count, "pieces") }.
bag_not_empty = { SEAT($seat) } corrects the table: the bag is not empty.
line_not_empty = { SEAT($seat) } corrects the table: { WORD($place, "place") } { $line } is not empty.
remeasured =
    { $is_own ->
        [true] { SEAT($seat) } corrects the height for { SEAT($other) }: { LENGTH($height) }, not { LENGTH($was) }.
       *[false] { SEAT($seat) } corrects the height of tower { $tower }: { LENGTH($height) }, not { LENGTH($was) }.
    }
hand_counted = { SEAT($seat) } corrects the hand of { SEAT($other) }: { COUNT($count, "pieces") }.
points_recounted = The final points are counted again.
reds_recounted = { SEAT($seat) } corrects the number of red pieces for { SEAT($other) }: { $count }.
owes = { SEAT($seat) } owes the bank { COUNT($amount, "beans") }, to be paid as soon as possible.
why-corrected = after the correction

## Questions and answers

prompt-ready = Lay out the pieces as shown.
supply-ring-prompt-ready = How many pieces are in your ring?
prompt-report_base = Set the piece in your hand down as the base.
prompt-report_piece = Build the piece in your hand. Does the tower stand?
prompt-report_higher = Build the piece in your hand so that the tower grows. Does it stand?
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
       *[false] Everyone has bid or passed. What colour is your hidden piece?
    }
prompt-pick = Build a piece, or stop and keep your height.
supply-hand-prompt-pick = { passing-paid-prompt-pick }
passing-paid-prompt-pick = Play a piece, or stop and keep your height.
prompt-accept =
    { $may_give ->
        [true] Build the piece, or give it to another player.
       *[false] Build the piece, or pass it on.
    }
prompt-refuse = Bid { COUNT($least, "beans") } to refuse the piece, or build it.
prompt-build = Build the piece yourself, or make { SEAT($other) } build it.
prompt-on = Put the piece in your hand on a tower, or pay a bean to start a new one.
prompt-new = No tower stands: start one with the piece in your hand, for free.

label-ready = All is laid out
label-ring = Start with { COUNT($arg0, "pieces") }
label-empty =
    { $is_taken ->
        [true] There was no piece to take for this turn
       *[false] No piece is left
    }
label-reds = Red pieces for { SEAT($other) }
label-refill = The bag is not empty after all
label-left = The bag is empty. Pieces in the row
label-remeasure =
    { $is_own ->
        [true] Height for { SEAT($other) }
       *[false] Height of tower { $tower }
    }
label-pick = Build a piece
passing-paid-label-pick = Take a piece
label-holds = Pieces in the hand of { SEAT($other) }
supply-hand-label-empty = The player had no piece in hand
label-auction = Auction a piece
label-impose = Send a piece round to be refused
label-open = Auction a piece from the table
label-level = It stands, but no taller
label-reaches = It reaches { LENGTH($target) }
label-colour =
    { $arg0 ->
        [red] Red
        [green] Green
       *[white] White
    }
label-height = { LENGTH($arg0) }
supply-row-label-take = Slot { $arg0 } ({ COUNT($price, "beans") })
supply-row-label-empty =
    { $is_taken ->
        [true] The slot just taken had no piece
       *[false] The bag has no piece for slot { $last_slot }
    }
supply-slots-label-empty =
    { $is_taken ->
        [true] The slot just taken had no piece
       *[false] The bag has no piece for the row
    }
supply-few-label-empty = { supply-slots-label-empty }
supply-ring-label-left = Pieces now in the ring
supply-groups-label-empty = Fewer than six pieces were left for this round
supply-open-or-hidden-label-empty =
    { $is_taken ->
        [true] There was no piece to put up for this sale
       *[false] The table or the bag is empty
    }
supply-lines-label-empty =
    { $move ->
        [empty] The line just chosen had no piece
       *[other] Line { $arg0 } is empty
    }
supply-draft-label-empty =
    { $move ->
        [empty] The row just chosen had no piece
       *[other] Row { $arg0 } is empty
    }
supply-lines-label-refill = Line { $arg0 } is not empty after all
supply-draft-label-refill = Row { $arg0 } is not empty after all

cannot-ring = A ring has { $low } to { $high } pieces.
cannot-empty = Choose a line or row that still has a piece.
cannot-refill = Choose a line or row that was reported empty.
cannot-reds = Choose a standing tower, and a number of red pieces from { $low } to { $high }.
cannot-holds = Choose a player who is still in, and a number of pieces from { $low } to { $high }.
cannot-left = Give a number of pieces from { $low } to { $high }.
cannot-remeasure = Choose a tower that has been measured, and a height from { $low } to { $high } millimetres.
cannot-colour = A piece is white, red or green.
cannot-height = A height is a whole number of millimetres, from { $low } to { $high }.
error-no_wood = The { $role } “{ $kind }” has no instructions for real wood.
refusal-automatic = The table makes that move by itself, when a player has gone.
refusal-winner_corrects = The game is over, so a winner must enter this correction.
