bank-none-name = Sans haricots
bank-none-about = Ni achats, ni enchères, ni paris.

bank-beans-name = Haricots
bank-beans-about = Chacun commence avec des haricots, et la banque n’en manque jamais.
bank-beans-goal =
    { $beans_by_seat ->
        [true] Dans l’ordre des places, vous avez { AND($beans) } haricots au départ.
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
        [0] Vous commencez sans haricots.
       *[other] Vous avez { COUNT($beans, "beans") } au départ.
    }
beans-to-bid =
    { $has_new_beans ->
        [true] { beans-to-start }
       *[other]
            { $collapse_pay_each ->
                [0]
                    { $payments ->
                        [none] Vous avez { COUNT($beans, "beans") } pour toute la partie.
                       *[other] { beans-to-start }
                    }
               *[other] { beans-to-start }
            }
    }

## Settings

option-beans-label = Haricots
option-beans-help = Les haricots que chacun reçoit au départ.

## The log

paid = { SEAT($seat) } paie { COUNT($amount, "beans") } à la banque { WORD($why, "why") }.
gave = { SEAT($seat) } donne { COUNT($amount, "beans") } à { SEAT($other) } { WORD($why, "why") }.
received = { SEAT($seat) } reçoit { COUNT($amount, "beans") } { WORD($why, "why") }.
count-beans =
    { $count ->
        [one] { $count } haricot
       *[other] { $count } haricots
    }
holding-beans = { COUNT($value, "beans") }
