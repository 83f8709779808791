"""From a pose in a puzzle's file to the placement that the page would send for it."""

import math

from msgspec.structs import replace

from chiche.physics.geometry import rotations
from chiche.physics.hollows import stand_in_hollow
from chiche.physics.pieces.sets import standard_set
from chiche.physics.simulation.tabletop import Tabletop
from chiche.physics.types import Nudge, Placement
from chiche.puzzles.types import TOWER, Pose

# "Lower ledge" looks for room from this many millimetres under where the piece lands.
_UNDER = 2


def placement_of(pose: Pose, tabletop: Tabletop) -> Placement:
    shape = standard_set()[pose.piece].shape
    spun = rotations.spun(shape.rests[pose.side - 1], pose.turn)
    tilted = rotations.then(spun, rotations.about((0, 1, 0), pose.tilt))
    placement = Placement(pose.at, rotations.rounded(tilted))
    if pose.on_end:
        placement = stand_in_hollow(tabletop, shape, TOWER, placement) or placement
    if pose.under:
        underside = tabletop.lower(shape, TOWER, placement).block.bottom
        placement = replace(placement, below=max(0, math.floor(underside) - _UNDER))
    return replace(placement, nudge=Nudge(pose.nudge)) if pose.nudge else placement
