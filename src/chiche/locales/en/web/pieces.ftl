### Pieces as a sentence names them, with their articles.

# The articles below, as a regular expression. A piece's mark is drawn after its article.
articles = the\s

# Real wood is known only by its colour.
colour-white = the white piece
colour-red = the red piece
colour-green = the green piece

# A piece to which a user gave a name.
own = the “{ $name }” piece

## The standard pieces, by their English names.

name-arch = the arch
name-ball = the ball
name-beam = the beam
name-big-cube = the big cube
name-big-cuboid = the big cuboid
name-big-disc = the big disc
name-big-ring = the big ring
name-block = the block
name-blunt-cone = the blunt cone
name-bow-tie = the bow tie
name-brick = the brick
name-candle-holder = the candle holder
name-column = the column
name-cone = the cone
name-cork = the cork
name-cross = the cross
name-cube = the cube
name-cylinder = the cylinder
name-disc = the disc
name-doorknob = the doorknob
name-drum = the drum
name-egg = the egg
name-egg-cup = the egg cup
name-fir-tree = the fir tree
name-gate = the gate
name-half-ball = the half ball
name-half-round = the half round
name-hexagonal-prism = the hexagonal prism
name-keystone = the keystone
name-l-shape = the L shape
name-leaning-column = the leaning column
name-leaning-pillar = the leaning pillar
name-long-plank = the long plank
name-long-pole = the long pole
name-lozenge = the lozenge
name-napkin-ring = the napkin ring
name-pebble = the pebble
name-plank = the plank
name-pole = the pole
name-prism = the prism
name-quarter-round = the quarter round
name-rainbow = the rainbow
name-ramp = the ramp
name-rocker = the rocker
name-roly-poly = the roly-poly
name-roof = the roof
name-slat = the slat
name-small-l-shape = the small L shape
name-small-ball = the small ball
name-small-brick = the small brick
name-small-cube = the small cube
name-small-half-ball = the small half ball
name-square-pole = the square pole
name-square-tile = the square tile
name-stairs = the stairs
name-steep-ramp = the steep ramp
name-t-shape = the T shape
name-triangular-prism = the triangular prism
name-turned-piece = the turned piece
name-zigzag = the zigzag
