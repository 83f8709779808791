## Building

stands = { SEAT($seat) } pose { PIECE($piece) }. La tour tient, à { $height } mm.
falls = { SEAT($seat) } pose { PIECE($piece) }, et la tour s’effondre !
several_fall = { SEAT($seat) } pose { PIECE($piece) }, et les tours { AND($towers) } s’effondrent !
out = { SEAT($seat) } est hors jeu.

colour-white = blanche
colour-red = rouge
colour-green = verte

holding-heights = { $value } mm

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

expected-piece = { $value } n’est pas une pièce. Elles vont de w01 à w51, de r01 à r16 et de g01 à g03.


option-tremor-label = Tremblement
option-tremor-help = Une petite erreur à chaque pose, pour qu’une visée parfaite ne rende pas la partie sans fin.
option-tremor-off = Aucun
option-tremor-steady = Main sûre
option-tremor-shaky = Main tremblante
option-aids-label = Aides à la visée
option-aids-help = Montrent où la pièce en main touchera, son centre de gravité et la portée du tremblement.
option-nudging-label = Poussette
option-nudging-help = La pièce en main peut être glissée de côté, et pousser des pièces déjà posées.
option-pieces-label = Pièces
option-pieces-help = Retirez des pièces, changez leur couleur ou ajoutez les vôtres.
