supply-hand-name = Hands of pieces
supply-hand-about = Each player is dealt pieces, and builds one a turn or offers some to a neighbour.
option-hand_size-label = Pieces in a hand
option-hand_size-help = How many pieces each player is dealt.
supply-hand-option-refill-label = Refill from the bag
supply-hand-option-refill-help = After each turn, hands are made up to their size again.
supply-hand-option-offer-label = Pieces offered
supply-hand-option-offer-help = How many you offer to the player on your left, who builds one. With 0, you build from your own hand.
supply-hand-title-deal = Get a hand of pieces
supply-hand-setup-deal =
    { $refill ->
        [true] Each player holds **{ COUNT($size, "pieces") }**, [face up], and refills their hand from the bag after each turn.
       *[false] Each player is dealt **{ COUNT($size, "pieces") }**, face up. The rest are not used.
    }
supply-hand-title-play =
    { $offer ->
        [0] Play a piece
       *[other] Make an offer
    }
supply-hand-taking-play =
    { $offer ->
        [0] On your turn, take any piece **from your hand**.
        [1] On your turn, give a piece from your hand to the **player on your left**.
       *[other] On your turn, offer **{ COUNT($offer, "pieces") }** from your hand to the player on your left. They take one, and you keep the rest.
    }
supply-hand-detail-short = [If the box is too small, everyone is dealt fewer pieces.{ $offer ->
        [0] { "" }
        [1] { "" }
       *[other] { " " }A player with too few to offer offers them all.
    }]
supply-hand-clause-run_out = a player has no piece to play
supply-hand-clause-fallen =
    { $refill ->
        [true] { into-the-bag }
       *[false] leave the game
    }
supply-hand-clause-fewer = **With fewer pieces**, agree on smaller hands.
supply-hand-wood-layout = { pieces-in-the-bag } Keep your hand on the table in front of you, clear of the towers.
supply-hand-notation-play =
    { $offer ->
        [0] `pick w07` takes a piece from your hand.
        [1] `offer r01` gives a piece.
       *[other] `offer r01 w07` makes an offer, and `pick w07` takes one of its pieces.
    }
supply-hand-tip-offer-hand-offer =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $offer ->
                [1] { "" }
               *[other] Your neighbour takes the easiest piece that you offer. Offer only awkward ones, while you have them.
            }
    }

## The log

offers = { SEAT($seat) } offers { PIECES($pieces) } to { SEAT($other) }.
refills = { SEAT($seat) } draws { PIECES($pieces) }.
has_no_piece = { SEAT($seat) } has no piece to play.

## Prompts, labels and refusals

supply-hand-prompt-pick =
    { $offer ->
        [0] Pick a piece from your hand.
       *[other] Pick one of the pieces that { SEAT($neighbour) } offers you.
    }
prompt-offer = Choose { COUNT($offer, "pieces") } to offer to { SEAT($neighbour) }.
label-offer = Offer { PIECES($args) }
cannot-offer = Offer { COUNT($offer, "pieces") } from your own hand.
