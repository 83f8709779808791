### A party on a phone: opening it, joining it, choosing a game, and going on to the next.

title = Games evening
no-game = There is no such game
gone = There is no party here
gone-why = The link may be cut short, or the party was left for so long that it has been cleared away.

new-help = Friends join once, by a link or a code, and follow you from game to game.
new-open = Invite
new-continue = Carry on with { $names }
new-another = Open another party

join-title = { $name } invites you to play
join = Join
join-removed = The host has removed you from this party.
join-screen = Use this device as the big screen
namesake-title = Are you { $name }?
namesake-help = Someone called { $name } has joined before, on another device. If that is you, your place and your points move to this one.
namesake-yes = Yes, that’s me
namesake-no = No, someone else

invite = Invite friends
big-screen = Big screen

people = Who is here
people-count =
    { $count ->
        [1] Only you so far
       *[other] { $count } people
    }
door-close = Close the door
door-open = Open the door
another = Another player on this device
their-name = Their name
note-you = you
note-host = host
note-away = away
note-removed = removed
note-sits-out = sitting out

member-sit-out = Sit out the next games
member-play = Play again
member-rename = Change the name
member-name = Name
member-save = Save
member-earlier = Move up in the order of play
member-host = Make host
member-leave = Leave the party
member-remove = Remove from the party
member-remove-help = { $name } will concede any game in play, and keep the points won so far.
member-readmit = Let back in

host-chooses = { $name } is choosing a game
host-considers = { $name } has this in mind
you-follow = You’re in. The game will start here by itself.
first-game = First game
next-game = Next game
other-game = Another game
all-games = Other games and variants
variants = Variants
needs-bots =
    { $count ->
        [one] with { $count } bot
       *[other] with { $count } bots
    }
some-wait =
    { $count ->
        [one] { $count } sits out
       *[other] { $count } sit out
    }

players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
bots = Bots
more-players = More players
seat-away = Keep a seat for those who are away: { $names }
no-seat-for = No seat this time for { $names }, who will be seated first next time.
wood-help = With real wood you build with your own blocks, and Chiche keeps the beans, the bids and the secrets. Turns follow the list of people.
wood-clock = With real wood, the others answer for them.
clock-and-pace = Clock and pace
no-clock = no clock
wait-for-friends =
    { $count ->
        [one] Wait for { $count } friend
       *[other] Wait for { $count } friends
    }
starts-by-itself =
    { $count ->
        [one] The game starts by itself when { $count } more person has joined. You may close this page.
       *[other] The game starts by itself when { $count } more people have joined. You may close this page.
    }
stop-waiting = Stop waiting
start = Start
start-on-screen = Start on screen
start-with-bots =
    { $count ->
        [one] Start with { $count } bot
       *[other] Start with { $count } bots
    }
setup-no-physics = Towers on screen are off, as the computer that runs this Chiche lacks their physics engine.
setup-no-clock = None
setup-clock-help = When time runs out, a bot stands in until the player returns.
setup-pace = Pace
setup-live = All together
setup-by-day = By the day
setup-days-help = Players move when they can. Nobody loses their seat to a bot before their time is up.

you-wait = You are in line for the next game.
they-wait = In line for the next game: { $names }.
take-over = Take over from { $name }
change-game = Play something else
change-game-help = The game in play goes on until you start another. It then scores nothing.
tonight = Tonight
host-is-next = { $name } picks the next game.
same-again = Same again

score = Tonight’s score
won = { $names }: +{ $points }
bot-won = A bot won
end-evening = End the evening
one-more = One more game
new-evening = New evening
link-lasts = Keep the link: it opens your next evening too, and this one stays with its replays.
earlier = Earlier evenings
earlier-more = Show older ones
