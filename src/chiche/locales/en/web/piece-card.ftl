### The card that shows a piece before it is taken.

close = Close
free = Free
price =
    { $price ->
        [one] { $price } bean
       *[other] { $price } beans
    }
steps =
    { $steps ->
        [one] for { $steps } step
       *[other] for { $steps } steps
    }
bonus = and comes with { $beans }
purse = You have { $purse }.
