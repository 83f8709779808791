## Reading a recipe

recipe-not_tables = A recipe is a table with one table for each part, not { $value }.
recipe-not_a_table = [{ $role }] must be a table with a kind, not { $value }.
recipe-no_parts = Only tower games are made of parts, and { $game } is not one.
recipe-missing_part = The recipe has no [{ $role }], which every tower game needs.
recipe-unknown_part = There is no part { $role } in a recipe. { $advice }
recipe-unknown_kind = There is no kind { $kind } of [{ $role }]. { $advice }
recipe-unknown_setting = There is no setting { $name } in [{ $role }] of kind “{ $kind }”. { $advice }
recipe-setting = Setting '{ $name }' of [{ $role }]: { $cause }
recipe-two_values = '{ $name }' in [{ $role }] and the option '{ $option }' are one setting, with two values. Keep one.
error-unseen_wood = Bots cannot play with real wood.

## Parts that do not fit

fit-part = “{ $name }” ({ $role }: { $kind })
fit-needs = { $part } needs { $need }, which { $other } does not give: for { $other_role }, choose { OR($kinds) }, or else change { $role }.
fit-needs_unknown = { $part } needs { $need }, which no installed part gives.
fit-clashes = { $part } cannot go with { $other }, as { $why }: change { $role } or { $other_role }.
fit-same_move = { $role } and { $other_role } both have the move “{ $move }”: change one of them.
fit-clash = their rules disagree
fit-no_count = No number of players suits both { $role } and { $other_role }, which is for { OR($counts) }: change one of them.
fit-counts = These parts are for { OR($counts) } players.

fit-need-beans = beans
fit-need-own-towers = a tower for each player
fit-need-shared-table = shared towers
fit-need-one-tower = a single tower for all
fit-need-numbered-pieces = numbered pieces
fit-need-returned-pieces = fallen pieces that come back
fit-need-survival = a winner who is still in
fit-need-refusals = pieces that are passed on
fit-need-hands = hands of pieces
fit-need-ending = another end than the pieces running out
