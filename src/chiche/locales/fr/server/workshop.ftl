role-supply = Choix des pièces
role-bets = Paris
role-winner = Qui gagne
role-towers = Tours
role-collapse = Quand une tour tombe
role-teams = Équipes
role-bank = Monnaie
role-income = Revenu
role-bases = Bases
role-relief = Aide aux joueurs ruinés
role-prize = Prime
role-passing = Passer la pièce
role-payments = Où vont les paiements
role-length = Durée
role-empty = Aucun

misfit-needs = « { $part } » demande { $need }, ce que « { $other } » ne donne pas.
misfit-clashes = « { $part } » ne va pas avec « { $other } », car { $why }.
misfit-players = Aucun nombre de joueurs ne convient à la fois à « { $part } » et à « { $other } ».
mistake = { $label } : { $cause }

refused-broken_link = Ce lien est abîmé ou incomplet. Redemandez-le, ou demandez le fichier de la variante.
refused-too_many_studies = Votre adresse a atteint sa limite d’analyses et de tests d’équité simultanés ({ $limit }). Arrêtez-en un, ou attendez.
refused-too_many_studies_an_hour = Votre adresse a atteint sa limite d’analyses et de tests d’équité par heure ({ $limit }). Réessayez dans quelques minutes.
refused-lab_full = Le serveur a atteint sa limite d’analyses et de tests d’équité simultanés ({ $limit }). Réessayez dans une minute.
