workshop = L’atelier
pitch = Prenez un jeu, changez ses éléments et ses nombres. Demandez s’il est équitable, puis envoyez le lien.
mine = Mes variantes
start-game = Partir d’un jeu
start-example = Ou essayer l’une des nôtres
load = Charger le fichier d’une variante
delete = Supprimer
delete-named = Supprimer { $name }
delete-title = Supprimer cette variante ?
delete-help = « { $name } » quittera Mes variantes, sur tous vos appareils. Ses liens et ses tables marcheront toujours.
only-here = Une variante n’est que dans ce navigateur, car le serveur l’a refusée. { $why }
missing = Cette variante n’est pas l’une des vôtres
missing-why = Demandez à son auteur le lien que donne Partager.

first-name = { $name }, à ma façon
remix-name = { $name } (remix)
name = Nom
author = Auteur
about = En une phrase
starts-from = Point de départ : { $game }
keeping-kept = Enregistrée dans Mes variantes
keeping-full = Pas enregistrée : Mes variantes est plein, à { $limit } variantes ou 2 Mo. Supprimez-en une, ou gardez le lien de celle-ci.
keeping-forbidden = Pas enregistrée : ce navigateur l’interdit, ou manque de place. Gardez le lien ou le fichier.
view = Afficher
view-edit = Modifier
view-rules = Ses règles
no-rules = Les règles s’écriront dès que tout ira ensemble.
kind-usual = d’habitude
kind-misfits = Vous pouvez choisir un élément qui ne va pas encore, et changer l’autre ensuite.
seat = Place { $number }
by-seat = Selon la place
edit = Modifier
edit-named = Modifier : { $name }
reset-named = Revenir à l’habituel : { $name }
colour-R = Rouge
colour-Y = Jaune
colour-G = Vert
colour-B = Bleu
colour-all = Toutes
deck-size =
    { $count ->
        [one] { $count } carte dans le paquet
       *[other] { $count } cartes dans le paquet
    }
deck-money = { $count } M
deck-new = Nouvelle carte
deck-kind = Événement
deck-millions = Millions
deck-colour = Couleur
deck-add = L’ajouter au paquet

try = Essayer
share = Partager
share-help = Ce lien permet à chacun d’y jouer ou de la remanier. Il contient la variante telle qu’elle est : après un changement, renvoyez-en un.
share-long = Ce lien est long, et certaines messageries le couperont. Le fichier est plus sûr.
open-table = Ouvrir une table entre amis
download = Télécharger son fichier
remix = Remanier
keep = Garder
is-kept = Gardée

fair = Équitable ?
fair-title = Est-ce équitable ?
lab-waiting = On attend les robots…
lab-running = Parties jouées : { $games }
lab-stopped = Arrêté. Parties jouées : { $games }
lab-done = Terminé. Parties jouées : { $games }
lab-progress = Avancement
lab-stop = Arrêter
lab-again = Recommencer
lab-cut = La connexion a été perdue avant la fin.
lab-how = Ce sont des robots qui jouent, et des gens joueraient peut-être autrement. Entre parenthèses, la fourchette où se trouve sans doute le vrai chiffre. La place 1 est la première dans l’ordre du jeu.
verdict-good = Équitable
verdict-bad = Pas équitable
verdict-unsettled = Indécis
verdict-dumb = Une stratégie bête gagne
verdict-so-far = pour l’instant
