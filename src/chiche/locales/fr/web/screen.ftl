### Le grand écran : un téléviseur ou un portable qui montre la soirée à toute la pièce.

title = Grand écran
pitch = Montrez les parties sur un téléviseur ou un portable, pendant que chacun joue sur son téléphone. Cet écran ne prend pas de place et ne montre aucun secret.
open = Ouvrir une soirée
open-help = Le premier téléphone arrivé choisit les jeux.
code = Ou montrer une soirée en cours
full = Plein écran

join = Entrez avec votre téléphone
first-is-host = La première personne arrivée choisit les jeux.
choosing = { $name } choisit un jeu
considering = { $name } regarde { $game }
more = et { $count } de plus
standings = Le score de la soirée
join-code = Code : { $code }
gone = Cette soirée est terminée
