collapse-out-name = The owner is out
collapse-out-about = A player whose tower falls is out, and the others play on.
collapse-out-option-pay_each-label = Penalty paid to each player
collapse-out-option-pay_each-help = The beans that a player whose tower falls gives to each player still in.
collapse-out-option-forfeit-label = Forfeit all beans
collapse-out-option-forfeit-help = A player who goes out loses the beans that they have left.
collapse-out-clause-fall = , and you are out
collapse-out-detail-payment =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $pay_each ->
                [0] { "" }
               *[other] When your tower collapses, you give { COUNT($pay_each, "beans") } to each player still in. If you have too few, the bank gets all you have.
            }
    }
collapse-out-detail-fallen =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            A fallen tower counts for nothing, and its pieces leave the game. { $forfeit ->
                [true] Its owner loses any beans that they have left.
               *[other] { "" }
            }
    }

collapse-loses-name = Whoever topples it loses
collapse-loses-about = The first collapse ends the game, and its builder is out.
collapse-loses-clause-fall =
    { $teams ->
        [none] , and you lose
       *[other] , you are out, and the game ends
    }
collapse-loses-detail-end =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $players ->
                [2] { "" }
               *[other] The first collapse ends the game. { loses-winners }
            }
    }
loses-winners =
    { $winner ->
        [survivors]
            { $teams ->
                [none] All the other players win.
               *[other] All the other teams win.
            }
        [tallest] Only the towers that still stand are measured.
        [reds] The most reds on what still stands win.
       *[other] { "" }
    }

collapse-restart-name = A new tower starts
collapse-restart-about = Nobody is out: a fallen tower starts again, for free or at a cost.
collapse-restart-clash = a collapse ends a game that all play together
collapse-restart-option-pay_each-label = Penalty paid to each player
collapse-restart-option-pay_each-help = The beans that whoever topples a tower gives to each other player.
collapse-restart-option-pay_bank-label = Penalty paid to the bank
collapse-restart-option-pay_bank-help = The beans that whoever topples a tower gives to the bank.
collapse-restart-option-take-label = Fallen pieces to take
collapse-restart-option-take-help = How many of the fallen pieces go into the hand of whoever toppled them.
collapse-restart-option-keep_base-label = Keep the base
collapse-restart-option-keep_base-help = The tower starts again from its base. With this off, the next piece is a new base.
collapse-restart-option-fallen_pieces-label = Fallen pieces
collapse-restart-option-fallen_pieces-help = Whether they come back into play. By default they do in a race for points, if the supply can take them.
collapse-restart-option-fallen_pieces-auto = As suits the game
collapse-restart-option-fallen_pieces-return = Come back into play
collapse-restart-option-fallen_pieces-leave = Leave the game
collapse-restart-title-again = Start again
collapse-restart-settling-again =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $is_plain ->
                [true] { "" }
               *[false] A collapse puts **nobody out**. { restart-costs } { restart-base }
            }
    }
restart-costs =
    { $pay_each ->
        [0] { "" }
       *[other] You give **{ COUNT($pay_each, "beans") }** to each other player.
    } { $pay_bank ->
        [0] { "" }
       *[other] You pay the bank **{ COUNT($pay_bank, "beans") }**.
    } { $take ->
        [0] { "" }
       *[other] You take **{ $take }** of the fallen pieces into your hand, [choosing which].
    }
restart-base =
    { $keep_base ->
        [true] The tower starts again **from its base**.
       *[false]
            { $towers ->
                [several] Play goes on with the towers that are left.
                [shared] The next piece is a new base.
               *[other] The next piece that you get is your new base.
            }
    }
collapse-restart-detail-restart =
    { $has_cooperation ->
        [true] { "" }
       *[other] [After a collapse the fallen pieces { $take ->
                [0] { "" }
               *[other] that nobody takes
            } { $returns ->
                [true] { $fallen }
               *[false] leave the game
            }{ $lays_base ->
                [true] , and whoever toppled the tower { restart-own-turn } plays again to lay the new base
               *[false] { "" }
            }.]
    }
restart-own-turn =
    { $passing ->
        [none] { "" }
       *[other] in their own turn
    }
collapse-restart-detail-payment =
    { $pay_each ->
        [0] { "" }
       *[other] [If you cannot pay every player, the bank gets all that you have.]
    } { $pay_bank ->
        [0] { "" }
       *[other] [If you cannot pay the bank in full, you pay what you have.]
    }
collapse-restart-detail-take =
    { $take ->
        [0] { "" }
        [1] { "" }
       *[other] [If fewer pieces fell than you must take, you take them all.]
    }
collapse-restart-detail-limit =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $most_collapses ->
                [0] { "" }
               *[other] [So that it cannot go on for ever, the game ends after { $most_collapses } collapses.]
            }
    }
collapse-restart-notation-retrieve =
    { $take ->
        [0] { "" }
       *[other] `retrieve w07` takes a fallen piece into your hand.
    }

collapse-fine-name = A bean for each fallen tower
collapse-fine-about = A collapse costs its builder beans, and whoever cannot pay is out.
collapse-fine-clash = new beans from the bank could keep everyone in for ever
collapse-fine-goal =
    { $has_cooperation ->
        [true] { "" }
       *[other] Your beans are your lives.
    }
collapse-fine-title-pay = Pay for what falls
collapse-fine-settling-pay =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $has_several_towers ->
                [true] You pay **1 bean a tower**, neighbours brought down included. If you cannot pay in full, you lose what you have and are out.
               *[other] You pay **1 bean**, and the next piece starts a new tower. If you cannot pay, you are out.
            }
    }
collapse-fine-detail-zero =
    { $out_at_zero ->
        [true]
            A builder who has just parted with their last bean is out{ $winner ->
                [target] , and the game ends
               *[other] { "" }
            }.
       *[other]
            { $has_cooperation ->
                [true] { "" }
               *[other] With no beans left you play on, until a collapse that you cannot pay for.
            }
    }
collapse-fine-detail-fallen =
    { $has_cooperation ->
        [true] { "" }
       *[other] Fallen pieces { $fallen }, bases too.
    }

## Settings

option-out_at_zero-label = Out with the last bean
option-out_at_zero-help = You are out as soon as you pay your last bean. With this off, you play on until you cannot pay.

## The log

why-collapse = for the collapse
why-cannot_pay_all = because they cannot pay every player
why-forfeit = on going out
why-fallen_towers = for the collapse
retrieves = { SEAT($seat) } takes { PIECES($pieces) } into their hand.

## Prompts, labels and refusals

prompt-retrieve =
    { $to_take ->
        [one] Choose a fallen piece to take into your hand.
       *[other] Choose the first of the { COUNT($to_take, "pieces") } that you take into your hand.
    }
label-retrieve = Take { PIECE($arg0) }
cannot-retrieve = Choose one of the fallen pieces.
