seat_left = { SEAT($seat) } leaves. The others play that seat, or may put it out.
seat_offline = { SEAT($seat) } is offline. The others play that seat, or may put it out.
stand_in_plays = The others play for { SEAT($seat) }.
