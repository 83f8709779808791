role-supply = Choix des pièces
role-bets = Paris
role-winner = Qui gagne
role-towers = Tours
role-collapse = Quand une tour tombe
role-teams = Équipes
role-bank = Monnaie
role-income = Revenu
role-bases = Bases
role-relief = Secours
role-prize = Prime
role-empty = Aucun

misfit-needs = « { $part } » demande { $need }, ce que « { $other } » ne donne pas.
misfit-clashes = « { $part } » ne va pas avec « { $other } », car { $why }.
misfit-players = Aucun nombre de joueurs ne convient à la fois à « { $part } » et à « { $other } ».
mistake = { $label } : { $cause }

refused-broken_link = Ce lien est abîmé ou incomplet. Redemandez-le, ou demandez le fichier de la variante.
refused-too_many_studies = Votre adresse a déjà { $limit } variantes au labo, ce qui est la limite. Arrêtez-en une, ou attendez.
refused-too_many_studies_an_hour = Votre adresse a utilisé le labo { $limit } fois en une heure, ce qui est la limite. Réessayez dans quelques minutes.
refused-lab_full = Le labo a déjà { $limit } variantes à étudier, ce qui est la limite. Réessayez dans une minute.
