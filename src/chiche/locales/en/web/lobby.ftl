### The home page, and the words that describe a game.

level = Level of the bots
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
no-gems = no gems
variant-of = Based on “{ $game }”.
by-author = By { $author }
fact = { $name }: { $value }
game-players = { $range } players
game-minutes = { $minutes } min
game-suggested = Try this

home-headline-first = Haggle for gems.
home-headline-second = Dare one more piece.
home-pitch = Basari and the wooden towers of Bausack, with friends or against bots. No account: send a link and play.
home-play-game = Play { $name }
home-towers = Build a tower
home-games = Choose a game
home-invent = Invent one
home-code = Type a code
home-people = How many are you?
home-play = Play now
home-play-label = Play now against bots: { $name }
home-set-up = With friends
home-set-up-label = With friends or house rules: { $name }

my-parties = Your parties
my-parties-alone = Only you so far
my-tables-unfinished = Your unfinished games
my-tables-finished = Your finished games
my-tables-waiting = Waiting for players
my-tables-playing = Continue
my-tables-over = Finished
my-tables-won = You won
my-tables-your-turn = Your turn
my-tables-stand-in = Take your seat back
my-tables-unread =
    { $count ->
        [one] { $count } new message
       *[other] { $count } new messages
    }
my-tables-left = { $time } left
my-tables-height = { $height } mm
my-tables-all = Show all { $count }

setup-players = Players
setup-physics = On screen

house-rules-usual = as usual
house-rules-changed = { $count } changed
house-rules-workshop = Open in the workshop
house-rules-load = Load a rules file
house-rules-loaded = Loaded “{ $name }”.
house-rules-reset = Back to the usual rules
