### The table beside real wood.

set-up = Setting up
story = What has happened, and what to do
print = Print the board and cards
undo = Undo the last entry
undo-short = Undo
tower-has =
    Tower { $number }: { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
paid-steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }, to { $colour ->
        [red] a red
       *[white] a white
    }

nothing-left = No piece left?
nothing-left-help = Chiche cannot see your pieces, so tell it when they run out. That may end the game.
smaller-ring = A smaller ring?
smaller-ring-help = Keep the same order of colours, and count the pieces in your ring.
ring-size = Pieces in the ring
ring-ready = Start with { $count } pieces

## The verdict

report = What happened?
stands = It stands
fell = It fell
others = Tower { $number } fell. Did it bring down others?
confirm = Confirm
back = Back

## Heights

height = Height of the tower
unit = Unit
example =
    { $unit ->
        [cm] Type its height, such as 12.5.
        [in] Type its height, such as 4 7/8.
       *[mm] Type its height, such as 125.
    }
reading = That is { $height }.
was = It was { $height }.
unlikely-high = { $height } seems too tall for this tower.
unlikely-low = { $height } seems too short for this tower.
out-of-range = A height is from { $low } to { $high }.
meant = I meant { $height }
keep = Keep { $height }
