supply-row-name = Priced row
supply-row-about = The first piece of a row is free, and each one that you skip costs two beans.
supply-row-goal =
    { $slots ->
        [1] { "" }
       *[other] Good pieces cost beans, and beans pile up on unwanted ones.
    }
supply-row-title-take = Take a piece from the row
supply-row-taking-take =
    { $slots ->
        [1] The row has a single piece, which is free: take it.
       *[other] The first of the { $slots } pieces is free. Each piece you skip costs **2 beans**: one for { $payee }, one left on that piece. Whoever takes a piece gets the beans on it.
    }
supply-row-detail-price =
    { $slots ->
        [1] { "" }
       *[other] [You must have the whole price before you pick up the beans on your piece.]
    }
supply-row-detail-refill =
    { $slots ->
        [1] A new piece from the bag takes its place.
       *[other] The pieces behind slide forward with their beans, and a new one from the bag comes last.
    }
supply-row-clause-run_out = the bag and the row are both empty
supply-row-clause-fallen = { into-the-bag }
supply-row-wood-layout = { pieces-in-the-bag } Draw { $slots } into a row, and agree which end is the front.
supply-row-notation-take = `take 3` takes the piece in slot 3.
supply-row-tip-take-market-price =
    { $winner ->
        [most-beans]
            Beans are the score. A piece is worth paying for only if it { $income ->
                [height] keeps you in, or lifts you past the next { LENGTH($income_step) }
               *[other] saves you from a collapse
            }.
       *[other] Take the free piece while you can place it, and keep your beans for when you cannot.
    }
supply-row-tip-take-market-cash-in =
    { $winner ->
        [most-beans]
            { $collapse_forfeit ->
                [false] Ugly pieces gather beans. Even if your tower falls, you win if you have the most beans.
               *[other] { "" }
            }
       *[other] { "" }
    }

supply-slots-name = Free row
supply-slots-about = Take any piece from a short row, for free.
supply-slots-title-take = Take a piece from the row
supply-slots-taking-take =
    { $bets ->
        [dare]
            { $players ->
                [1] { take-any-slot }
               *[other] { "" }
            }
       *[other] { take-any-slot }
    }
take-any-slot = On your turn take **any piece** of the row, for free. Those that you leave stay where they are.
supply-slots-detail-refill = The row has a piece for each player still in, and all are free. [A new piece from the bag goes where the old one was.]
supply-slots-clause-run_out = the bag has no piece to refill the row
supply-slots-clause-fallen = { into-the-bag }
supply-slots-wood-layout = { pieces-in-the-bag } Draw one for each player into a row, and number the places.
supply-slots-notation-take = `take 2` takes the piece in slot 2.

supply-few-name = A few to choose from
supply-few-about = Take one of a few pieces, for free, until a set number have been drawn.
supply-few-title-take = Choose a piece
supply-few-taking-take =
    { $choices ->
        [1] Take the piece on offer, and a new one comes from the bag.
       *[other] Take **any of the { $choices } pieces** on offer, and a new one from the bag takes its place. Those that you leave stay.
    } { $draws ->
        [1] Only one is ever drawn.
       *[other] Only { $draws } are drawn in all.
    }
supply-few-detail-refill = The new piece is drawn once yours is built. After the last draw, the row shrinks until it is empty.
supply-few-clause-run_out = the row is empty
supply-few-clause-fallen = { into-the-bag }
supply-few-wood-layout = { pieces-in-the-bag } Draw the row, and number its places. The phone counts the draws.
supply-few-notation-take = `take 2` takes the piece in slot 2.
supply-few-tip-take-climb-take =
    { $choices ->
        [1] { "" }
       *[other] Start with wide, flat pieces. The awkward ones will clog the row, so leave a ledge for them.
    }

## Settings

option-choices-label = Pieces on offer
option-choices-help = How many you choose from at each turn.
option-draws-label = Pieces in all
option-draws-help = How many come out of the bag in a game.
option-slots-label = Pieces in the row
option-slots-help = A longer row gives more choice, at a price.

## The log

took = { SEAT($seat) } takes { PIECE($piece) } from slot { $slot }.
seeded = { SEAT($seat) } leaves { COUNT($amount, "beans") }, one on each piece passed over.
place-slot = slot
why-skipping = for the pieces passed over
why-found = from the piece

## Prompts, labels and refusals

prompt-take = Take a piece from the row to build.
label-take = Take slot { $arg0 }
cannot-take = There is no slot { $arg0 }: { $high ->
        [1] the row has only slot 1
       *[other] the row goes from 1 to { $high }
    }.
refusal-too_dear = Slot { $slot } costs { COUNT($price, "beans") }, two for each piece before it, and you have { $beans }.
supply-few-prompt-take =
    { $may_stop ->
        [true] Choose a piece to build, or stop and keep the height.
       *[other] Choose a piece to build.
    }
supply-row-prompt-take = Take a piece from the row. The first is free, and each one you skip costs two beans.
supply-row-label-take = Take { PIECE($piece) } ({ COUNT($price, "beans") })
