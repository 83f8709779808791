length-none-name = Sans limite
length-none-about = On joue jusqu’à la victoire, ou jusqu’à la dernière pièce.

length-rounds-name = Un nombre fixe de manches
length-rounds-about = La partie finit quand chacun a joué un certain nombre de fois.
length-rounds-goal = La partie dure au plus { COUNT($rounds, "rounds") }.
length-rounds-detail-end =
    Dans une manche, tous ceux qui bâtissent encore jouent une fois. [Après la dernière, { $income ->
        [none] { "" }
       *[other] et ses revenus,
    } la partie finit comme si les pièces manquaient.]

## Settings

option-rounds-label = Manches
option-rounds-help = Le nombre de fois que chacun joue, au plus.

## The log

next_round = La manche { $round } commence.
last_round = La dernière manche commence.
count-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
