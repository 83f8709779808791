"""The places on a tower where there is room for another piece."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from chiche.physics.geometry.polygons import Polygon, Spot, hull, margin, middle, sides
from chiche.physics.pieces.blocks import Block, Face

LEAST_ROOM = 2.0
_INSET = 5.0


class Ledge(NamedTuple):
    """A spot on a level face, the room round it, and the face's lengthwise direction.

    `room` is the distance to the face's edge, or half that to a higher piece if this is less: a
    piece may hang over an edge, but all of it must clear a neighbour.
    """

    spot: Spot
    height: float
    room: float
    degrees: float


def find_ledges(blocks: Sequence[Block], tower: int) -> list[Ledge]:
    """Return the ledges of a tower that have nothing above them, roomiest first."""
    ledges: list[Ledge] = []
    for block in blocks:
        found = ledges_on(block) if block.tower == tower else []
        for other in blocks:
            found = found if other is block else beside(found, other)
        ledges += found
    return sorted(ledges, key=lambda ledge: -ledge.room)


def beside(ledges: Iterable[Ledge], block: Block) -> list[Ledge]:
    """Return the ledges that `block` does not cover, with their room reduced where it is near."""
    (left, front, _), (right, back, top) = block.bounds
    left_over = []
    for ledge in ledges:
        x, y = ledge.spot
        distance = max(left - x, x - right, front - y, y - back)
        if top < ledge.height + 1 or distance > 2 * ledge.room:
            left_over.append(ledge)
        elif (room := -margin(block.shadow, ledge.spot) / 2) > LEAST_ROOM:
            left_over.append(ledge._replace(room=min(room, ledge.room)))
    return left_over


def spread(ledges: Iterable[Ledge], apart: float) -> Iterator[Ledge]:
    """Yield each ledge that is more than `apart` millimetres from all those yielded before."""
    chosen: list[Ledge] = []
    for ledge in ledges:
        place = (*ledge.spot, ledge.height)
        if all(math.dist(place, (*other.spot, other.height)) > apart for other in chosen):
            chosen.append(ledge)
            yield ledge


# Without this cache, a bot takes 10% longer to place a piece.
@lru_cache(maxsize=2048)
def platforms(block: Block) -> list[Face]:
    """Return a block's level top faces. Faces at one height, such as an arch's feet, are merged."""
    found = []
    for _, group in groupby(sorted(block.tops), key=lambda face: round(face[0])):
        faces = list(group)
        level, outline = faces[0][0], hull(spot for _, face in faces for spot in face)
        # The top of a slice that another slice stands on is inside the wood.
        buried = (sole for height, sole in block.soles if abs(height - level) < 0.1)
        if all(margin(sole, middle(outline)) <= 0 for sole in buried):
            found.append((level, outline))
    return found


# Without this cache, a bot takes 52% longer to place a piece.
@lru_cache(maxsize=2048)
def ledges_on(block: Block) -> list[Ledge]:
    """Return the ledges on a block: the middle of each platform, and spots near its edges."""
    ledges = []
    for height, outline in platforms(block):
        start, end = max(sides(outline), key=lambda side: math.dist(*side))
        degrees = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        worth = 1.0 if height > block.top - 1 else 0.5
        for spot in _spots_on(outline):
            ledges.append(Ledge(spot, height, worth * margin(outline, spot), degrees))
    return [ledge for ledge in ledges if ledge.room > LEAST_ROOM]


def _spots_on(outline: Polygon) -> Iterator[Spot]:
    x, y = centre = middle(outline)
    yield centre
    for a, b in list(sides(outline))[:: max(1, len(outline) // 4)]:
        for far, inset in ((a, 1.6 * _INSET), (middle([a, b]), _INSET)):
            if (distance := math.dist(far, centre)) > inset + 2:
                share = 1 - inset / distance
                yield (x + share * (far[0] - x), y + share * (far[1] - y))
