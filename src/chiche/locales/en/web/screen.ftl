### The big screen: a TV or a laptop that shows a party to the whole room.

title = Big screen
pitch = Show the games on a TV or a laptop, while everyone plays on their phone. This screen takes no seat and shows no secret.
open = Open a new party
open-help = The first phone to join chooses the games.
code = Or show a party that is under way
full = Full screen

join = Join on your phone
first-is-host = The first to join chooses the games.
choosing = { $name } is choosing a game
considering = { $name } is looking at { $game }
more = and { $count } more
standings = Tonight’s score
join-code = Join: { $code }
gone = This party is over
