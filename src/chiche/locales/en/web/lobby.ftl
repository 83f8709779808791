### The home page and the set-up of a table.

bots-easy = Easy bot
bots-normal = Normal bot
bots-hard = Hard bot
bots-random = Random bot
your-name = Your name
guest = Guest
rules = Rules
house-rules = House rules
real-wood = Real wood
clock = Turn clock
yes = yes
no = no
own = custom
variant-of = Based on “{ $game }”.
by-author = By { $author }
fact = { $name }: { $value }

home-headline-first = Haggle for gems.
home-headline-second = Dare one more piece.
home-pitch = Basari and the wooden towers of Bausack, with friends or against bots. No account: send a link and play.
home-play-game = Play { $name }
home-towers = Build a tower
home-games = Choose a game
home-invent = Invent one
home-how = Play now against bots, or set up a table with friends, house rules or your own wooden set.
home-play = Play now
home-play-label = Play now against bots: { $name }
home-set-up = With friends
home-set-up-label = With friends or house rules: { $name }
home-players = { $range } players

my-tables-unfinished = Your unfinished games
my-tables-finished = Your finished games
my-tables-waiting = Waiting for players
my-tables-playing = Continue
my-tables-over = Finished
my-tables-won = You won
my-tables-all = Show all { $count }

setup-unknown = There is no such game
setup-who = Who plays?
setup-how = How?
setup-players = Players
setup-player = Player { $number }
setup-friend = A friend
setup-friend-help = Friends join by link or QR code, or share this device.
setup-pieces = Pieces
setup-physics = On screen
setup-physics-help = You place 3D pieces, and physics decides whether the tower stands.
setup-no-physics = Towers on screen are off, as the computer that runs this Chiche lacks their physics engine.
setup-wood-help = You build with your own blocks. Chiche keeps the beans, the bids and the secrets.
setup-wood-players = Next, add the others on this device, or invite them. Bots cannot play with real wood.
setup-wood-clock = When time runs out, the others answer for the player until they return.
setup-no-clock = None
setup-clock-help = When time runs out, a bot stands in until the player returns.
setup-open = Open the table
setup-start = Start the game

house-rules-usual = as usual
house-rules-changed = { $count } changed
house-rules-workshop = Open in the workshop
house-rules-load = Load a rules file
house-rules-loaded = Loaded “{ $name }”.
house-rules-reset = Back to the usual rules
