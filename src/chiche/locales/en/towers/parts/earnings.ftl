## Income

income-none-name = No income
income-none-about = Towers earn nothing.

income-height-name = Income by height
income-height-about = After each round, the taller your tower, the more beans it pays.
income-height-goal = A tall tower earns more.
income-height-title-earn = Earn beans for height
income-height-settling-earn = { $round }, each player still in gets **1 bean, plus 1 for each full { LENGTH($step) }** of their tower.
income-height-clause-ruler = { keep-a-ruler }

## Relief

relief-none-name = No help
relief-none-about = A player with no beans gets no help.

relief-broke-name = Beans for broke players
relief-broke-about = A player who starts a turn with no beans gets a few from the bank.
relief-broke-option-beans-label = Beans given
relief-broke-option-beans-help = What the bank gives to a player who starts a turn with none.
relief-broke-goal = If you start a turn with no beans, the bank gives you { $beans }.

## The prize

prize-none-name = No prize
prize-none-about = The last tower earns nothing more.

prize-last-tower-name = Prize for the last tower
prize-last-tower-about = The owner of the last tower gets beans from every other player.
prize-last-tower-clash = no tower is ever the last
prize-last-tower-option-beans-label = Prize paid by each player
prize-last-tower-option-beans-help = What each of the others gives to the owner of the last tower.
prize-last-tower-detail-prize =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            If a single player is still in at the end, they get { $beans ->
                [1] a bean from every other player who has one
               *[other] { $beans } beans from every other player, or as many as each has
            }.
    }

## Settings

option-income_step-label = Income step (mm)
option-income_step-help = Your income grows by one bean each time your tower gains this much height.

## The log

income = Income for { SEAT($seat) }: 1 + { $bonus } for { LENGTH($height) } = { COUNT($amount, "beans") }.
why-relief = from the bank, having run out
why-last_tower = for the last tower standing
