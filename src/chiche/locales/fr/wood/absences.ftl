seat_left = { SEAT($seat) } s’absente. Les autres jouent à sa place, ou peuvent l’éliminer.
seat_offline = { SEAT($seat) } est hors ligne. Les autres jouent à sa place, ou peuvent l’éliminer.
stand_in_plays = Les autres jouent pour { SEAT($seat) }.
