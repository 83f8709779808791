error-unknown_shape = Unknown shape { $shape }. { $advice }
error-needless_key = A { $shape } takes no { $key }.
error-needed_key = A { $shape } needs its { $key }.
error-corner_count = An outline is a list of 2 to { $limit } corners.
error-total_curve = An outline may curve by { $limit } degrees in all.
error-crossed_outline = The outline crosses itself.
error-thin_outline = The outline is too thin to be made of wood.
error-crossed_axis = The outline of a turned piece cannot cross its axis, where x is 0.
error-side_curve = A side may curve by 1 to 340 degrees, either way.
error-not_number = { $what } must be a number from { $low } to { $high }, not { $value }.
error-not_numbers = { $what } must be [{ $names }], not { $value }.
error-many_numbers = { error-not_numbers } A decimal comma makes two numbers of one: write 12.5, with a point.
error-quoted_number = { $what } must be a number: write { $number } without quotation marks.
error-quoted_comma = { $what } must be a number: write { $number } without quotation marks, and with a point for its decimal comma.
error-not_keys = { $what } must be a table of keys and values, not { $value }.
error-stray_key = Unknown key { $key }. { $advice }
error-intricate_outline = The outline is too intricate: over { $limit } convex parts.

error-intricate_set = The set is too intricate: over { NUMBER($limit) } points by piece { $piece }. Use fewer curves and turned hollows.
error-piece_values = Pieces are written with numbers, text, lists and tables.
error-piece_size = A piece measures from { $low } to { $high } mm each way.
error-in_piece = Piece { $piece }: { $cause }
error-unknown_piece = Unknown piece { $piece }. { $advice }
error-piece_name = A name is one line of 1 to { $limit } letters, not { $value }.

error-not_scene = A scene is a JSON object with "format" and "pieces".
error-no_format = The scene needs "format": { $format }.
error-scene_format = This release reads format { $format }, not { $value }.
error-no_placements = The scene needs "pieces", a list of at least one placement.
error-many_placements = The scene has more than the limit of { $limit } pieces.
error-no_position = It needs "at": [x, y].
error-no_shape = It needs a "piece" of the set, or a "shape" and a "size".
error-piece_and_shape = Give either "piece" or "{ $key }", not both.
error-unknown_tremor = Unknown tremor { $tremor }. { $advice }

field-size = The size of a { $shape }
field-corner = A corner
field-piece = A piece
field-placement = A placement
field-item = { $what }: { $name }

placement-misses-tower = The piece would miss the tower.
placement-base-not-clear = A base must stand clear of the other towers.
placement-no-room = There is no room for the piece there.
placement-out-of-reach = That is off the table.
placement-off-mat = A base must stay on its mat.
