### The list of puzzles, and playing one.

title = Puzzles
about = Stack the given pieces to reach a goal, with no hand tremor. The puzzles start easy and get harder.
progress = { $solved } of { $all } solved
begin = Start: { $title }
go-on = Go on: { $title }
heading = { $number }. { $title }
is-solved = Solved
is-next = Next
missing = There is no such puzzle.

all = All puzzles
take-back = Take back
start-again = Start again
tip = Tip
rules = Use every piece. None of them may touch the table.
hint = Show me the next piece
hint-help = If what you have built is in the way, some of it is taken back.
hint-asked = Working it out…
hint-shown = Here is one way. Let go, or try your own.
mute = Turn the sound off
unmute = Turn the sound on
offline = Connection lost. Reconnecting…
no-webgl = This browser has no WebGL 2, so build from the view from above.

tray = Pieces to put on, in any order
tray-in-order = Pieces to put on, in this order
any-order = In any order
in-order = In this order
fell = It fell. Nothing is lost: try another way.
too-high = That is above the ceiling. Take it back.
missed = It stands, but the goal is not met.
take-back-last = Take back the last piece
solved = Solved!
all-solved = All solved!
next = Next puzzle
play-a-game = Play a game

mark-height = Up to { $length }
mark-ceiling = Nothing above { $length }
mark-left = Out to { $length } left of the middle
mark-right = Out to { $length } right of the middle
mark-star = The star, { $length } up
mark-with = { $mark } ({ $piece })
mark-met = Met:
mark-missed = Not met:

## The coach of the first three puzzles. $pointer is `finger` or `mouse`.

coach-drag =
    { $pointer ->
        [mouse] Drag on the table to slide the brick to the right.
       *[finger] Drag a finger to the right: the brick follows.
    }
coach-further = Slide it until the line turns green. Keep the yellow dot over the blue patch.
coach-let-go = Green! If the yellow dot is over the blue patch, press “Let go”.
coach-turn = Use “Turn” until the plank lies across both cubes.
coach-bridge = It rests on both cubes. Press “Let go”.
coach-flip = With “Flip”, choose the side on which the brick stands tallest.
coach-centre = Stand it tall with “Flip”, and slide it under the star.
coach-look =
    { $pointer ->
        [mouse] Look behind the wall: drag with the right button, or press the button that is lit.
       *[finger] Look behind the wall: drag with two fingers, or press the button that is lit.
    }
coach-plan = Drag on the view from above to bring your cube over the small one.
coach-fine = The arrows move it half a millimetre at a time. Edge it towards the star.
