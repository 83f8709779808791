open-title = Revoir une partie
open-help = À la fin de chaque partie, vous pouvez la télécharger dans un petit fichier. Déposez-en un ici pour la revoir coup par coup, avec son analyse.
open-choose = Choisir un fichier
open-opening = Ouverture…

viewer-replay = Analyse
viewer-to-move = À jouer : { $names }
viewer-menu = Menu
viewer-share = Partager cette partie
viewer-another = Ouvrir une autre partie

controls = Commandes de lecture
controls-first = Premier coup
controls-back = Coup précédent
controls-play = Lecture
controls-pause = Pause
controls-next = Coup suivant
controls-last = Dernier coup
