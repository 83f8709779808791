## A race for points

winner-points-name = La course aux points
winner-points-about = Le premier à avoir assez de points gagne. On en marque aux chutes des autres, ou en posant des pièces.
winner-points-option-piece-label = Points par pièce
winner-points-option-piece-help = Marqués pour chaque pièce que l’on fait tenir.
winner-points-option-red-label = Points en plus par rouge
winner-points-option-red-help = Marqués en plus quand cette pièce est rouge.
winner-points-option-last_safe-label = Points pour la chute d’un autre
winner-points-option-last_safe-help = Marqués à chaque chute par le dernier adversaire à avoir posé sans casse.
winner-points-option-collapse_cost-label = Points perdus par chute
winner-points-option-collapse_cost-help = Perdus par l’auteur d’une chute. Un score peut être négatif.
winner-points-goal =
    Soyez { $teams ->
        [none] le premier
       *[other] la première équipe
    } à { COUNT($points, "points") }. { $last_safe ->
        [0] { "" }
       *[other]
            Vous marquez quand le bâtisseur suivant fait tomber { $has_one_tower ->
                [true] la
               *[other] une
            } tour.
    }
winner-points-title-score =
    { $last_safe ->
        [0] Marquez des points
       *[other] Marquez quand elle tombe
    }
winner-points-settling-score =
    { $last_safe ->
        [0] { "" }
       *[other]
            Le **dernier adversaire à avoir posé sans casse** marque { points-for-last-safe }{ $collapse ->
                [restart] , et l’on commence une nouvelle tour. Personne n’est éliminé.
               *[other] . Les joueurs éliminés ne comptent pas.
            }
    } { points-in-play }
winner-points-detail-end = [Si { $run_out }, qui a le plus de points l’emporte.] { $collapse ->
        [restart] { "" }
       *[other]
            { $teams ->
                [none] Le dernier joueur
               *[other] La dernière équipe
            } en jeu gagne, quels que soient les points.
    }
winner-points-clause-colours = { colours-for-points }
winner-points-tip-pick-babel-pick =
    { $last_safe ->
        [0] { "" }
       *[other] Seule la chute du joueur suivant vous rapporte. Laissez une tour qui ne supportera pas une pièce de plus.
    }

## The most points

winner-most-points-name = Le plus de points
winner-most-points-about = Pièces, chutes, hauteur et haricots peuvent compter, et le meilleur score final gagne.
winner-most-points-option-piece-label = { winner-points-option-piece-label }
winner-most-points-option-piece-help = { winner-points-option-piece-help }
winner-most-points-option-red-label = { winner-points-option-red-label }
winner-most-points-option-red-help = { winner-points-option-red-help }
winner-most-points-option-last_safe-label = { winner-points-option-last_safe-label }
winner-most-points-option-last_safe-help = { winner-points-option-last_safe-help }
winner-most-points-option-collapse_cost-label = { winner-points-option-collapse_cost-label }
winner-most-points-option-collapse_cost-help = { winner-points-option-collapse_cost-help }
winner-most-points-option-tallest-label = Points des plus hautes tours
winner-most-points-option-tallest-help = Marqués à la fin par la plus haute tour, la deuxième et la troisième.
winner-most-points-option-step-label = Hauteur pour un point (mm)
winner-most-points-option-step-help = À la fin, une tour marque un point par tranche complète de cette hauteur. À 0, elle n’en marque pas.
winner-most-points-option-bean-label = Points par haricot
winner-most-points-option-bean-help = Marqués à la fin pour chaque haricot que l’on possède.
winner-most-points-goal =
    { $teams ->
        [none] Finissez avec le plus de points.
       *[other] Soyez l’équipe qui finit avec le plus de points.
    }
winner-most-points-title-score = Marquez des points
winner-most-points-settling-score =
    { points-in-play } { $last_safe ->
        [0] { "" }
       *[other] À chaque chute, le **dernier adversaire à avoir posé sans casse** marque { points-for-last-safe }.
    } { $has_places ->
        [true] À la fin, les trois plus hautes tours marquent **{ AND($tallest) }**.
       *[false] { "" }
    } { $step ->
        [0] { "" }
       *[other] À la fin, votre tour marque **un point par tranche complète de { LENGTH($step) }**.
    } { $bean ->
        [0] { "" }
       *[other] À la fin, chacun de vos haricots vaut **{ COUNT($bean, "points") }**.
    }
winner-most-points-detail-places =
    { $has_places ->
        [true] [Des tours de même hauteur marquent toutes pour la meilleure place, et l’on saute les places suivantes. Sans tour, on ne marque rien pour la hauteur.]
       *[false] { "" }
    }
winner-most-points-detail-end =
    { $collapse ->
        [restart] { ends-with-the-pieces }
       *[other] [La partie finit quand il ne reste qu’un camp en jeu, ou quand { $run_out }. Les points des éliminés comptent aussi.]
    }
winner-most-points-clause-colours = { colours-for-points }
winner-most-points-clause-ruler =
    { $scores_height ->
        [true] { keep-a-ruler }
       *[false] { "" }
    }

## Sentences that both share

points-in-play =
    { $piece ->
        [0] { "" }
       *[other] Chaque pièce que vous faites tenir rapporte **{ COUNT($piece, "points") }**.
    } { $red ->
        [0] { "" }
       *[other] Chaque rouge que vous faites tenir rapporte une prime de **{ COUNT($red, "points") }**.
    } { $collapse_cost ->
        [0] { "" }
       *[other] Une chute **vous coûte { COUNT($collapse_cost, "points") }**, [même si vous passez sous zéro].
    }
points-for-last-safe =
    { $last_safe ->
        [one] un point
       *[other] { $last_safe } points
    }
colours-for-points =
    { $red ->
        [0] { rules-clause-colours }
       *[other] { sort-by-shape }
    }

## Settings

option-points-label = Points pour gagner
option-points-help = Le premier à marquer ce total gagne.

## The log

scored = { SEAT($seat) } a réussi la dernière pose et marque : { $points } sur { $goal }.
points_won = { SEAT($seat) } marque { COUNT($amount, "points") } { WORD($why, "for") }.
points_lost = { SEAT($seat) } perd { COUNT($amount, "points") }.
most_points_though_out = { SEAT($seat) } est hors jeu mais a le plus de points, et ceux des joueurs éliminés comptent aussi.
for-piece = pour la pièce
for-red_piece = pour la pièce rouge
for-last_safe = pour la dernière pose réussie
for-first_place = pour la plus haute tour
for-second_place = pour la deuxième tour
for-third_place = pour la troisième tour
for-height = pour la hauteur de sa tour
for-beans = pour ses haricots
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
holding-points = { COUNT($value, "points") }
