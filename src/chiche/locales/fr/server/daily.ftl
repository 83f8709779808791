refused-name_first = Choisissez d’abord un nom. Il sera affiché avec votre hauteur.
refused-try_first = Les résultats d’un jour dévoilent ses pièces : il faut avoir terminé sa tour pour les voir.
refused-bad_day = Une date s’écrit année, mois, jour, comme 2031-03-10.
