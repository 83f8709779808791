"""Pads: a few fixed contact points that replace the engine's own in a level joint.

Left to itself the engine picks points that may not surround the load, and picks others at every
stir: a sound tower of discs walks and falls. A pad serves until its joint slides or tips open.
"""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from chiche.physics.geometry.convex import at_height
from chiche.physics.geometry.polygons import Polygon, Spot, cross, hull, margin, middle, sides
from chiche.physics.geometry.rotations import Array
from chiche.physics.pieces.blocks import Block
from chiche.physics.simulation.poses import carried, poses_of
from chiche.physics.simulation.statics import TOUCHING, Joint, Load
from chiche.physics.simulation.supports import TABLE

# A joint with four corners needs a pad only if its load is within this many millimetres of an edge.
_TIGHT = 3.0
_MOST_SLIDING, _MOST_OPENING, _MOST_SINKING = 0.2, 1.0, 0.05
_MOST_STUDS = 12
# The share of a load's distance from the edge that the studs must keep.
_ROOM_KEPT = 0.65
# A load counts as great above this multiple of the weight of the piece that bears it.
_GREAT_LOAD = 5


class Pad(NamedTuple):
    """The contact points (`studs`) between two blocks, as they were at the poses `start`.

    A pad `is_alone` if its two blocks can touch nowhere else: one is wholly above the other.
    """

    upper: int
    lower: int
    start: Array
    outline: Array
    studs: Array
    is_alone: bool = False

    def following(self, poses: Array) -> "Pad | None":
        """Return the pad to use at later poses: this one, one with an extra stud, or None."""
        x, y, z = self.shifts(self.outline, poses).T
        if np.hypot(x, y).max() > _MOST_SLIDING or z.max() > _MOST_OPENING:
            return None
        if z.min() > self.shifts(self.studs, poses)[:, 2].min() - _MOST_SINKING:
            return self
        # The joint tips over a line between two studs, with wood still beyond it.
        studs = np.vstack([self.studs, self.outline[z.argmin()]])
        return self._replace(studs=studs) if len(studs) <= _MOST_STUDS else None

    def shifts(self, points: Array, poses: Array) -> Array:
        """Return how far points of the upper block have moved relative to the lower block."""
        moved = carried(points, self.start[self.upper], poses[self.upper])
        if self.lower != TABLE:
            moved = carried(moved, poses[self.lower], self.start[self.lower])
        return moved - points


def find_pads(
    blocks: Sequence[Block], joints: Sequence[Sequence[Joint]], loads: Sequence[Load]
) -> list[Pad]:
    poses = poses_of(blocks)
    pads = []
    for index, (block, load) in enumerate(zip(blocks, loads, strict=True)):
        for joint in joints[index]:
            if len(joint.outline) > (2 if load.margin < _TIGHT else 4):
                studs = _studs(joint.outline, load, block.shape.solid.mass)
                top = 0.0 if joint.under == TABLE else blocks[joint.under].top
                is_alone = block.bottom > top - TOUCHING
                pads.append(pad_for(index, joint, poses, studs)._replace(is_alone=is_alone))
    return pads


def pad_for(upper: int, joint: Joint, poses: Array, studs: Polygon) -> Pad:
    outline, points = (at_height(np.array(spots), joint.height) for spots in (joint.outline, studs))
    return Pad(upper, joint.under, poses, outline, points)


def _studs(outline: Polygon, load: Load, mass: float) -> Polygon:
    """Choose a pad's studs: the edge it would tip over, and enough corners to surround the load."""
    start, end = hinge = _nearest_side(outline, load.spot)
    corners, length = np.array(outline), math.dist(start, end)
    x, y = along = np.subtract(end, start) / length
    studs = list(hinge)
    if len(outline) > 4:
        # Two studs close together make a soft hinge, so a short edge gets one, by the load.
        if length < np.ptp(corners @ along) / 4:
            share = np.clip(np.subtract(load.spot, start) @ along, 0, length)
            studs = [tuple((start + along * share).tolist())]
        farthest = (corners @ np.array([(x, y), (-y, x), (-x, -y)]).T).argmax(axis=0)
        # A joint that bears only a share of its piece should bear it somewhere near its middle.
        spot = load.spot if margin(outline, load.spot) > 0 else middle(outline)
        outline = _widened([*studs, *(outline[k] for k in farthest)], outline, spot)
    # A stud is only as stiff as its piece is heavy, so a great load near an edge needs two.
    is_strained = load.margin < _TIGHT and load.mass > _GREAT_LOAD * mass
    return [*studs * (1 + is_strained), *sorted({*outline} - {*studs})]


def _widened(studs: Polygon, outline: Polygon, spot: Spot) -> Polygon:
    """Add corners of `outline` to `studs`, until `spot` is nearly as far inside the studs."""
    wanted = _ROOM_KEPT * margin(outline, spot)
    for _ in range(_MOST_STUDS // 2):
        if margin(studs := hull(studs), spot) >= wanted:
            break
        start, end = _nearest_side(studs, spot)
        studs = [*studs, min(outline, key=partial(cross, start, end))]
    return studs


def _nearest_side(outline: Polygon, spot: Spot) -> tuple[Spot, Spot]:
    return min(sides(outline), key=lambda side: cross(side[0], side[1], spot) / math.dist(*side))
