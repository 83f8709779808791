seat = seat
and = and
or = or
nobody = nobody
no_gems = nothing
waiting = The game is not over: it waits for { SEATS($seats) }.
won = { SEATS($seats) } wins.
shared_win = { SEATS($seats) } share the win.
no_winner = Nobody wins.
win_forfeited = Having conceded, { SEATS($seats) } cannot win.
seat_left = { SEAT($seat) } leaves, and a bot takes over.
seat_timed_out = { SEAT($seat) } runs out of time.
took_over = { SEAT($seat) } takes over from a bot.
day_added = { SEAT($seat) } gives { SEAT($other) } one more day.
seat_offline = { SEAT($seat) } is offline, and a bot takes over.
seat_returned = { SEAT($seat) } is back.
seat_conceded = { SEAT($seat) } concedes.
stand_in_plays = A bot plays for { SEAT($seat) }.

prompt-any = Your move.
label-any = { $move }
cannot-any = “{ $move }” is not one of your choices.

refusal-over = The game is over.
refusal-no_seat = There is no seat { $seat }: the seats go from 0 to { $last }.
refusal-not_your_turn = It is not your move: the game is waiting for { SEATS($seats) }.
refusal-not_now = You cannot play “{ $move }” now. { $prompt }

advice-nearest = Did you mean '{ $word }'?
advice-choices = Choose from: { $words }.
advice-none = There are none to choose from.

expected-number = { $value } is not a whole number from { $low } to { $high }.
expected-numbers = { $value } is not a list of { $count } numbers.
expected-choice = { $value } is not one of its values. { $advice }
expected-switch = { $value } is neither true nor false.
expected-per_seat = a list needs one value for each of the { $players } seats, and { $value } does not have that.
expected-kind = { $value } is not { $kind }.
expected-table = { $value } is not a table of names and values.

kind-text = a text
kind-whole_number = a whole number
kind-number = a number from { $low } to { $high }, with a point for any decimals
kind-numbers = a list of { $count } numbers, with a point for any decimals
kind-list = a list
kind-limited_list = a list of { $low } to { $high } items
kind-table = a table of names and values

place-key = '{ $key }'
place-inner_key = { $outer }, '{ $key }'
place-item = { $outer }, item { $number }

error-absence_after = An absence cannot come after move { $value }. Give a number from 0 to { $moves }, and list them in order.
error-absence_after_end = An absence comes after the end of the game.
error-has_conceded = { SEAT($seat) } has conceded, and can neither return nor leave again.
error-unreadable = Cannot read { $path }: { $cause }.
error-too_large = The file is larger than the limit of { $limit } bytes.
error-not_text = This file is not UTF-8 text. Save it as UTF-8.
error-empty = The file is empty.
error-syntax =
    This is not valid { $syntax } at line { $line }, column { $column }: { $cause }.
    { $excerpt }
error-special_character =
    { $error }
    This line has the special character { $name }. Outside a text, type only straight quotes ("), plain spaces and plain signs.
error-long_number = A number has too many digits.
error-too_deep = Lists and tables are nested deeper than the limit of { $limit }.
error-not_finite = This is not valid JSON: { $value } is not a number.
error-key_twice = The key { $key } is written twice.
error-in_place = In { $place }: { $cause }
error-unknown_key = There is no key { $key }. { $advice }
error-missing_key = The key '{ $key }' is missing.
error-no_format = The file needs "format": { $format }.
error-format = The format is { $value }, and this version of Chiche reads format { $known }.
error-many_moves = There are more moves than the limit of { $limit }.
error-names = 'names' must have one text for each seat, of at most { $limit } characters.
error-move_line = { $move } is not a move. Write the seat, a space and the words, as in '0 take 3'.
error-long_move = The move is longer than the limit of { $limit } characters.
error-move_shape = Cannot read the move { $move }. Write it as: { $shapes }.
error-unknown_move = There is no move { $move } in this game. { $advice }
error-in_move = Move { $number }: { $cause }
error-on_line = Line { $line }: { $cause }
error-unknown_game = There is no game { $game }. { $advice }
error-broken_game = The game { $game } is installed but cannot be loaded: { $cause }
error-no_position = The game { $game } cannot be handed to a bot in another process. Such a bot can play it from its view.
error-broken_part = The part { $kind } is installed but cannot be loaded: { $cause }
error-players = { $game } is for { OR($counts) } players, not { $players }.
error-option = Option '{ $name }': { $cause }
error-unknown_option = There is no option { $name } in this game. { $advice }
error-unknown_referee = There is no referee { $referee }. { $advice }
error-deal = In the deal's '{ $name }': { $cause }
error-deal_list = The deal's '{ $name }' must be a list of at most { $limit } items.
error-die = The deal has a roll of { $number }, but this die has { $sides } sides.
error-many_values = There are more values than the limit of { $limit }.
error-long_text = '{ $key }' is longer than the limit of { $limit } characters.
error-many_keys = There are more keys than the limit of { $limit }.
error-decimal_comma = { $value } seems to have a decimal comma. Write { $point } with a point or, for two numbers, put a space after the comma.
error-many_lists = There are more lists and tables than the limit of { $limit }.
error-no_physics = Towers on screen are off: their physics engine, rapier3d, is not installed or not built for this kind of computer. Basari and real wood work.
