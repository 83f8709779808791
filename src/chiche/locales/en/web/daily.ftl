### The tower of the day.

title = Tower of the day
pitch = Everyone gets the same pieces, and one try. Build as high as you dare.
rules = Stop while it stands: a tower that falls scores nothing. There are no hints.
rules-link = Read the rules
name = Your name
name-help = Today’s other players will see it, with your height and your replay.
start = Start my one try
resume = Go on with my try
finish-earlier = Finish the tower of { $day }
next-today = Next tower: today at { $time }
next-tomorrow = Next tower: tomorrow at { $time }
streak = { $streak }-day streak

## The result

last-tower = Your last tower, { $day }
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
no-picture = The picture could not be made. Reload the page to try again.
text = Your result, as text
share-text = Share result
share-picture = Share picture
copy-text = Copy result
copied = Copied
save-picture = Save picture
share-help = The text gives nothing away. The picture shows your pieces.

## The board

best-today = Today’s best
best-then = The best of that day
nameless = No name
bot = Hard bot
bot-building = Still building…
replay = Watch the replay: { $name }
