box-no_colour = { $piece } is not a piece’s id, such as w07 or r17. To add a piece by that name, give its colour: white, red or green.
box-absent = There is no { $piece } in the standard box to take out.
box-too_many = A box holds at most { $limit } pieces, and 99 of one colour.
box-no_cuboid = This game starts on the big cuboid, which has been taken out of the box.
box-too_few =
    The box has too few { $colour ->
        [white] white pieces
        [red] red pieces
        [green] green pieces
       *[any] pieces
    }: this game needs { $needed } for so many players, and the box has { $held }.
box-not_dealt = The deal has { $piece }, which is not a piece of this box.
box-no_actions = { $piece } is not one of the 70 standard pieces, so it has no place among the actions and observations.
expected-piece = { $value } is not a piece. The standard ones are w01 to w51, r01 to r16 and g01 to g03.
