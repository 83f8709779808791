supply-ring-name = Ring and die
supply-ring-about = Roll the die, or pay, to move a pawn round a ring of pieces.
supply-ring-goal = A pawn goes round a ring of pieces, and you build the one where it stops.
supply-ring-title-roll = Roll the die…
supply-ring-taking-roll =
    The pawn moves clockwise as many pieces as the die shows. { $red_bonus ->
        [0] { "" }
       *[other] If that lands you on an awkward red, you get **{ COUNT($red_bonus, "beans") }** for your trouble.
    }
supply-ring-title-pay = …or pay to choose
supply-ring-taking-pay =
    Instead of rolling, pay **1 bean a step** and stop where you like. { $red_bonus ->
        [0] { "" }
       *[other] A red that you paid for earns nothing.
    }
supply-ring-detail-ring = The ring has 32 pieces: a red and three whites, eight times over. The pawn starts at the first red.
supply-ring-detail-steps = The pawn skips the gaps left by pieces already taken. [You cannot pay for more steps than there are pieces left.]
supply-ring-detail-players = { ruled-player-counts }
supply-ring-clause-run_out = the ring runs out
supply-ring-clause-fewer = **With fewer pieces**, make a smaller ring in the same order.
supply-ring-clause-colours = { sort-by-shape }
supply-ring-wood-layout = Draw the ring’s pieces at random. Anything will do for the pawn, and the phone rolls the die.
supply-ring-notation-move = `roll` rolls the die, and `pay 2` pays for two steps.
supply-ring-tip-roll-circle-roll = Look at the next six pieces. Roll while you could place any of them, and keep your beans for later.

## Settings

option-red_bonus-label = Red bonus
option-red_bonus-help = Beans for rolling onto a red piece.

## The log

rolled = { SEAT($seat) } rolls a { $roll }.
landed = The pawn moves { COUNT($steps, "steps") } and stops at { PIECE($piece) }.
count-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
why-red_bonus = for rolling onto a red
why-steps = to move the pawn

## Prompts, labels and refusals

prompt-roll = Roll the die, or pay one bean a step to choose your piece.
label-roll = Roll the die
label-pay = Pay for { COUNT($arg0, "steps") }
cannot-pay = A step costs one bean, and you cannot take more steps than there are pieces left. You have { COUNT($beans, "beans") }.
