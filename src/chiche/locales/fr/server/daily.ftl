refused-name_first = Choisissez d’abord un nom. Il sera affiché avec votre hauteur.
refused-try_first = Les résultats d’un jour dévoilent ses pièces : il faut avoir terminé sa tour pour les voir.
refused-bad_day = Une date s’écrit année, mois, jour, comme 2031-03-10.
refused-private_try = C’est l’essai de quelqu’un à la tour du jour. Les autres pourront en voir les coups quand il sera terminé et la journée finie.
refused-day_not_over = Cette tour pourra être analysée ou rejouée une fois sa journée finie.
refused-day_too_old = Seules les tours des { $limit } derniers jours peuvent être jouées.
refused-finish_first = Vous avez un essai en cours à la tour de ce jour-là. Terminez-le d’abord.
