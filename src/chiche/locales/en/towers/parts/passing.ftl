passing-none-name = No passing
passing-none-about = Whoever gets a piece builds it.

passing-paid-name = Pass the piece on
passing-paid-about = Whoever holds a piece builds it, or pays to pass it to a neighbour.
passing-paid-clash-imposed-pieces = that auction already passes pieces round
passing-paid-clash-stakes = the bets are on the builder, who could pass the piece to a bettor
passing-paid-option-direction-label = Direction
passing-paid-option-direction-help = Where a piece may be passed. The player on your left is the next to play.
passing-paid-option-direction-left = To the left
passing-paid-option-direction-right = To the right
passing-paid-option-direction-both = Either way
passing-paid-option-direction-none = Nowhere
passing-paid-option-left-label = Price to the left
passing-paid-option-left-help = The beans that it costs to pass a piece to the left.
passing-paid-option-right-label = Price to the right
passing-paid-option-right-help = The beans that it costs to pass a piece to the right.
passing-paid-option-step-label = Rise in price
passing-paid-option-step-help = Added to the price for each pass that the piece has already made.
passing-paid-option-first_holder-label = Who holds it first
passing-paid-option-first_holder-help = Whoever takes a piece may keep it, give it to anyone for free, or have to give it to the left.
passing-paid-option-first_holder-taker = Whoever takes it
passing-paid-option-first_holder-chosen = Anyone they choose
passing-paid-option-first_holder-next = The player on their left
passing-paid-title-pass =
    { $direction ->
        [none] Who builds it
       *[other] Build it, or pass it on
    }
passing-paid-taking-pass =
    { $first_holder ->
        [chosen] Build the piece, or **give it to any other player**, for free.
        [next] The piece goes to the **player on your left**.
       *[taker] { "" }
    } { $direction ->
        [none] Whoever then holds it must build it.
       *[other] Whoever holds it builds it, or passes it { passing-prices }{ passing-rise }. Whoever cannot pass it builds it.
    }
passing-prices =
    { $direction ->
        [left] { price-to-the-left }
        [right] { price-to-the-right }
       *[both] { price-to-the-right } or { price-to-the-left }
    }
price-to-the-left =
    to the left { $left ->
        [0] for free
       *[other] for **{ COUNT($left, "beans") }**
    }
price-to-the-right =
    to the right { $right ->
        [0] for free
       *[other] for **{ COUNT($right, "beans") }**
    }
passing-rise =
    { $step ->
        [0] { "" }
       *[other] , plus **{ $step }** for each pass that it has already made
    }
passing-paid-detail-order = [The player on your left is the next one who still builds. Whoever builds the piece, the turn then goes to the left of whoever took it.]
passing-paid-detail-again =
    { $direction ->
        [none] { "" }
       *[other]
            { $first_holder ->
                [taker] [A piece may come back to a player who has passed it.]
               *[other] [A piece may come back to whoever gave it away, who may then pass it on, but not give it again. Giving it does not count as a pass.]
            }
    }
passing-paid-detail-free =
    { $has_free_pass ->
        [true] [A free pass may not go to a player who has already held that piece.]
       *[other] { "" }
    }
passing-paid-notation-pass =
    `accept` builds the piece in hand. { $first_holder ->
        [chosen] `give to 2` gives it to the player in that seat.
       *[other] { "" }
    } { $direction ->
        [left] `refuse` passes it on.
        [right] `refuse right` passes it on.
        [both] `refuse` passes it to the left, and `refuse right` to the right.
       *[none] { "" }
    }
passing-paid-tip-refuse-pass-on =
    { $is_paid ->
        [true] Keep beans for the pieces that would bring you down. A neighbour who cannot pay must build whatever you pass.
       *[other] { "" }
    }

## The log

hands_to = { SEAT($seat) } gives { PIECE($piece) } to { SEAT($other) }.
passes_on = { SEAT($seat) } passes it on to { SEAT($other) }.

## Prompts, labels and refusals

prompt-accept =
    { $may_give ->
        [true] Build { PIECE($in_hand) }, or give it to another player.
       *[false] Build { PIECE($in_hand) }, or pass it on.
    }
passing-paid-prompt-pick = Pick a piece.
passing-paid-prompt-draw = Draw a piece from the bag.
passing-paid-label-pick = Take { PIECE($arg0) }
passing-paid-label-refuse = { label-refuse_right }
label-refuse_right =
    Pass to { SEAT($other) }{ $price ->
        [0] { "" }
        [one] { " " }({ $price }{ "\u00A0" }bean)
       *[other] { " " }({ $price }{ "\u00A0" }beans)
    }
passing-paid-label-accept =
    { label-accept }{ $reward ->
        [0] { "" }
        [one] { " " }(+{ $reward }{ "\u00A0" }bean)
       *[other] { " " }(+{ $reward }{ "\u00A0" }beans)
    }
label-give_to = Give to { SEAT($other) }
cannot-give_to = Choose another player who still builds.
refusal-no_neighbour = Nobody else is building.
refusal-has_held_it = { SEAT($other) } has already held this piece, so it cannot go back there for free.
