## Income

income-none-name = Sans revenu
income-none-about = Les tours ne rapportent rien.

income-height-name = Revenu selon la hauteur
income-height-about = Après chaque tour de table, plus votre tour est haute, plus elle rapporte.
income-height-goal = Une haute tour rapporte davantage.
income-height-title-earn = La hauteur rapporte
income-height-settling-earn = { $round }, chaque joueur en jeu reçoit **1 haricot, plus 1 par tranche entière de { LENGTH($step) }** de sa tour.
income-height-clause-ruler = { keep-a-ruler }

## Relief

relief-none-name = Sans aide
relief-none-about = Qui n’a plus de haricots ne reçoit aucune aide.

relief-broke-name = Des haricots pour les joueurs ruinés
relief-broke-about = Qui commence son tour sans haricots en reçoit quelques-uns de la banque.
relief-broke-option-beans-label = Haricots donnés
relief-broke-option-beans-help = Ce que la banque donne à qui commence son tour sans rien.
relief-broke-goal = Si vous commencez un tour sans haricots, la banque vous en donne { $beans }.

## The prize

prize-none-name = Sans prime
prize-none-about = La dernière tour ne rapporte rien de plus.

prize-last-tower-name = Prime à la dernière tour
prize-last-tower-about = Le propriétaire de la dernière tour reçoit des haricots de chaque autre joueur.
prize-last-tower-clash = aucune tour n’est jamais la dernière
prize-last-tower-option-beans-label = Prime due par chaque joueur
prize-last-tower-option-beans-help = Ce que chacun des autres donne au propriétaire de la dernière tour.
prize-last-tower-detail-prize =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            S’il ne reste qu’un joueur en jeu à la fin, il reçoit { $beans ->
                [1] un haricot de chaque autre joueur qui en a
               *[other] { $beans } haricots de chaque autre joueur, ou ce qui reste à chacun
            }.
    }

## Settings

option-income_step-label = Palier de revenu (mm)
option-income_step-help = Chaque palier complet de votre tour ajoute un haricot à votre revenu.

## The log

income = Revenu pour { SEAT($seat) } : 1 + { $bonus } pour { LENGTH($height) } = { COUNT($amount, "beans") }.
why-relief = de la banque, faute d’en avoir
why-last_tower = pour la dernière tour debout
