## What every rules page has. docs/translating.md says how a page is put together from its parts.

rules-detail = The fine print
rules-common = In every tower game
rules-wood = With real wood
rules-notation = Moves in a record

rules-common-pieces =
    { $own_box ->
        [true] This table has its own box of pieces: { $box_white } white, { $box_red } red and { $box_green } green, { $box_size } in all.
       *[false] There are { $box_size } pieces: { $box_white } white and fairly regular, { $box_red } red and awkward, { $box_green } green and wobbly.
    }
rules-common-nudging = Unless the house rule **Nudging** is off, you may slide the piece in sideways, and push pieces already built with it.
rules-common-letting-go = Once you let go of a piece, it stays where it is. [A base alone cannot collapse.]
rules-common-seats =
    { $players ->
        [1] { "" }
       *[other] Seats are drawn by lot, and play goes round in seat order, skipping those who are out.
    }
rules-common-end =
    { $has_cooperation ->
        [true] { "" }
       *[other] [No income is paid once the game has ended. Tied players share the win.]
    }
rules-wood-set =
    Any bag of odd blocks will do. You build on a real table, and one phone keeps track of { $bank ->
        [none] the turns
       *[other] the turns and the beans
    }. { $ruler }
rules-makeshift-fewer = { $fewer }
rules-makeshift-colours = { $colours }
rules-notation-verdict = Once a piece is built: `stands 125`, with the tower’s height in millimetres, or `falls`.
rules-tip-place-place = Keep the weight over the middle of the base, and leave a flat top for the next piece.
rules-tip-place-place-ledge =
    { $has_rising ->
        [true] { "" }
       *[other] A piece need not go on top. Save the low ledges for eggs, balls and other horrors.
    }
rules-tip-stands-stands = Build first, and take your hand away. A height is measured from the table to the very top.

## Clauses that any text may quote as a variable, unless a part words them its own way

rules-clause-fall = { "" }
rules-clause-payee = the bank
rules-clause-to_payee = to the bank
rules-clause-run_out = the pieces run out
rules-clause-round =
    { $players ->
        [1] After each turn
       *[other] When everyone has had a turn
    }
rules-clause-fallen =
    { $has_returned_pieces ->
        [true] come back into play
       *[other] leave the game
    }
rules-clause-ruler = { "" }
rules-clause-fewer = **With fewer pieces** the rules are the same, and the pieces run out sooner.
rules-clause-colours = **Colours** play no part in this game, so a plain set will do.

## Sentences that several parts share

only-the-base = Only the base may touch the table: if anything else does, the tower has collapsed{ $fall }.
ends-with-the-pieces = [The game { $length ->
        [none] { "" }
       *[other] also
    } ends when { $run_out }.]
into-the-bag = go into the bag
keep-a-ruler = Keep a ruler to hand.
sort-by-shape = **With no colours**, sort your set first: the regular pieces count as white, and the most awkward quarter as red. A sticker marks them.
pieces-in-the-bag = Put the pieces in a bag that nobody can see into.
pieces-on-the-table = Spread the pieces on the table, well clear of where you will build.
ruled-player-counts =
    { $player_counts ->
        [1] { "" }
       *[other] [The game is for { OR($player_counts) } players.]
    }
