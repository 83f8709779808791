invite-scan = Scannez, ou allez sur
invite-type = et tapez
invite-scan-only = Scannez pour entrer.
door-is-closed = La porte est fermée : plus personne ne peut entrer.
far-away = Un ami au loin ?
far-away-help = Un tunnel donne une adresse publique à l’ordinateur qui fait tourner Chiche. Lancez-y ces commandes, la seconde avec l’adresse qu’affiche la première.
far-away-more = La recette complète est dans

score-rule = Une partie vaut 10 points par joueur, partagés entre ses gagnants. Pas de place ? Vous en avez 10.
score-wins =
    { $wins ->
        [one] { $wins } gagnée sur { $games }
       *[other] { $wins } gagnées sur { $games }
    }
score-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

podium-winners =
    { $count ->
        [one] { $names } remporte la soirée !
       *[other] { $names } se partagent la soirée !
    }
podium-nobody = Personne n’a marqué ce soir

tower = La plus haute tour de la soirée
tower-by = Bâtie par { $names }
