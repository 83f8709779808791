refused-no_retry_with_wood = This game’s towers were not built on screen, so they cannot be set up again.
refused-no_such_seat = This game’s seats are numbered from 0 to { $last }.
refused-no_such_move = This game can be played again from its start, or from any move up to number { $last }.
