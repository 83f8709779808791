supply-free-name = Free choice
supply-free-about = The whole set is laid out, and you take any piece.
supply-free-title-pick = Pick any piece
supply-free-taking-pick =
    The whole set is laid out, and everything is free. Take one that you can place, and { $has_cooperation ->
        [true] that can be built on
       *[other]
            { $has_own_towers ->
                [true] that you can build on later
               *[other] that nobody can build on
            }
    }.
supply-free-clause-fallen = go back among the others
supply-free-wood-layout = { pieces-on-the-table }
supply-free-notation-pick = `pick w07` takes a piece.

supply-bag-name = Blind draw
supply-bag-about = Draw a piece from the bag without looking, and build it.
supply-bag-goal = You never know which piece comes next.
supply-bag-title-draw = Draw blind
supply-bag-taking-draw = On your turn take a piece from the bag, **without looking**. Whatever comes out, you must build it.
supply-bag-clause-run_out = the bag is empty
supply-bag-clause-fallen = { into-the-bag }
supply-bag-wood-layout = { pieces-in-the-bag } Take the first piece that you touch: fingers know an egg from a brick.
supply-bag-notation-draw = `draw` takes a piece from the bag.

## The log

picked = { SEAT($seat) } picks { PIECE($piece) }.
drew = { SEAT($seat) } draws { PIECE($piece) } from the bag.

## Prompts, labels and refusals

prompt-draw = Draw a piece from the bag, and build it.
label-draw = Draw a piece
prompt-pick = Pick a piece to build.
label-pick = Build { PIECE($arg0) }
cannot-pick = { PIECE($arg0) } is not one of the pieces that you can pick.
