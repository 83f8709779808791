### What seats and gems are called inside a sentence.

seat = Seat { $number }

gems-R =
    { $count ->
        [one] { $count } red
       *[other] { $count } reds
    }
gems-Y =
    { $count ->
        [one] { $count } yellow
       *[other] { $count } yellows
    }
gems-G =
    { $count ->
        [one] { $count } green
       *[other] { $count } greens
    }
gems-B =
    { $count ->
        [one] { $count } blue
       *[other] { $count } blues
    }
