level = Niveau des robots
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
no-gems = aucune pierre
variant-of = D’après « { $game } ».
by-author = Par { $author }
fact = { $name } : { $value }
game-players = { $range } joueurs
game-minutes = { $minutes } min
game-suggested = À essayer

home-headline-first = Marchandez vos pierres.
home-headline-second = Osez une pièce de plus.
home-pitch = Basari et les tours en bois de Bausack, entre amis ou contre des robots. Pas de compte : un lien suffit.
home-play-game = Jouer à { $name }
home-towers = Bâtir une tour
home-games = Choisissez un jeu
home-invent = Inventer
home-code = Tapez un code
home-people = Combien êtes-vous ?
home-play = Jouer
home-play-label = Jouer contre des robots : { $name }
home-set-up = Entre amis
home-set-up-label = Entre amis ou avec des règles maison : { $name }

my-parties = Vos soirées
my-parties-alone = Vous seulement, pour l’instant
my-tables-unfinished = Vos parties en cours
my-tables-finished = Vos parties terminées
my-tables-waiting = On attend des joueurs
my-tables-playing = Reprendre
my-tables-over = Terminée
my-tables-won = Gagnée
my-tables-your-turn = À vous de jouer
my-tables-stand-in = Reprenez votre place
my-tables-unread =
    { $count ->
        [one] { $count } nouveau message
       *[other] { $count } nouveaux messages
    }
my-tables-left = encore { $time }
my-tables-height = { $height } mm
my-tables-all = Tout voir ({ $count })

setup-players = Joueurs
setup-physics = À l’écran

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
