working = Examen de chaque décision…
cut = L’analyse a été interrompue.
ask-again = Relancer
commentary = Commentaire de cette position
next = Suite
see-mistake = Voir la plus coûteuse
see-fall = Voir pourquoi elle est tombée
see-turn = Voir les tournants

measure-win = Chances
measure-score = Hauteur attendue
move = Coup
move-of = Coup { $number } sur { $last }
move-number = coup { $number }

title-mistake = Erreur
title-fall = Pourquoi la chute
title-turn = Tournant
title-luck = Hasard
loss = coût { $loss }
played = Joué
better = Mieux

summary = Bilan
whose = Décisions de
luck = La part du hasard
falls = Les chutes
turns = Les tournants
incomes = D’où vient l’argent
in-millions = En millions
total = Total
how = Les chiffres sont les estimations du robot fort. Une décision est jugée sur ce que son joueur pouvait savoir, jamais sur son résultat.
how-rough = La courbe de cette partie n’est qu’une indication.

retry = Réessayer
retry-help =
    { $move ->
        [0] Rejouez depuis le début.
       *[other] Reprenez au coup { $move }.
    } Tout ce qui était secret ou à venir est tiré de nouveau. C’est un entraînement : il ne compte pour rien.
retry-seat = Jouer à la place de
retry-bots = Contre
same-bots = Les mêmes robots
retry-start = Jouer
