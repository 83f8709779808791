title = Casse-tête
line =
    { $solved ->
        [0] 30 casse-tête d’empilement.
        [one] { $solved } résolu. Au suivant !
       *[other] { $solved } résolus. Au suivant !
    }
