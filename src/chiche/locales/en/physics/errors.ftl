error-needless_key = A { $shape } takes no { $key }.
error-needed_key = A { $shape } needs its { $key }.
error-short_size = The size of a { $shape } must be [{ $names }], not { $value }.
error-long_size = { error-short_size } A decimal comma makes two numbers of one: write 12.5, with a point.
error-total_curve = An outline may curve by { $limit } degrees in all.
error-crossed_outline = The outline crosses itself.
error-thin_outline = The outline is too thin to be made of wood.
error-crossed_axis = The outline of a turned piece cannot cross its axis, where x is 0.
error-side_curve = A side may curve by 1 to 340 degrees, either way.
error-intricate_outline = The outline is too intricate: over { $limit } convex parts.

error-intricate_set = The set is too intricate: over { NUMBER($limit) } points by piece { $piece }. Use fewer curves and turned hollows.
error-piece_values = Pieces are written with numbers, text, lists and tables.
error-piece_size = A piece measures from { $low } to { $high } mm each way.
error-in_piece = Piece { $piece }: { $cause }
error-unknown_piece = Unknown piece { $piece }. { $advice }
error-piece_name = A name is one line of 1 to { $limit } letters, not { $value }.

error-no_piece = A placement needs a "piece" of the set, or a "shape" and a "size".
error-piece_and_shape = Give either "piece" or "{ $key }", not both.
error-unknown_tremor = Unknown tremor { $tremor }. { $advice }

placement-misses-tower = The piece would miss the tower.
placement-base-not-clear = A base must stand clear of the other towers.
placement-no-room = There is no room for the piece there.
placement-out-of-reach = That is off the table.
placement-off-mat = A base must stay on its mat.
