supply-free-name = Free choice
supply-free-about = The whole set is laid out, and you take any piece.
supply-free-title-pick = Pick any piece
supply-free-taking-pick =
    { $passing ->
        [paid] The whole set is laid out. Take any piece, to build it or to pass it on.
       *[other]
            The whole set is laid out, and everything is free. Take one that you can place, and { $has_cooperation ->
                [true] that can be built on
               *[other]
                    { $has_own_towers ->
                        [true] that you can build on later
                       *[other] that nobody can build on
                    }
            }.
    }
supply-free-clause-fallen = go back among the others
supply-free-wood-layout = { pieces-on-the-table }
supply-free-notation-pick = `pick w07` takes a piece.

supply-bag-name = Blind draw
supply-bag-about = Draw a piece from the bag without looking, and build it.
supply-bag-goal = You never know which piece comes next.
supply-bag-title-draw = Draw blind
supply-bag-taking-draw =
    On your turn take a piece from the bag, **without looking**. { $passing ->
        [none] Whatever comes out, you must build it.
       *[other] { "" }
    }
supply-bag-clause-run_out = the bag is empty
supply-bag-clause-fallen = { into-the-bag }
supply-bag-wood-layout = { pieces-in-the-bag } Take the first piece that you touch: feeling around would tell you its shape.
supply-bag-notation-draw = `draw` takes a piece from the bag.

## The log

picked = { SEAT($seat) } picks { PIECE($piece) }.
drew = { SEAT($seat) } draws { PIECE($piece) } from the bag.

## Prompts, labels and refusals

prompt-draw = Draw a piece from the bag, and build it.
label-draw = Draw a piece
prompt-pick = Pick a piece to build.
label-pick = Build { PIECE($arg0) }
cannot-pick = You cannot pick { PIECE($arg0) }: that piece is not one of your choices.
