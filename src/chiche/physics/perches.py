"""The places on a tower where there is room for another piece."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from chiche.physics.blocks import Block, Face
from chiche.physics.polygons import Polygon, Spot, hull, margin, middle, sides


class Perch(NamedTuple):
    """A spot on a level face, the free distance round it, and the face's lengthwise direction."""

    spot: Spot
    height: float
    room: float
    degrees: float


def find_perches(blocks: Sequence[Block], tower: int) -> list[Perch]:
    """The roomiest spots of a tower that are open to the sky, roomiest first."""
    perches: list[Perch] = []
    for block in blocks:
        for height, outline in platforms(block) if block.tower == tower else ():
            covers = [other for other in blocks if other.top > height + 1 and other is not block]
            for perch in _spots_on(height, outline):
                for cover in reversed(covers):
                    perch = beside(perch, cover)
                    if perch.room < 1:
                        break
                else:
                    perches.append(perch)
    chosen: list[Perch] = []
    for perch in sorted(perches, key=lambda perch: -perch.room):
        rivals = (other for other in chosen if abs(other.height - perch.height) < 1)
        if all(math.dist(perch.spot, other.spot) > 1.5 * other.room for other in rivals):
            chosen.append(perch)
    return chosen


def beside(perch: Perch, block: Block) -> Perch:
    """What is left of a perch with a block near it."""
    (left, front, _), (right, back, top) = block.bounds
    x, y = perch.spot
    if top < perch.height + 1 or max(left - x, x - right, front - y, y - back) > perch.room:
        return perch
    return perch._replace(room=min(perch.room, -margin(block.shadow, perch.spot)))


@lru_cache(maxsize=2048)
def platforms(block: Block) -> list[Face]:
    """A block's level tops, those at one height taken together: a rim, or the feet of an arch."""
    found = []
    for _, group in groupby(sorted(block.tops), key=lambda face: round(face[0])):
        faces = list(group)
        outline = hull(spot for _, face in faces for spot in face)
        centre = middle(outline)
        # The top of a slice that another slice stands on is inside the wood.
        is_buried = any(
            abs(height - faces[0][0]) < 0.1 and margin(sole, centre) > 0
            for height, sole in block.soles
        )
        if not is_buried:
            found.append((faces[0][0], outline))
    return found


def _spots_on(height: float, outline: Polygon) -> Iterator[Perch]:
    start, end = max(sides(outline), key=lambda side: math.dist(*side))
    degrees = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    x, y = middle(outline)
    yield Perch((x, y), height, margin(outline, (x, y)), degrees)
    for a, b in list(sides(outline))[:: max(1, len(outline) // 4)]:
        for far_x, far_y in (a, middle([a, b])):
            spot = (x + 0.72 * (far_x - x), y + 0.72 * (far_y - y))
            yield Perch(spot, height, margin(outline, spot), degrees)
