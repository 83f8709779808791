## Reading a recipe

recipe-not_tables = Une recette est une table qui en contient une par élément, et non { $value }.
recipe-not_a_table = [{ $role }] doit être une table avec un « kind », et non { $value }.
recipe-no_parts = Seuls les jeux de tours sont faits d’éléments, et { $game } n’en est pas un.
recipe-missing_part = Il manque à la recette [{ $role }], qu’il faut à tout jeu de tours.
recipe-unknown_part = Il n’y a pas d’élément { $role } dans une recette. { $advice }
recipe-unknown_kind = Il n’y a pas de sorte { $kind } pour [{ $role }]. { $advice }
recipe-unknown_setting = Il n’y a pas de réglage { $name } dans [{ $role }] de sorte « { $kind } ». { $advice }
recipe-setting = Réglage « { $name } » dans [{ $role }] : { $cause }
recipe-two_values = « { $name } » dans [{ $role }] et l’option « { $option } » sont un même réglage, avec deux valeurs. Gardez-en une.
error-unseen_wood = Les robots ne peuvent pas jouer avec du vrai bois.

## Parts that do not fit

fit-part = « { $name } » ({ $role } : { $kind })
fit-needs = { $part } demande { $need }, ce que { $other } ne donne pas : pour { $other_role }, choisissez { OR($kinds) }, ou bien changez { $role }.
fit-needs_unknown = { $part } demande { $need }, ce qu’aucun élément installé ne donne.
fit-clashes = { $part } ne va pas avec { $other }, car { $why } : changez { $role } ou { $other_role }.
fit-same_move = { $role } et { $other_role } ont tous deux le coup « { $move } » : changez l’un des deux.
fit-clash = leurs règles se contredisent
fit-no_count = Aucun nombre de joueurs ne convient à la fois à { $role } et à { $other_role }, qui se joue à { OR($counts) } : changez l’un des deux.
fit-counts = Ces éléments se jouent à { OR($counts) }.

fit-need-beans = des haricots
fit-need-own-towers = une tour par personne
fit-need-shared-table = des tours communes
fit-need-one-tower = une seule tour pour tous
fit-need-numbered-pieces = des pièces numérotées
fit-need-returned-pieces = que les pièces tombées reviennent
fit-need-survival = un vainqueur encore en jeu
fit-need-refusals = des pièces que l’on se passe
fit-need-hands = des pièces en main
fit-need-ending = une autre fin que le manque de pièces
