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

news = What has just happened
all-news = Show all
earlier = Before this, you were told:

nothing-left = No piece left?
correct-title = Correct the table
correct-help = Chiche cannot see your pieces. Say what is really there, even if you noticed late. This may end the game.
correct-height-help = Give the height that the tower had when it was last measured. Any income and the result are corrected too.
pieces = Pieces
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
