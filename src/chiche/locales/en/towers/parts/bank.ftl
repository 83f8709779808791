bank-none-name = No beans
bank-none-about = Nothing is bought, bid or bet.

bank-beans-name = Beans
bank-beans-about = Each player starts with some beans, and the bank never runs out.
bank-beans-goal =
    { $beans_by_seat ->
        [true] In seat order, you start with { AND($beans) } beans.
       *[other]
            { $supply ->
                [auction] [{ beans-to-bid }]
                [build-or-give] [{ beans-to-bid }]
                [have-or-refuse] { beans-to-bid }
               *[other] { beans-to-start }
            }
    }
beans-to-start =
    { $beans ->
        [0] You start with no beans.
       *[other] You start with { COUNT($beans, "beans") }.
    }
beans-to-bid =
    { $has_new_beans ->
        [true] { beans-to-start }
       *[other]
            { $collapse_pay_each ->
                [0]
                    { $payments ->
                        [none] You have { COUNT($beans, "beans") } for the whole game.
                       *[other] { beans-to-start }
                    }
               *[other] { beans-to-start }
            }
    }

## Settings

option-beans-label = Beans
option-beans-help = What each player starts with.

## The log

paid = { SEAT($seat) } pays { COUNT($amount, "beans") } to the bank { WORD($why, "why") }.
gave = { SEAT($seat) } gives { COUNT($amount, "beans") } to { SEAT($other) } { WORD($why, "why") }.
received = { SEAT($seat) } gets { COUNT($amount, "beans") } { WORD($why, "why") }.
count-beans =
    { $count ->
        [one] { $count } bean
       *[other] { $count } beans
    }
holding-beans = { COUNT($value, "beans") }
