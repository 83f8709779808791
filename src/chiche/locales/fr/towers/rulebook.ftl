## What every rules page has. docs/translating.md says how a page is put together from its parts.

rules-detail = Dans le détail
rules-common = Dans tous les jeux de tours
rules-wood = Avec de vraies pièces
rules-notation = Les coups, par écrit

rules-common-pieces =
    { $own_box ->
        [true] Cette table a sa propre boîte de pièces : { $box_white } en blanc, { $box_red } en rouge et { $box_green } en vert, soit { $box_size } en tout.
       *[false] Il y a { $box_size } pièces : { $box_white } blanches assez régulières, { $box_red } rouges biscornues et { $box_green } vertes instables.
    }
rules-common-nudging = Sauf si la règle maison **Poussée latérale** est désactivée, vous pouvez glisser la pièce de côté, et pousser avec elle des pièces déjà posées.
rules-common-letting-go = Une pièce lâchée ne se reprend pas. [Une base seule ne peut pas s’écrouler.]
rules-common-seats =
    { $players ->
        [1] { "" }
       *[other] Les places sont tirées au sort, et l’on joue dans leur ordre en sautant les éliminés.
    }
rules-common-end =
    { $has_cooperation ->
        [true] { "" }
       *[other] [Dès que la partie est finie, plus aucun revenu n’est versé. Les ex æquo gagnent ensemble.]
    }
rules-wood-set =
    N’importe quel sac de pièces dépareillées convient. Vous bâtissez sur une vraie table, et un téléphone tient le compte { $bank ->
        [none] des tours de jeu
       *[other] des tours de jeu et des haricots
    }. { $ruler }
rules-makeshift-fewer = { $fewer }
rules-makeshift-colours = { $colours }
rules-notation-verdict = Une fois la pièce posée : `stands 125`, avec la hauteur de la tour en millimètres, ou `falls`.
rules-tip-place-place = Gardez le poids au-dessus du centre de la base, et laissez un dessus plat pour la pièce suivante.
rules-tip-place-place-ledge =
    { $has_rising ->
        [true] { "" }
       *[other] Rien n’oblige à poser une pièce au sommet. Gardez les rebords du bas pour les œufs, les boules et autres horreurs.
    }
rules-tip-stands-stands = Posez d’abord, et retirez la main. Une hauteur se mesure de la table jusqu’au point le plus haut.

## Clauses that any text may quote as a variable, unless a part words them its own way

rules-clause-fall = { "" }
rules-clause-payee = la banque
rules-clause-to_payee = à la banque
rules-clause-run_out = les pièces viennent à manquer
rules-clause-round =
    { $players ->
        [1] Après chaque tour de jeu
       *[other] Quand tout le monde a joué
    }
rules-clause-fallen =
    { $has_returned_pieces ->
        [true] reviennent en jeu
       *[other] sortent du jeu
    }
rules-clause-ruler = { "" }
rules-clause-fewer = **Avec moins de pièces**, les règles sont les mêmes, et les pièces manquent plus tôt.
rules-clause-colours = **Les couleurs** ne comptent pas dans ce jeu : des pièces unies conviennent.

## Sentences that several parts share

only-the-base = Seule la base peut toucher la table : si autre chose la touche, la tour s’est écroulée{ $fall }.
ends-with-the-pieces = [La partie finit { $length ->
        [none] { "" }
       *[other] aussi
    } quand { $run_out }.]
into-the-bag = vont dans le sac
keep-a-ruler = Gardez une règle à portée de main.
sort-by-shape = **Sans couleurs**, triez d’abord vos pièces : les régulières comptent comme blanches, et le quart le plus biscornu comme rouges. Une gommette les distingue.
pieces-in-the-bag = Mettez les pièces dans un sac opaque.
pieces-on-the-table = Étalez les pièces sur la table, à bonne distance de l’endroit où vous bâtirez.
ruled-player-counts =
    { $player_counts ->
        [1] { "" }
       *[other] [On y joue à { OR($player_counts) }.]
    }
