"""The places on a tower where there is room for another piece."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from chiche.physics.blocks import Block, Face
from chiche.physics.polygons import Polygon, Spot, hull, margin, middle, sides

LEAST_ROOM = 2.0
_INSET = 5.0


class Perch(NamedTuple):
    """A spot on a level face, the room round it, and the face's lengthwise direction.

    `room` is the distance to the face's edge, or half that to a higher piece if this is less: a
    piece may hang over an edge, but all of it must clear a neighbour.
    """

    spot: Spot
    height: float
    room: float
    degrees: float


def find_perches(blocks: Sequence[Block], tower: int) -> list[Perch]:
    """The spots of a tower that are open to the sky, roomiest first."""
    perches: list[Perch] = []
    for block in blocks:
        found = perches_on(block) if block.tower == tower else []
        for other in blocks:
            found = found if other is block else beside(found, other)
        perches += found
    return sorted(perches, key=lambda perch: -perch.room)


def beside(perches: Iterable[Perch], block: Block) -> list[Perch]:
    """What is left of some perches with a block near them."""
    (left, front, _), (right, back, top) = block.bounds
    left_over = []
    for perch in perches:
        x, y = perch.spot
        distance = max(left - x, x - right, front - y, y - back)
        if top < perch.height + 1 or distance > 2 * perch.room:
            left_over.append(perch)
        elif (room := -margin(block.shadow, perch.spot) / 2) > LEAST_ROOM:
            left_over.append(perch._replace(room=min(room, perch.room)))
    return left_over


def spread(perches: Iterable[Perch], apart: float) -> Iterator[Perch]:
    """The perches that are not close to an earlier one."""
    chosen: list[Perch] = []
    for perch in perches:
        place = (*perch.spot, perch.height)
        if all(math.dist(place, (*other.spot, other.height)) > apart for other in chosen):
            chosen.append(perch)
            yield perch


@lru_cache(maxsize=2048)
def platforms(block: Block) -> list[Face]:
    """A block's level tops, those at one height taken together: a rim, or the feet of an arch."""
    found = []
    for _, group in groupby(sorted(block.tops), key=lambda face: round(face[0])):
        faces = list(group)
        level, outline = faces[0][0], hull(spot for _, face in faces for spot in face)
        # The top of a slice that another slice stands on is inside the wood.
        buried = (sole for height, sole in block.soles if abs(height - level) < 0.1)
        if all(margin(sole, middle(outline)) <= 0 for sole in buried):
            found.append((level, outline))
    return found


@lru_cache(maxsize=2048)
def perches_on(block: Block) -> list[Perch]:
    """The middle of each platform, and spots near its edges."""
    perches = []
    for height, outline in platforms(block):
        start, end = max(sides(outline), key=lambda side: math.dist(*side))
        degrees = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        worth = 1.0 if height > block.top - 1 else 0.5
        for spot in _spots_on(outline):
            perches.append(Perch(spot, height, worth * margin(outline, spot), degrees))
    return [perch for perch in perches if perch.room > LEAST_ROOM]


def _spots_on(outline: Polygon) -> Iterator[Spot]:
    x, y = centre = middle(outline)
    yield centre
    for a, b in list(sides(outline))[:: max(1, len(outline) // 4)]:
        for far, inset in ((a, 1.6 * _INSET), (middle([a, b]), _INSET)):
            if (distance := math.dist(far, centre)) > inset + 2:
                share = 1 - inset / distance
                yield (x + share * (far[0] - x), y + share * (far[1] - y))
