refused-puzzles_off = Puzzles are off here: their physics engine, rapier3d, is not installed or not built for this kind of computer.
refused-no_puzzle = There is no such puzzle.
refused-no_stage = There is no such stage: the number of steps so far is { $steps }.
refused-not_offered = That piece cannot be taken now.
refused-not_solved = The puzzle is not solved yet.
refused-no_fall = That is not the number of the last placement that fell.
