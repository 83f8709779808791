"""Standing a piece on an end that only a hollow can hold, as an egg in its cup."""

import math
from collections.abc import Callable
from functools import cache, lru_cache

from chiche.physics.geometry import rotations
from chiche.physics.geometry.polygons import Spot
from chiche.physics.pieces.blocks import held
from chiche.physics.pieces.shapes import Shape
from chiche.physics.simulation.tabletop import Tabletop
from chiche.physics.types import UPRIGHT, Placement, PlacementError, Quaternion

_UPSIDE_DOWN: Quaternion = (1.0, 0.0, 0.0, 0.0)
_COMPASS = [(math.cos(k * math.tau / 8), math.sin(k * math.tau / 8)) for k in range(8)]
# The search goes downhill by steps of these lengths, in millimetres.
_STEPS = (2.0, 2.0, 2.0, 1.0, 0.5)
# A hollow lifts a piece by at least `_RISE` when it is moved `_SHIFT` in any direction.
_SHIFT, _RISE = 3.0, 0.3


def stand_in_hollow(
    tabletop: Tabletop, shape: Shape, tower: int, aim: Placement
) -> Placement | None:
    """Return the placement that stands a piece on end in the hollow under it, or None."""
    if (turn := _unsteady_end(shape)) is None:
        return None

    @cache
    def level(spot: Spot) -> float:
        """Return the height at which the piece lands, or minus infinity if it misses its tower."""
        try:
            contact = tabletop.lower(shape, tower, Placement(spot, turn, aim.below))
        except PlacementError:
            return math.inf
        return contact.block.bottom if contact.tower == tower else -math.inf

    # Most hollows are in the middle of a piece. Others are gaps between pieces.
    middles = [block.position[:2] for block in reversed(tabletop.blocks) if block.tower == tower]
    near = [spot for spot in middles if math.dist(spot, aim.at) < shape.reach]
    for start in (*near[:2], aim.at) if middles else ():
        x, y = spot = _downhill(level, start)
        if _is_below_all(level, spot, _RISE):
            return Placement((round(x, 2) + 0.0, round(y, 2) + 0.0), turn, aim.below)
    return None


def _around(spot: Spot, distance: float) -> list[Spot]:
    return [(spot[0] + distance * x, spot[1] + distance * y) for x, y in _COMPASS]


def _is_below_all(level: Callable[[Spot], float], spot: Spot, depth: float) -> bool:
    """Return whether the piece lands at least `depth` higher all around `spot` than on it."""
    rim = level(spot) + depth
    return math.isfinite(rim) and all(level(other) > rim for other in _around(spot, _SHIFT))


def _downhill(level: Callable[[Spot], float], spot: Spot) -> Spot:
    """Return the spot reached by stepping towards wherever the piece lands lower."""
    height = level(spot)
    for step in _STEPS:
        lowest, there = min((level(other), other) for other in _around(spot, step))
        if lowest < height - 0.05:
            height, spot = lowest, there
        elif not _is_below_all(level, spot, 0.05):
            break
    return spot


# Without this cache, the preview of a placement takes 11% longer.
@lru_cache(maxsize=512)
def _unsteady_end(shape: Shape) -> Quaternion | None:
    """Return the turn that puts a round piece on an end where it cannot stand by itself.

    If both ends are like that, the one with the lower centre of mass is chosen.
    """
    if shape.design.depth is not None:
        return None

    def weight_height(turn: Quaternion) -> float:
        centre = rotations.matrix(turn) @ shape.solid.centre
        return float(centre[2]) - held(shape, turn).bottom

    resting = list(map(weight_height, shape.rests))
    ends = [
        turn
        for turn in (UPRIGHT, _UPSIDE_DOWN)
        if all(abs(weight_height(turn) - height) > 0.5 for height in resting)
    ]
    return min(ends, key=weight_height, default=None)
