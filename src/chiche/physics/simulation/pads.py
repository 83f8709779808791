"""A few points of contact that stand in for a level joint of many corners.

Left to itself the engine picks four that may not surround the load, and picks again at every
stir: a sound tower of discs walks and falls. A pad serves until its joint slips or opens.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from chiche.physics.geometry.convex import at_height
from chiche.physics.geometry.polygons import cross, sides
from chiche.physics.geometry.rotations import Array
from chiche.physics.simulation.poses import carried
from chiche.physics.simulation.statics import Joint, Load
from chiche.physics.simulation.supports import TABLE

# A load this many millimetres inside its joint needs fewer points round it.
_AMPLE = 6.0


class Pad(NamedTuple):
    upper: int
    lower: int
    corners: Array

    def slip(self, before: Array, after: Array) -> float:
        """How far the two sides of the joint have parted between two sets of poses."""
        upper, lower = (
            self.corners if index == TABLE else carried(self.corners, before[index], after[index])
            for index in (self.upper, self.lower)
        )
        return float(np.linalg.norm(upper - lower, axis=1).max())


def find_pads(joints: Sequence[Sequence[Joint]], loads: Sequence[Load]) -> list[Pad]:
    return [
        Pad(index, joint.under, _corners(joint, load))
        for index, load in enumerate(loads)
        for joint in joints[index]
        if len(joint.outline) > 4
    ]


def _corners(joint: Joint, load: Load) -> Array:
    """The ends of the edge that a joint would tip over, and its farthest corners all round."""
    (x, y), (to_x, to_y) = edge = min(
        sides(joint.outline), key=lambda side: cross(side[0], side[1], load.spot) / math.dist(*side)
    )
    count, outward = 4 if load.margin > _AMPLE else 6, math.atan2(x - to_x, to_y - y)
    angles = outward + np.arange(1, count) * math.tau / count
    farthest = (np.array(joint.outline) @ [np.cos(angles), np.sin(angles)]).argmax(axis=0)
    return at_height(np.array(sorted({*edge, *(joint.outline[k] for k in farthest)})), joint.height)
