length-none-name = No limit
length-none-about = The game goes on until it is won, or the pieces run out.

length-rounds-name = A set number of rounds
length-rounds-about = The game ends when everyone has had so many turns.
length-rounds-goal = The game lasts { COUNT($rounds, "rounds") } at most.
length-rounds-detail-end =
    In a round, everyone who still builds has a turn. [After the last one, { $income ->
        [none] { "" }
       *[other] and its income,
    } the game ends as if the pieces had run out.]

## Settings

option-rounds-label = Rounds
option-rounds-help = How many turns each player has at most.

## The log

next_round = Round { $round } begins.
last_round = The last round begins.
count-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
