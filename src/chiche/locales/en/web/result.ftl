### The end of a game.

you-win = You win!
wins = { $names } wins
share = { $names } share the win
together = { $names } win together
lost = Not this time: the height was not reached
height = Height reached: { $height }
fell = The tower fell: no score
given-up = Given up: no score
nobody = Nobody wins
rematch = Rematch
join = Join the rematch
watch = Watch the rematch
replay = Replay
record = Download the record
daily = Today’s results
