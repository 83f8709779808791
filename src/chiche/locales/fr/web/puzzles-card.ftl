title = Casse-tête
line =
    { $solved ->
        [0] Apprenez à bâtir, pièce à pièce.
        [one] { $solved } résolu. Au suivant !
       *[other] { $solved } résolus. Au suivant !
    }
