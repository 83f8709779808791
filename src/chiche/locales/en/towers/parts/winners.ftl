## The most beans

winner-most-beans-name = Most beans
winner-most-beans-about = The richest player wins, even one who is out.
winner-most-beans-goal =
    { $teams ->
        [none]
            { $ends_with_last_tower ->
                [true]
                    Hold the most beans when a single tower is left{ $collapse_forfeit ->
                        [true] { "" }
                       *[other] , even if yours has fallen
                    }.
               *[other] Hold the most beans at the end.
            }
       *[other] Be the team with the most beans at the end.
    }
winner-most-beans-detail-end =
    { $collapse ->
        [restart] { ends-with-the-pieces }
       *[other]
            { $teams ->
                [none] The game ends when a single player is still in, [or when { $run_out }].
               *[other] [The game also ends when { $run_out }.]
            } The beans of players who are out count too.
    }

## The last player in

winner-survivors-name = Last player in
winner-survivors-about = Outlast the others. If the pieces run out, all who are still in win.
winner-survivors-clash = nobody is ever out
winner-survivors-goal =
    { $collapse ->
        [loses]
            Whoever brings { $has_one_tower ->
                [true] the
               *[other] a
            } tower down loses{ $teams ->
                [none] { "" }
               *[other] , with their team
            }.
       *[other] { outlast-the-others }
    }
outlast-the-others =
    { $has_own_towers ->
        [true]
            { $teams ->
                [none] Keep your tower up longer than anyone else.
               *[other] Be the last team with a tower standing.
            }
       *[other]
            { $teams ->
                [none] Be the last player in.
               *[other] Be the last team with a player in.
            }
    }
winner-survivors-detail-end = [If { $run_out }, { $teams ->
        [none]
            { $players ->
                [2] you both win
               *[other] all those still in win
            }
       *[other] the team with the most players still in wins
    }.]

## The last or tallest tower

winner-tallest-name = Last or tallest tower
winner-tallest-about = The last tower wins or, if the game ends first, the tallest that stands.
winner-tallest-goal =
    { $has_stopping ->
        [true] { be-the-tallest }
       *[other]
            { $collapse ->
                [loses] { be-the-tallest }
                [restart] { be-the-tallest }
               *[other] { outlast-the-others }
            }
    }
be-the-tallest =
    { $teams ->
        [none] Have the tallest standing tower at the end.
       *[other] Be the team whose standing towers add up to the most at the end.
    }
winner-tallest-detail-end =
    { $supply ->
        [ring] { tallest-at-the-end }
        [open-or-hidden] { tallest-at-the-end }
       *[other] [{ tallest-at-the-end }]
    }
tallest-at-the-end =
    If { $run_out }, { $teams ->
        [none] the tallest standing tower wins
       *[other] the team whose standing towers add up to the most wins
    }.
winner-tallest-clause-ruler = { keep-a-ruler }

## Reds

winner-reds-name = Red pieces
winner-reds-about = The first to balance enough red pieces wins.
winner-reds-goal =
    Get { $reds ->
        [one] a red piece
       *[other] { $reds } red pieces
    } to stay on { $teams ->
        [none] your tower
       *[other] your team’s towers
    }{ $collapse ->
        [restart] { "" }
       *[other] , or { reds-or-outlast }
    }.
reds-or-outlast =
    { $players ->
        [2] make your rival’s tower fall first
       *[other]
            { $collapse ->
                [loses] have the most when a rival’s falls
               *[other] outlast all your rivals
            }
    }
winner-reds-title-reds = Reds win
winner-reds-settling-reds =
    As soon as **{ $reds ->
        [one] a red stands
       *[other] { $reds } reds stand
    }** on { $teams ->
        [none] your tower
       *[other] your team’s towers
    }, you win. { $supply ->
        [build-or-give] { given-reds }
        [have-or-refuse] { given-reds }
       *[other] { "" }
    }
given-reds = Reds that you were given count too.
winner-reds-detail-base =
    { $bases ->
        [first-piece] [Your base counts if it is red.]
       *[other] { "" }
    }
winner-reds-detail-end = [If { $run_out }, the most reds win.]
winner-reds-clause-colours = { sort-by-shape }
winner-reds-tip-auction-three-reds-pick = Reds need somewhere to sit. Win a wide, flat piece before you go after them.

## An empty hand

winner-empty-hand-name = First empty hand
winner-empty-hand-about = The first player to have no piece left in hand wins.
winner-empty-hand-clash = a hand that is refilled never empties
winner-empty-hand-goal =
    Be the first to have no piece left in your hand{ $teams ->
        [none] { "" }
       *[other] , and your team wins
    }.
winner-empty-hand-detail-end = [Your hand must be empty at the end of a turn, with you still in. If the game ends first, the fewest pieces win.]

## A height to reach

winner-target-name = A height to reach together
winner-target-about = All play together, or one alone, to build a tower of a given height.
winner-target-option-height-label = Height to reach (mm)
winner-target-option-height-help = Everyone wins as soon as a tower is this tall.
winner-target-goal =
    { $players ->
        [1] Build a tower { LENGTH($height) } tall, with no collapse.
       *[other] Play together to build a tower { LENGTH($height) } tall, with no collapse.
    }
winner-target-title-reach = Reach { LENGTH($height) }
winner-target-settling-reach =
    { $players ->
        [1] You win
       *[other] You all win
    } as soon as { $has_one_tower ->
        [true] the
       *[other] a
    } tower stands **{ LENGTH($height) }** tall or more, from the table to its very top.
winner-target-detail-end = The game is also lost if { $run_out }.
winner-target-clause-fall = , and the game is lost
winner-target-clause-ruler = { keep-a-ruler }

## The height kept

winner-height-name = As high as you dare
winner-height-about = All play together, or one alone. The tower’s height is the score, unless it falls.
winner-height-goal =
    { $players ->
        [1] Build as high as you dare, and stop before the tower falls.
       *[other] Build as high as you dare, alone or together, and stop before the tower falls.
    }
winner-height-title-stop = Stop while it stands
winner-height-settling-stop =
    Instead of playing your turn you may **stop**{ $players ->
        [1] { "" }
       *[other] , for everyone
    }. The tower’s **height is your score**, from the table to its very top.
winner-height-detail-end = You also keep the height if { $run_out }.
winner-height-detail-stop = [You cannot stop until a piece stands on the base, nor with a piece in hand.] A piece need not make the tower taller.
winner-height-clause-fall = , and you score nothing
winner-height-clause-ruler = { keep-a-ruler }
winner-height-notation-stop = `stop` ends the game, and keeps the height.
winner-height-tip-stop-climb-stop = The taller the tower, the more a collapse costs. When no piece looks safe, stop.
winner-height-tip-place-climb-place = Flip a piece onto its end to gain more height, if it still leaves a top to build on.

## Settings

option-reds-label = Reds to win
option-reds-help = Red pieces needed on your standing tower.

## The log

kept =
    { $height ->
        [0] The climb ends with no score.
       *[other] The climb ends at { LENGTH($height) }.
    }
richest_though_out = { SEAT($seat) } is out but has the most beans, and the beans of players who are out count too.
red_counts = Reds for { SEAT($seat) }: { $reds } of { $goal }.

## Refusals

refusal-only_a_base = Build a piece on the base before you stop.
