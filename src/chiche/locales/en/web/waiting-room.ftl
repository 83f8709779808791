### A table before its game starts.

missing =
    { $count ->
        [one] Waiting for { $count } more player
       *[other] Waiting for { $count } more players
    }
starts = The game starts when every seat is taken. Seats are drawn by lot.
starts-wood = Join in the order in which you sit round the table. When every seat is taken, a lot says who begins.
invited = There is a seat for you
sit = Sit down
free = Free seat
you = you
offline = offline
remove = Free the seat of { $name }
level = Level of the bots
add-bot = Add a bot
fill = Start with bots
another = Another player on this device
their-name = Their name
invite = Invite your friends
invite-help = They need only the link: no account, nothing to install.
