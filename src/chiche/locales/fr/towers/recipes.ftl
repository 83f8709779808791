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
error-unseen_wood = Les robots n’ont pas de mains, et ne voient pas le vrai bois.

## Parts that do not fit

fit-part = « { $name } » ({ $role } : { $kind })
fit-needs = { $part } demande { $need }, ce que { $other } ne donne pas : pour { $other_role }, choisissez { OR($kinds) }, ou bien changez { $role }.
fit-needs_unknown = { $part } demande { $need }, ce qu’aucun élément installé ne donne.
fit-clashes = { $part } ne va pas avec { $other }, car { $why } : changez { $role } ou { $other_role }.
fit-clash = leurs règles se contredisent
fit-no_count = Aucun nombre de joueurs ne convient à la fois à { $role } et à { $other_role }, qui se joue à { OR($counts) } : changez l’un des deux.
fit-counts = Ces éléments se jouent à { OR($counts) }.
bets-dare-clash = on pourrait s’arrêter pour échapper aux paris
supply-groups-clash = qui s’arrête laisserait son lot sur la table
collapse-fine-clash = avec les haricots de la banque, personne ne serait jamais hors jeu
teams-alternate-clash = tout le monde joue ensemble

fit-need-beans = des haricots
fit-need-own-towers = une tour par personne
fit-need-shared-table = des tours qui ne sont à personne
fit-need-one-tower = une seule tour pour tous
fit-need-numbered-pieces = des pièces numérotées
fit-need-returned-pieces = que les pièces tombées reviennent
fit-need-survival = un vainqueur encore en jeu
fit-need-counted-collapses = une fin que les chutes rapprochent

## The parts by name

bank-none-name = Sans haricots
bank-beans-name = Haricots
bases-first-piece-name = La première pièce pour base
bases-chosen-name = Bases choisies
bases-cuboid-name = Le grand pavé pour base
towers-own-name = Chacun sa tour
towers-rising-name = Tours qui doivent monter
towers-shared-name = Une tour pour tous
towers-several-name = Tours à personne
relief-none-name = Sans secours
relief-broke-name = Secours aux fauchés
supply-row-name = Rangée payante
supply-slots-name = Rangée gratuite
supply-ring-name = Cercle et dé
supply-free-name = Choix libre
supply-bag-name = Tirage à l’aveugle
supply-groups-name = Partage et choix
supply-lines-name = Files
supply-draft-name = Rangées réservées
supply-open-or-hidden-name = Enchères ouvertes ou cachées
supply-auction-name = Enchères
supply-have-or-refuse-name = Enchères pour avoir ou refuser
supply-build-or-give-name = Enchères pour poser ou donner
bets-none-name = Sans paris
bets-dare-name = Paris secrets
collapse-out-name = Le propriétaire est hors jeu
collapse-loses-name = Qui la fait tomber perd
collapse-restart-name = Une nouvelle tour commence
collapse-fine-name = Un haricot par tour tombée
income-none-name = Sans revenu
income-height-name = Revenu selon la hauteur
prize-none-name = Sans prime
prize-last-tower-name = Prime à la dernière tour
teams-none-name = Sans équipes
teams-alternate-name = Équipes
winner-most-beans-name = Le plus de haricots
winner-tallest-name = La dernière tour, ou la plus haute
winner-survivors-name = Le dernier en jeu
winner-points-name = Des points pour les chutes
winner-reds-name = Les pièces rouges
winner-target-name = Une hauteur à atteindre ensemble
