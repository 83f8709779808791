seat_left = { SEAT($seat) } leaves. The others play that seat, or may put it out.
seat_offline = { SEAT($seat) } is offline. The others play that seat, or may put it out.
stand_in_plays = The others play for { SEAT($seat) }.
seat_put_out = { SEAT($seat) } has gone, and the others put that seat out of the game.
abstained = { SEAT($seat) } is away, and makes no bet.
need_not_build = No rival is left, so { SEAT($seat) } does not have to build.
