### The home page's card. It has a file of its own, which keeps the first page light.

title = Puzzles
line =
    { $solved ->
        [0] 30 stacking puzzles.
       *[other] { $solved } solved. Try the next.
    }
