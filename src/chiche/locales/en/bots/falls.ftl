### Why a tower fell, in reviews and puzzles: a sentence on the joint, the cause and the rescue.

fall-joint-outside = It gave way { $place }: { $weight } was { LENGTH($overhang) } outside its support.
fall-joint-edge = It gave way { $place }: { $weight } was on the very edge of its support.
fall-joint-inside = It gave way { $place }: { $weight } was over its support, but the wood slid, rolled or was pushed.
fall-between = where { PIECE($piece) } lay on { PIECES($under) }
fall-on_table = where { PIECE($piece) } lay on the table
fall-weight =
    { $count ->
        [one] that piece’s centre of weight
       *[other] the centre of weight of the { $count } pieces from there up ({ $mass } g)
    }

fall-cause-spot = It was a bad spot.
fall-cause-shaky_spot = It was a bad spot: the piece falls from there even with no tremor.
fall-cause-tremor =
    The tremor did it: the piece stands exactly where it was aimed, and { $falls ->
        [0] it stood in all { $tries } more tries with the tremor.
       *[other] it fell in { $falls } of { $tries } more tries with the tremor.
    }
fall-cause-doomed = No placement was found in which { PIECE($piece) } stands, so the tower was probably doomed already.
fall-cause-doomed_to_stay_low = No placement was found in which { PIECE($piece) } stands and adds height, so the tower was probably doomed already.

fall-shifted = Moved by { LENGTH($distance) }
fall-replaced = Placed another way
fall-no_steadier = No steadier placement was found.
fall-rescue = { $how }, the piece stands.
fall-rescue_with_tremor =
    { $stands ->
        [0] { $how }, it stands, but only with no tremor.
       *[other] { $how }, it stood in { $stands } of { $tries } tries.
    }
