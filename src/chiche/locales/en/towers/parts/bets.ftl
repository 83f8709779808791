bets-none-name = No bets
bets-none-about = Nobody bets on the builder.

bets-dare-name = Secret bets
bets-dare-about = The others bet in secret on the piece that the builder will take, or on a collapse.
bets-dare-clash = a builder could stop to dodge the bets
bets-dare-goal =
    { $players ->
        [1] { "" }
       *[other] You win beans by guessing what the builder will do.
    }
bets-dare-title-bet = The others bet in secret
bets-dare-opening-bet =
    { $players ->
        [1] { "" }
       *[other] Stake beans on **the piece** that the builder will take, or on **a collapse**. The builder sees the stakes but not what they are on, and then takes a piece.
    }
bets-dare-title-stands = If it stands
bets-dare-settling-stands =
    { $players ->
        [1] { "" }
       *[other] The builder takes the wrong bets, and pays each right one as much as its stake. Of the beans bet on a collapse, every player still in gets one and the builder the rest.
    }
bets-dare-title-falls = If it collapses
bets-dare-settling-falls =
    { $winner ->
        [target] { "" }
       *[other] Those who bet on it keep their stakes, and share all the others. If nobody did, everyone keeps their stake.
    }
bets-dare-detail-stakes =
    { $players ->
        [1] { "" }
       *[other] Everyone else still in who has a bean must bet: [at least 1 on a piece], and on a collapse at least as many as there are players still in. The stakes show once all have bet, and what they are on once the piece is built.
    }
bets-dare-detail-price =
    { $players ->
        [1] { "" }
       *[other]
            { $supply ->
                [row] The builder pays for the piece first, and settles the bets with what is left.
               *[other] { "" }
            }
    }
bets-dare-detail-broke =
    { $players ->
        [1] { "" }
       *[other] **Going broke pays.** A builder who, after collecting, cannot cover all the right bets takes those stakes instead.
    }
bets-dare-detail-sharing =
    { $winner ->
        [target] { "" }
       *[other] Those who bet on a collapse share the pot equally, whatever each staked, and any beans left over go to the builder.
    }
bets-dare-wood-bets =
    { $players ->
        [1] { "" }
       *[other] Bet on your own phones, or pass one round: it hides each bet.
    }
bets-dare-notation-bet = `bet 2 3` stakes three beans on piece number 2, and `bet fall 4` four on a collapse.
bets-dare-tip-bet-dare-bet = The builder sees how much you stake. A big stake on the easy piece will scare them off it.
bets-dare-tip-take-dare-take =
    { $has_cooperation ->
        [true] { "" }
       *[other] They have probably bet on the easy piece. Build a harder one, and their stakes are yours.
    }

## The log

staked = { SEAT($seat) } stakes { COUNT($stake, "beans") }.
bet_on_slot = { SEAT($seat) } had bet { COUNT($stake, "beans") } on { WORD($place, "place") } { $slot }.
bet_on_fall = { SEAT($seat) } had bet { COUNT($stake, "beans") } on a collapse.
into_pot = { SEAT($seat) } loses { COUNT($amount, "beans") } to the pot.
stakes_kept = Nobody bet on a collapse, so everyone keeps their stake.
bets_called_off = The piece will not be built, so the bets are off and everyone keeps their stake.
why-pot_share = from the pot
why-pot_rest = as the rest of the pot
why-wrong_bet = for a wrong bet
why-right_bet = for a right bet
why-builder_broke = because the builder cannot pay the right bets
why-foresaw_fall = for betting on the collapse

## Prompts, labels and refusals

prompt-bet = Bet in secret on the piece that { SEAT($builder) } will take, or on a collapse.
label-bet = Bet { COUNT($arg1, "beans") } on { WORD($place, "place") } { $arg0 }
label-bet_fall = Bet { COUNT($arg0, "beans") } on a collapse
cannot-bet = Bet on a piece that can be taken, with at least 1 bean and no more than you have ({ $beans }).
cannot-bet_fall = A bet on a collapse is at least { COUNT($low, "beans") }, one for each player still in, and you have { $beans }.
