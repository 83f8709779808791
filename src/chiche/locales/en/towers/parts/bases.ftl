bases-first-piece-name = First piece as base
bases-first-piece-about = A tower stands on whatever piece comes first.
bases-first-piece-detail-base =
    { $has_own_towers ->
        [true]
            { $supply ->
                [open-or-hidden] The first piece that you win is your base.
               *[other] [Nobody starts with a base: the first piece you get is yours.]
            }
       *[other] The first piece of the game is the base of the first tower.
    }

bases-chosen-name = Chosen bases
bases-chosen-about = Each player picks a white piece as a base, before the first turn.
bases-chosen-detail-base =
    { $players ->
        [1] [Before the first turn, pick any white piece as your base.]
       *[other] [Before the first turn, from the last seat back to the first, each player picks any free white piece as a base.]
    }
bases-chosen-clause-colours = **With no colours**, any regular piece counts as white.
bases-chosen-notation-base = `base w07` chooses a base.
bases-chosen-tip-base-base = Everything will rest on this piece. Wide and flat is safer than tall.

bases-cuboid-name = The big cuboid as base
bases-cuboid-about = The first tower stands on the steadiest piece of the set.
bases-cuboid-detail-base = The game sets down the big cuboid as the base of the first tower.
bases-cuboid-wood-base = If your set has no big cuboid, start on its steadiest piece.

## The log

chose_base = { SEAT($seat) } chooses { PIECE($piece) } as a base.

## Prompts, labels and refusals

prompt-base = Choose a white piece as the base of your tower.
label-base = Start on { PIECE($arg0) }
cannot-base = You cannot start on { PIECE($arg0) }: choose a white piece that is still free.
