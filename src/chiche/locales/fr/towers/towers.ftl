## Building

stands = { SEAT($seat) } pose { PIECE($piece) }. La tour tient, à { LENGTH($height) }.
falls = { SEAT($seat) } pose { PIECE($piece) }, et la tour s’effondre !
several_fall = { SEAT($seat) } pose { PIECE($piece) }, et les tours { AND($towers) } s’effondrent !
out = { SEAT($seat) } est hors jeu.

out_wins_with_team = { SEAT($seat) } est hors jeu, mais gagne avec son équipe.
colour-white = blanche
colour-red = rouge
colour-green = verte

holding-heights = { LENGTH($value) }

prompt-place_base = Posez votre base : { PIECE($piece) }.
prompt-place_piece = Posez { PIECE($piece) } sur la tour.
prompt-report_base = Posez votre base, { PIECE($piece) }, et donnez sa hauteur.
prompt-report_piece = Posez { PIECE($piece) }, puis dites si la tour tient.

label-stands = Elle tient
label-falls = Elle est tombée

cannot-stands = Une hauteur est un nombre entier de millimètres, de { $low } à { $high }.
cannot-falls = Ne citez que des tours qui étaient debout à portée, une fois chacune.

refusal-base_cannot_fall = Une base seule ne peut pas s’effondrer.
refusal-tower_built_on = La tour { $tower }, qui a reçu la pièce, doit figurer parmi les tours tombées.


option-tremor-label = Tremblement
option-tremor-help = Une petite erreur à chaque pose, pour qu’une visée parfaite ne rende pas la partie sans fin.
option-tremor-off = Aucun
option-tremor-steady = Léger
option-tremor-shaky = Fort
option-aids-label = Aides à la visée
option-aids-help = Montrent où la pièce en main touchera, son centre de gravité et la portée du tremblement.
option-nudging-label = Poussée latérale
option-nudging-help = La pièce en main peut être glissée de côté, et pousser des pièces déjà posées.
option-pieces-label = Pièces
option-pieces-help = Retirez des pièces, changez leur couleur ou ajoutez les vôtres.

count-pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
