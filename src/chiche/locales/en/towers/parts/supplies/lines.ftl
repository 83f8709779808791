supply-lines-name = Lines
supply-lines-about = All the pieces wait in lines, and you take the head of one.
supply-lines-title-take = Take the head of a line
supply-lines-taking-take = The pieces wait in { $lines } lines. On your turn you must take the **front piece** of one, which frees the piece behind it.
supply-lines-detail-redeal =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $collapse ->
                [fine] { lines-dealt-again }
                [restart] { lines-dealt-again }
               *[other] { "" }
            }
    }
lines-dealt-again = When every line is empty, the fallen pieces in the bag make two new lines.
supply-lines-clause-run_out = the lines and the bag are all empty
supply-lines-clause-fallen = { into-the-bag }
supply-lines-wood-layout = Draw the pieces blind, and deal them in turn into { $lines } lines. The first of each line is its head.
supply-lines-notation-take =
    { $is_tower_picked ->
        [true] `take 2 on 1` builds the head of line 2 on tower 1, and `take 2 new` starts a tower with it.
       *[other] `take 2` takes the head of line 2.
    }
supply-lines-tip-take_on-last-one-line = { look-behind }
supply-lines-tip-take-last-one-line = { look-behind }
look-behind =
    Look at the piece behind the one you take: { $players ->
        [1] you
       *[other] the next player
    } may have to build it.

supply-draft-name = Drafted rows
supply-draft-about = Each player lays out a row of pieces, and anyone may build from any row.
supply-draft-goal =
    { $players ->
        [1] You lay out your pieces first, and must build them in that order.
       *[other] Each player lays out a row of pieces, but anyone may build from any row.
    }
supply-draft-title-draft = Draft a row
supply-draft-setup-draft =
    Pick **{ $row ->
        [one] { $row } piece
       *[other] { $row } pieces
    }** for your row, [one at a time and in turn. Your first pick is its front.]
supply-draft-title-take = Take from any row
supply-draft-taking-take = On your turn take the **front piece** of any row, yours or another player’s. That frees the piece behind it.
supply-draft-detail-rows = [Drafting stops early if no piece is left. The rows of players who are out stay in play.]
supply-draft-clause-run_out = all the rows run out
supply-draft-clause-fewer = **With fewer pieces**, draft until none is left, or agree on shorter rows.
supply-draft-wood-layout = { pieces-on-the-table }
supply-draft-notation-take = `draft w07` adds a piece to your row. `take 2` takes the front piece of row 2; row 1 is seat 0’s.
supply-draft-tip-draft-baukette-draft =
    { $has_cooperation ->
        [true] The front of a row is built first. Draft wide, flat pieces before tall ones.
       *[other] Your row is not yours to keep. Whoever takes a good piece from it frees the next, so hide traps behind gifts.
    }
supply-draft-tip-take-baukette-take =
    { $has_cooperation ->
        [true] { "" }
       *[other] When every front piece is bad, someone must free a good one. Try not to be that someone.
    }

## Settings

option-lines-label = Lines
option-lines-help = How many lines the pieces are first dealt into.
option-row-label = Pieces in a row
option-row-help = How many each player drafts.

## The log

took_for_tower = { SEAT($seat) } takes { PIECE($piece) } from line { $line }, for tower { $tower }.
founded = { SEAT($seat) } takes { PIECE($piece) } from line { $line } to start tower { $tower }.
redealt = The lines are empty. The fallen pieces ({ $count }) are dealt into two new ones.
drafted = { SEAT($seat) } drafts { PIECE($piece) }.
took_from_row = { SEAT($seat) } takes { PIECE($piece) } from the row of { SEAT($other) }.
took_from_line = { SEAT($seat) } takes { PIECE($piece) } from line { $line }.
place-line = line
place-row = row

## Prompts, labels and refusals

supply-lines-prompt-take = Take the head of any line.
supply-lines-label-take = Take from line { $arg0 }
supply-lines-cannot-take = Line { $arg0 } has no piece.
prompt-take_on = Take the head of a line: put it on a tower, or pay a bean to start a new one.
prompt-take_new = No tower stands: take the head of a line to start one, for free.
prompt-draft = Draft a piece for the back of your row.
label-take_on = Line { $arg0 } on tower { $arg1 }
label-take_new = Line { $arg0 } as a new tower ({ COUNT($founding_price, "beans") })
label-draft = Draft { PIECE($arg0) }
cannot-take_on = Name a line that has a piece and a tower that stands.
cannot-take_new = Line { $arg0 } has no piece.
cannot-draft = Someone has already drafted { PIECE($arg0) }.
supply-draft-prompt-take = Take the front piece of any row.
supply-draft-label-take = Take from row { $arg0 }
supply-draft-cannot-take = Row { $arg0 } has no piece.
