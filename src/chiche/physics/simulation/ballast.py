"""Extra inertia, without extra weight, for a block that lies still under a great load.

The engine's contacts are springs, and only as stiff as the blocks that they join are heavy. A light
block under a tall load gives like rubber, so the tower leans, creeps and falls. Inertia stiffens
the springs, and changes no balance of forces.
"""

from collections.abc import Sequence

from chiche.physics.pieces.blocks import Block
from chiche.physics.simulation.statics import AMPLE_MARGIN, Joint, Load
from chiche.physics.simulation.supports import TABLE

# A block has the inertia of at least this share of its load. More would make a tower slow to tip.
_SHARE = 0.5
# A block that has moved this many millimetres is not lying still, and needs its true inertia.
MOST_MOVE = 0.5


def find_ballast(
    blocks: Sequence[Block], joints: Sequence[Sequence[Joint]], loads: Sequence[Load]
) -> dict[int, float]:
    """Return the inertia, in grams, for each block that needs more than its own.

    Blocks that rock or are about to tip get none, and neither do the blocks on them.
    """
    firm = {TABLE}
    for index in sorted(range(len(blocks)), key=lambda k: blocks[k].bottom):
        if loads[index].margin > -AMPLE_MARGIN and all(j.under in firm for j in joints[index]):
            firm.add(index)
    wanted = {index: _SHARE * loads[index].mass for index in firm - {TABLE}}
    return {k: grams for k, grams in wanted.items() if grams > blocks[k].shape.solid.mass}
