## Building

stands = { SEAT($seat) } builds { PIECE($piece) }. The tower stands at { LENGTH($height) }.
falls = { SEAT($seat) } builds { PIECE($piece) }, and the tower collapses!
several_fall = { SEAT($seat) } builds { PIECE($piece) }, and towers { AND($towers) } collapse!
out = { SEAT($seat) } is out.

out_wins_with_team = { SEAT($seat) } is out, but wins with their team.
colour-white = white
colour-red = red
colour-green = green

holding-heights = { LENGTH($value) }

prompt-place_base = Set { PIECE($piece) } down as the base.
prompt-place_piece = Place { PIECE($piece) } on the tower.
prompt-report_base = Set { PIECE($piece) } down as the base, and give its height.
prompt-report_piece = Build { PIECE($piece) }, then say whether the tower stands.

label-stands = It stands
label-falls = It fell

cannot-stands = A height is a whole number of millimetres, from { $low } to { $high }.
cannot-falls = Name only towers that were standing within reach, each once.

refusal-base_cannot_fall = A base cannot collapse while it is alone.
refusal-tower_built_on = The towers that fell must include tower { $tower }, the one built on.


option-tremor-label = Hand tremor
option-tremor-help = A small error in each placement, so that perfect aim does not make the game endless.
option-tremor-off = Off
option-tremor-steady = Slight
option-tremor-shaky = Strong
option-aids-label = Aiming aids
option-aids-help = Show where the piece in hand will touch, its centre of weight and how far the tremor can move it.
option-nudging-label = Nudging
option-nudging-help = The piece in hand may be slid in sideways, and may push pieces that are already built.
option-pieces-label = Pieces
option-pieces-help = Take pieces out, change their colour or add your own.

count-pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
