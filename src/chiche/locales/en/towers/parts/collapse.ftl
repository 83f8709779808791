collapse-out-name = The owner is out
collapse-out-about = A player whose tower falls is out, and the others play on.
collapse-out-option-pay_each-label = Beans for each player
collapse-out-option-pay_each-help = What a player who goes out gives to each player still in.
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

collapse-loses-name = Who topples it loses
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
collapse-restart-about = The fallen pieces come back, and nobody is out.
collapse-restart-detail-restart =
    { $has_cooperation ->
        [true] { "" }
       *[other] [After a collapse the fallen pieces { $fallen }, and whoever toppled the tower plays again to lay the new base.]
    }

collapse-fine-name = A bean for each fallen tower
collapse-fine-about = A collapse costs its builder beans, and whoever cannot pay is out.
collapse-fine-clash = with new beans from the bank nobody need ever be out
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
option-out_at_zero-help = Whether your last bean puts you out. If not, you play on until you cannot pay.

## The log

why-collapse = for the collapse
why-cannot_pay_all = for lack of one for each player
why-forfeit = on going out
why-fallen_towers = for what fell
