seat_left = { SEAT($seat) } s’absente. Les autres jouent à sa place, ou peuvent l’éliminer.
seat_offline = { SEAT($seat) } est hors ligne. Les autres jouent à sa place, ou peuvent l’éliminer.
stand_in_plays = Les autres jouent pour { SEAT($seat) }.
seat_put_out = { SEAT($seat) } n’est plus là, et les autres l’éliminent.
abstained = { SEAT($seat) } n’est pas là, et ne parie pas.
need_not_build = Il n’y a plus d’adversaire : { SEAT($seat) } n’a pas à poser sa pièce.
