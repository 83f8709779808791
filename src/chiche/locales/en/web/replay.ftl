### Watching a game again.

open-title = Replay a game
open-help = A record is the small file that you can download at the end of any game. Drop one here to step through it and see its review.
open-choose = Choose a record file
open-opening = Opening…

viewer-replay = Review
viewer-to-move = Next to move: { $names }
viewer-menu = Menu
viewer-share = Share this replay
viewer-another = Open another record

controls = Replay controls
controls-first = First move
controls-back = Previous move
controls-play = Play
controls-pause = Pause
controls-next = Next move
controls-last = Last move
