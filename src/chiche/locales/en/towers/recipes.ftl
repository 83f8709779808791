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
error-unseen_wood = Bots have no hands, and cannot see real wood.

## Parts that do not fit

fit-part = “{ $name }” ({ $role }: { $kind })
fit-needs = { $part } needs { $need }, which { $other } does not give: for { $other_role }, choose { OR($kinds) }, or else change { $role }.
fit-needs_unknown = { $part } needs { $need }, which no installed part gives.
fit-clashes = { $part } cannot go with { $other }, as { $why }: change { $role } or { $other_role }.
fit-clash = their rules disagree
fit-no_count = No number of players suits both { $role } and { $other_role }, which is for { OR($counts) }: change one of them.
fit-counts = These parts are for { OR($counts) } players.
bets-dare-clash = a builder could stop to dodge the bets
supply-groups-clash = a player who stops would leave their group unbuilt
collapse-fine-clash = with new beans from the bank nobody need ever be out
teams-alternate-clash = all play together

fit-need-beans = beans
fit-need-own-towers = a tower for each player
fit-need-shared-table = towers that belong to nobody
fit-need-one-tower = a single tower for all
fit-need-numbered-pieces = numbered pieces
fit-need-returned-pieces = fallen pieces that come back
fit-need-survival = a winner who is still in
fit-need-counted-collapses = an end that collapses bring nearer

## The parts by name

bank-none-name = No beans
bank-beans-name = Beans
bases-first-piece-name = First piece as base
bases-chosen-name = Chosen bases
bases-cuboid-name = The big cuboid as base
towers-own-name = A tower each
towers-rising-name = Towers that must rise
towers-shared-name = One tower for all
towers-several-name = Towers of nobody
relief-none-name = No relief
relief-broke-name = Relief for the broke
supply-row-name = Priced row
supply-slots-name = Free row
supply-ring-name = Ring and die
supply-free-name = Free choice
supply-bag-name = Blind draw
supply-groups-name = Split and choose
supply-lines-name = Lines
supply-draft-name = Drafted rows
supply-open-or-hidden-name = Open or hidden auction
supply-auction-name = Auction
supply-have-or-refuse-name = Auction to have or refuse
supply-build-or-give-name = Auction to build or give
bets-none-name = No bets
bets-dare-name = Secret bets
collapse-out-name = The owner is out
collapse-loses-name = Who topples it loses
collapse-restart-name = A new tower starts
collapse-fine-name = A bean for each fallen tower
income-none-name = No income
income-height-name = Income by height
prize-none-name = No prize
prize-last-tower-name = Prize for the last tower
teams-none-name = No teams
teams-alternate-name = Teams
winner-most-beans-name = Most beans
winner-tallest-name = Last or tallest tower
winner-survivors-name = Last player in
winner-points-name = Points for collapses
winner-reds-name = Red pieces
winner-target-name = A height to reach together
