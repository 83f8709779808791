bets-none-name = Sans paris
bets-none-about = Personne ne parie sur le bâtisseur.

bets-dare-name = Paris secrets
bets-dare-about = Les autres parient en secret sur la pièce que prendra le bâtisseur, ou sur une chute.
bets-dare-clash = on pourrait s’arrêter pour échapper aux paris
bets-dare-goal =
    { $players ->
        [1] { "" }
       *[other] Vous gagnez des haricots en devinant ce que fera le bâtisseur.
    }
bets-dare-title-bet = Les autres parient en secret
bets-dare-opening-bet =
    { $players ->
        [1] { "" }
       *[other] Misez des haricots sur **la pièce** que prendra le bâtisseur, ou sur **une chute**. Il voit les mises, mais pas sur quoi elles portent, puis il prend une pièce.
    }
bets-dare-title-stands = Si la tour tient
bets-dare-settling-stands =
    { $players ->
        [1] { "" }
       *[other] Le bâtisseur ramasse les paris perdus, et paie à chaque bon pari le montant de sa mise. Sur les haricots misés sur une chute, chaque joueur en jeu en prend un et le bâtisseur garde le reste.
    }
bets-dare-title-falls = Si elle s’écroule
bets-dare-settling-falls =
    { $winner ->
        [target] { "" }
       *[other] Ceux qui l’avaient prédit gardent leur mise, et se partagent toutes les autres. Si personne ne l’avait prédit, chacun garde la sienne.
    }
bets-dare-detail-stakes =
    { $players ->
        [1] { "" }
       *[other] Tout autre joueur en jeu qui a un haricot doit parier : [au moins 1 sur une pièce], et sur une chute au moins autant qu’il reste de joueurs en jeu. On voit les mises quand tous ont parié, et ce sur quoi elles portent une fois la pièce posée.
    }
bets-dare-detail-price =
    { $players ->
        [1] { "" }
       *[other]
            { $supply ->
                [row] Le bâtisseur paie d’abord sa pièce, et règle les paris avec ce qui lui reste.
               *[other] { "" }
            }
    }
bets-dare-detail-broke =
    { $players ->
        [1] { "" }
       *[other] **La ruine a du bon.** Un bâtisseur qui, après avoir encaissé, ne peut pas payer tous les bons paris ramasse ces mises à la place.
    }
bets-dare-detail-sharing =
    { $winner ->
        [target] { "" }
       *[other] Après une chute, le partage est égal quelle que soit la mise, et le reste va au bâtisseur.
    }
bets-dare-wood-bets =
    { $players ->
        [1] { "" }
       *[other] Pariez chacun sur votre téléphone, ou faites-en passer un : il cache chaque pari.
    }
bets-dare-notation-bet = `bet 2 3` mise trois haricots sur la pièce numéro 2, et `bet fall 4` quatre sur une chute.
bets-dare-tip-bet-dare-bet = Le bâtisseur voit le montant de votre mise. Une grosse mise sur la pièce facile l’en détournera.
bets-dare-tip-take-dare-take =
    { $has_cooperation ->
        [true] { "" }
       *[other] Ils ont sans doute misé sur la pièce facile. Posez-en une plus dure, et leurs mises sont à vous.
    }

## The log

staked = { SEAT($seat) } mise { COUNT($stake, "beans") }.
bet_on_slot = { SEAT($seat) } avait misé { COUNT($stake, "beans") } sur { WORD($place, "place") } { $slot }.
bet_on_fall = { SEAT($seat) } avait misé { COUNT($stake, "beans") } sur la chute.
into_pot = { SEAT($seat) } laisse { COUNT($amount, "beans") } dans la cagnotte.
stakes_kept = Personne n’avait parié sur la chute : chacun garde sa mise.
bets_called_off = La pièce ne sera pas posée : les paris sont annulés, et chacun garde sa mise.
why-pot_share = de la cagnotte
why-pot_rest = comme reliquat de la cagnotte
why-wrong_bet = pour un pari perdu
why-right_bet = pour un pari gagné
why-builder_broke = car les paris gagnés ne peuvent pas être payés
why-foresaw_fall = pour avoir prédit la chute

## Prompts, labels and refusals

prompt-bet = Pariez en secret sur la pièce que prendra { SEAT($builder) }, ou sur la chute.
label-bet = Miser { COUNT($arg1, "beans") } sur { WORD($place, "place") } { $arg0 }
label-bet_fall = Miser { COUNT($arg0, "beans") } sur la chute
cannot-bet = Pariez sur une pièce à prendre, avec au moins 1 haricot et pas plus que vous n’en avez ({ $beans }).
cannot-bet_fall = Un pari sur la chute est d’au moins { COUNT($low, "beans") }, un par personne en jeu, et vous en avez { $beans }.
