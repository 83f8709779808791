teams-none-name = Sans équipes
teams-none-about = Chacun joue pour soi.

teams-alternate-name = Équipes
teams-alternate-about = Les joueurs forment des équipes alternées, qui gagnent ou perdent ensemble.
teams-alternate-clash = tout le monde joue ensemble
teams-alternate-option-size-label = Joueurs par équipe
teams-alternate-option-size-help = La table doit se diviser en deux équipes au moins.
teams-alternate-title-teams = Jouez par équipes de { $size }
teams-alternate-setup-teams =
    Les équipes alternent autour de la table : des partenaires ne sont jamais voisins. { $has_own_towers ->
        [true]
            { $bank ->
                [none] Chacun garde sa tour.
               *[other] Chacun garde sa tour et ses haricots.
            }
       *[other]
            { $bank ->
                [none] { "" }
               *[other] Chacun garde ses haricots.
            }
    } Le score d’une équipe est **la somme de ceux de ses membres**, qui gagnent tous ensemble.
teams-alternate-detail-end =
    { $collapse ->
        [restart] { "" }
        [loses] { "" }
       *[other] La partie finit dès que tous les joueurs en jeu sont de la même équipe. Un partenaire éliminé gagne avec elle.
    }
