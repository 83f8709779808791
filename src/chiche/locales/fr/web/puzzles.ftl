title = Casse-tête
about = Empilez les pièces imposées pour atteindre un but, sans tremblement de la main. Les casse-tête vont du plus facile au plus difficile.
progress =
    { $solved ->
        [one] { $solved } résolu sur { $all }
       *[other] { $solved } résolus sur { $all }
    }
begin = Commencer : { $title }
go-on = Continuer : { $title }
heading = { $number }. { $title }
is-solved = Résolu
is-next = Suivant
missing = Ce casse-tête n’existe pas.

all = Tous les casse-tête
take-back = Reprendre
start-again = Recommencer
tip = Conseil
rules = Utilisez toutes les pièces. Aucune ne doit toucher la table.
hint = Me montrer la pièce suivante
hint-help = Si ce que vous avez construit gêne, une partie en est retirée.
hint-asked = Recherche en cours…
hint-shown = Voici une façon de faire. Lâchez, ou essayez la vôtre.
mute = Couper le son
unmute = Remettre le son
offline = Connexion perdue. Reconnexion…
no-webgl = Ce navigateur n’a pas WebGL 2 : construisez avec la vue de dessus.

tray = Pièces à poser, dans l’ordre de votre choix
tray-in-order = Pièces à poser, dans cet ordre
any-order = Ordre libre
in-order = Dans cet ordre
fell = C’est tombé. Essayez autrement.
too-high = Cela dépasse le plafond. Reprenez la pièce.
missed = Tout tient, mais le but n’est pas atteint.
take-back-last = Reprendre la dernière pièce
solved = Résolu !
all-solved = Tout est résolu !
next = Casse-tête suivant
play-a-game = Faire une partie

mark-height = Jusqu’à { $length } de haut
mark-ceiling = Rien au-dessus de { $length }
mark-left = Jusqu’à { $length } à gauche du milieu
mark-right = Jusqu’à { $length } à droite du milieu
mark-star = L’étoile, à { $length } de haut
mark-with = { $mark } ({ $piece })
mark-met = Atteint :
mark-missed = Pas atteint :

coach-drag =
    { $pointer ->
        [mouse] Faites glisser sur la table pour amener la brique vers la droite.
       *[finger] Glissez un doigt sur la table pour amener la brique vers la droite.
    }
coach-further = Glissez-la jusqu’à ce que la ligne verdisse. Gardez le point jaune sur la zone bleue.
coach-let-go = C’est vert ! Si le point jaune est sur la zone bleue, appuyez sur « Lâcher ».
coach-turn = Avec « Tourner », placez la planche à cheval sur les deux cubes.
coach-bridge = Elle porte sur les deux cubes. Appuyez sur « Lâcher ».
coach-flip = Avec « Face », choisissez celle où la briquette est la plus haute.
coach-centre = Dressez-la avec « Face », et glissez-la sous l’étoile.
coach-look =
    { $pointer ->
        [mouse] Regardez derrière le mur : glissez avec le bouton droit, ou cliquez sur le bouton allumé.
       *[finger] Regardez derrière le mur : glissez à deux doigts, ou appuyez sur le bouton allumé.
    }
coach-plan = Faites glisser sur la vue de dessus pour amener votre cube au-dessus du petit.
coach-fine = Les flèches le déplacent d’un demi-millimètre. Approchez-le de l’étoile.
