### The tower of the day.

title = Tower of the day
pitch = Everyone gets the same pieces, and one try. Build as high as you dare.
rules = Stop while it stands: a tower that falls scores nothing. There are no hints.
rules-link = Read the rules
name = Your name
name-help = Today’s other players will see it, with your height and your finished tower.
start = Start my one try
resume = Go on with my try
finish-earlier = Finish the tower of { $day }
next-today = Next tower: today at { $time }
next-tomorrow = Next tower: tomorrow at { $time }
streak = { $streak }-day streak

## The result

last-tower = Your tower of { $day }
fell = It fell
fell-at = It fell at { $height } mm
given-up = Given up
rank =
    { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }st of { $players }
        [two] { $rank }nd of { $players }
        [few] { $rank }rd of { $players }
       *[other] { $rank }th of { $players }
    }
bot-reached = Hard bot: { $height } mm
bot-fell = The hard bot’s tower fell
picture = A picture of your tower
text = Your result, as text
share-text = Share result
copy-text = Copy result
copied = Copied
share-help = The text gives nothing away. The picture shows your pieces.

## The board

best-today = Today’s best
best-then = The best of that day
nameless = No name
bot = Hard bot
bot-building = Still building…
replay = Watch the replay: { $name }
see-tower = See the tower: { $name }
tower-of = The tower built by { $name }
replay-later = You can watch its replay when the day is over.

## Past days

past = Past towers
past-help = Play them as often as you like, with hints. They count for no rank, best or streak.
past-play = Play
past-play-day = Play the tower of { $day }
past-finish = Finish my try
past-more = Earlier days
