## A race for points

winner-points-name = Race for points
winner-points-about = The first to enough points wins. They come from rivals’ collapses, or from pieces built.
winner-points-option-piece-label = Points for a piece
winner-points-option-piece-help = Scored by its builder for each piece that stands.
winner-points-option-red-label = Extra points for a red
winner-points-option-red-help = Also scored when that piece is red.
winner-points-option-last_safe-label = Points for a rival’s collapse
winner-points-option-last_safe-help = Scored at each collapse by the last rival who built safely.
winner-points-option-collapse_cost-label = Points lost for a collapse
winner-points-option-collapse_cost-help = Lost by whoever topples a tower. A score may go below zero.
winner-points-goal =
    Be the first { $teams ->
        [none] { "" }
       *[other] team
    } to { COUNT($points, "points") }. { $last_safe ->
        [0] { "" }
       *[other]
            You score when the next builder brings { $has_one_tower ->
                [true] the
               *[other] a
            } tower down.
    }
winner-points-title-score =
    { $last_safe ->
        [0] Score points
       *[other] Score when it falls
    }
winner-points-settling-score =
    { $last_safe ->
        [0] { "" }
       *[other]
            The **last rival who built safely** gets { points-for-last-safe }{ $collapse ->
                [restart] , and a new tower starts. Nobody is ever out.
               *[other] . Players who are out are passed over.
            }
    } { points-in-play }
winner-points-detail-end = [If { $run_out }, the most points win.] { $collapse ->
        [restart] { "" }
       *[other]
            The last { $teams ->
                [none] player
               *[other] team
            } in wins, whatever the points.
    }
winner-points-clause-colours = { colours-for-points }
winner-points-tip-pick-babel-pick =
    { $last_safe ->
        [0] { "" }
       *[other] You score only if the next player topples the tower. Leave a tower that cannot take even one more piece.
    }

## The most points

winner-most-points-name = Most points
winner-most-points-about = Pieces, collapses, height and beans can all score, and the most points at the end win.
winner-most-points-option-piece-label = { winner-points-option-piece-label }
winner-most-points-option-piece-help = { winner-points-option-piece-help }
winner-most-points-option-red-label = { winner-points-option-red-label }
winner-most-points-option-red-help = { winner-points-option-red-help }
winner-most-points-option-last_safe-label = { winner-points-option-last_safe-label }
winner-most-points-option-last_safe-help = { winner-points-option-last_safe-help }
winner-most-points-option-collapse_cost-label = { winner-points-option-collapse_cost-label }
winner-most-points-option-collapse_cost-help = { winner-points-option-collapse_cost-help }
winner-most-points-option-tallest-label = Points for the tallest towers
winner-most-points-option-tallest-help = Scored at the end by the tallest tower, the second and the third.
winner-most-points-option-step-label = Height for a point (mm)
winner-most-points-option-step-help = At the end, a tower scores a point for each full step of this height. With 0, it does not.
winner-most-points-option-bean-label = Points for a bean
winner-most-points-option-bean-help = Scored at the end for each bean that a player holds.
winner-most-points-goal =
    { $teams ->
        [none] Have the most points at the end.
       *[other] Be the team with the most points at the end.
    }
winner-most-points-title-score = Score points
winner-most-points-settling-score =
    { points-in-play } { $last_safe ->
        [0] { "" }
       *[other] At a collapse, the **last rival who built safely** gets { points-for-last-safe }.
    } { $has_places ->
        [true] At the end, the three tallest towers score **{ AND($tallest) }**.
       *[false] { "" }
    } { $step ->
        [0] { "" }
       *[other] At the end, your tower scores **a point for each full { LENGTH($step) }**.
    } { $bean ->
        [0] { "" }
       *[other] At the end, each of your beans scores **{ COUNT($bean, "points") }**.
    }
winner-most-points-detail-places =
    { $has_places ->
        [true] [Towers of equal height all score for the better place, and the places after it are skipped. A player with no tower scores nothing for height.]
       *[false] { "" }
    }
winner-most-points-detail-end =
    { $collapse ->
        [restart] { ends-with-the-pieces }
       *[other] [The game ends when a single side is still in, or when { $run_out }. The points of players who are out count too.]
    }
winner-most-points-clause-colours = { colours-for-points }
winner-most-points-clause-ruler =
    { $scores_height ->
        [true] { keep-a-ruler }
       *[false] { "" }
    }

## Sentences that both share

points-in-play =
    { $piece ->
        [0] { "" }
       *[other] Each piece that you make stand scores **{ COUNT($piece, "points") }**.
    } { $red ->
        [0] { "" }
       *[other] Each red piece that you make stand earns a bonus of **{ COUNT($red, "points") }**.
    } { $collapse_cost ->
        [0] { "" }
       *[other] A collapse **costs you { COUNT($collapse_cost, "points") }**, [even if that takes you below zero].
    }
points-for-last-safe =
    { $last_safe ->
        [one] a point
       *[other] { $last_safe } points
    }
colours-for-points =
    { $red ->
        [0] { rules-clause-colours }
       *[other] { sort-by-shape }
    }

## Settings

option-points-label = Points to win
option-points-help = The first to score this many wins.

## The log

scored = { SEAT($seat) } built safely last, and scores: { $points } of { $goal }.
points_won = { SEAT($seat) } scores { COUNT($amount, "points") } { WORD($why, "for") }.
points_lost = { SEAT($seat) } loses { COUNT($amount, "points") }.
most_points_though_out = { SEAT($seat) } is out but has the most points, and the points of players who are out count too.
for-piece = for the piece
for-red_piece = for the red piece
for-last_safe = for building safely last
for-first_place = for the tallest tower
for-second_place = for the second tallest tower
for-third_place = for the third tallest tower
for-height = for the height of their tower
for-beans = for their beans
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
holding-points = { COUNT($value, "points") }
