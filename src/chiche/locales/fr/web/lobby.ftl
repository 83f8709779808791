bots-easy = Robot facile
bots-normal = Robot normal
bots-hard = Robot fort
bots-random = Robot aléatoire
your-name = Votre nom
guest = Invité
rules = Règles
house-rules = Règles maison
real-wood = Vrai bois
clock = Temps par coup
yes = oui
no = non
own = sur mesure
variant-of = D’après « { $game } ».
by-author = Par { $author }
fact = { $name } : { $value }

home-headline-first = Marchandez vos pierres.
home-headline-second = Osez une pièce de plus.
home-pitch = Basari et les tours en bois de Bausack, entre amis ou contre des robots. Pas de compte : un lien suffit.
home-play-game = Jouer à { $name }
home-towers = Bâtir une tour
home-games = Choisissez un jeu
home-invent = Inventer
home-how = Jouez tout de suite contre des robots, ou préparez une table : amis, règles maison, vraies pièces en bois.
home-play = Jouer
home-play-label = Jouer contre des robots : { $name }
home-set-up = Entre amis
home-set-up-label = Entre amis ou avec des règles maison : { $name }
home-players = { $range } joueurs

my-tables-unfinished = Vos parties en cours
my-tables-finished = Vos parties terminées
my-tables-waiting = On attend des joueurs
my-tables-playing = Reprendre
my-tables-over = Terminée
my-tables-won = Gagnée
my-tables-your-turn = À vous de jouer
my-tables-left = encore { $time }
my-tables-height = { $height } mm
my-tables-all = Voir les { $count }

setup-unknown = Ce jeu n’existe pas
setup-who = Qui joue ?
setup-how = Comment ?
setup-players = Joueurs
setup-player = Joueur { $number }
setup-friend = Un ami
setup-friend-help = Vos amis arrivent par un lien ou un code QR, ou partagent cet appareil.
setup-pieces = Pièces
setup-physics = À l’écran
setup-physics-help = Vous posez des pièces en 3D, et la physique décide si la tour tient.
setup-no-physics = Les tours à l’écran sont désactivées : l’ordinateur qui fait tourner ce Chiche n’a pas leur moteur physique.
setup-wood-help = Vous bâtissez avec vos propres pièces. Chiche tient les haricots, les enchères et les secrets.
setup-wood-players = Vous ajouterez ensuite les autres sur cet appareil, ou les inviterez. Les robots ne jouent pas avec du vrai bois.
setup-wood-clock = Le temps écoulé, les autres répondent pour le joueur jusqu’à son retour.
setup-no-clock = Libre
setup-clock-help = Le temps écoulé, un robot remplace le joueur jusqu’à son retour.
setup-pace = Rythme
setup-live = En direct
setup-by-day = Au fil des jours
setup-days-help = Chacun joue quand il peut. Personne n’est remplacé par un robot avant la fin de son temps.
setup-open = Ouvrir la table
setup-start = Commencer la partie

house-rules-usual = habituelles
house-rules-changed =
    { $count ->
        [one] { $count } modifiée
       *[other] { $count } modifiées
    }
house-rules-workshop = Ouvrir dans l’atelier
house-rules-load = Charger un fichier de règles
house-rules-loaded = « { $name } » est chargé.
house-rules-reset = Revenir aux règles habituelles
