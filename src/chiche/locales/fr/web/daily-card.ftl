title = La tour du jour
pitch = Les mêmes pièces pour tous, un seul essai.
keep-streak =
    { $streak ->
        [one] Elle vous attend. Prolongez votre série de { $streak } jour.
       *[other] Elle vous attend. Prolongez votre série de { $streak } jours.
    }
unfinished = Votre essai est en cours. Terminez-le.
done = Aujourd’hui : { $height } mm. Voir les résultats.
