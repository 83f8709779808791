### The review of a finished game, on the page of its replay.

working = Looking at every decision…
cut = The review was interrupted.
ask-again = Ask again
commentary = Comment on this position
next = Next
see-mistake = See the costliest
see-fall = See why it fell
see-turn = See the turning points

## The graph

measure-win = Chance to win
measure-score = Expected height
move = Move
move-of = Move { $number } of { $last }
move-number = move { $number }

## Moments

title-mistake = Mistake
title-fall = Why it fell
title-turn = Turning point
title-luck = Luck
loss = cost { $loss }
played = Played
better = Better

## The summary

summary = Summary
whose = Whose decisions
luck = Luck
falls = Collapses
turns = Turning points
incomes = Where the money came from
in-millions = In millions
total = Total
how = The figures are the hard bot’s estimates. A decision is judged by what its player could know, never by how it turned out.
how-rough = The graph of this game is only a rough guide.

## Playing again

retry = Try it again
retry-help =
    { $move ->
        [0] Play again from the start.
       *[other] Play on from move { $move }.
    } Whatever was secret or still to come is drawn afresh. This is practice, so it counts for nothing.
retry-seat = Play in the place of
retry-bots = Against
same-bots = The same bots
retry-start = Play on
