"""The outline that a piece is sawn or turned from, and its division into convex slices."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from chiche.physics.geometry.polygons import Polygon, Spot, area, cross, hull, sides

# A corner is x and z. An optional third number is the angle, in degrees anticlockwise, through
# which the side to the next corner curves.
Corner = Sequence[float]

_Side = tuple[Spot, Spot]

_HOLLOW_STEP = 15.0
_NEAR = 0.01


class Arc(NamedTuple):
    """A side of an outline. Its ends are complex numbers, with x real and z imaginary."""

    start: complex
    end: complex
    degrees: float

    @property
    def centre(self) -> complex:
        turn = 1j ** (self.degrees / 90)
        return (self.end - self.start * turn) / (1 - turn)

    def point(self, share: float) -> complex:
        return self.centre + (self.start - self.centre) * 1j ** (self.degrees * share / 90)


def arcs(corners: Sequence[Corner]) -> list[Arc]:
    """Return every side of an outline. A straight side curves by 0 degrees."""
    return [
        Arc(complex(*corner[:2]), complex(*following[:2]), corner[2] if len(corner) > 2 else 0)
        for corner, following in pairwise([*corners, corners[0]])
    ]


def anticlockwise(corners: Sequence[Corner]) -> tuple[Corner, ...]:
    if area(traced(corners, _HOLLOW_STEP)) >= 0:
        return tuple(corners)
    return tuple((arc.end.real, arc.end.imag, -arc.degrees) for arc in reversed(arcs(corners)))


def traced(corners: Sequence[Corner], step: float) -> Polygon:
    """Return an outline as a polygon, with its bulges cut into steps of at most `step` degrees."""
    spots: list[complex] = []
    for arc in arcs(corners):
        spots.append(arc.start)
        count = 2 * math.ceil(abs(arc.degrees) / (step if arc.degrees > 0 else _HOLLOW_STEP) / 2)
        spots += [arc.point(k / count) for k in range(1, count)]
    outline = [(round(spot.real, 5), round(spot.imag, 5)) for spot in spots]
    return [a for a, b in sides(outline) if a != b]


def crosses_itself(outline: Polygon) -> bool:
    def parts(side: _Side, other: _Side) -> bool:
        return cross(*side, other[0]) * cross(*side, other[1]) < 0

    def splits(corner: Spot, a: Spot, b: Spot) -> bool:
        return min(a, b) < corner < max(a, b) and abs(cross(a, b, corner)) < 1e-9

    return len(set(outline)) < len(outline) or any(
        (parts(a, b) and parts(b, a)) or splits(a[0], *b) or splits(b[0], *a)
        for a, b in _neighbours(outline)
    )


def _neighbours(outline: Polygon) -> Iterator[tuple[_Side, _Side]]:
    """Yield the pairs of sides whose ranges of x overlap. No other pairs can cross."""
    begun: list[_Side] = []
    for side in sorted(sides(outline), key=min):
        left = min(side)[0]
        begun = [other for other in begun if max(other)[0] >= left]
        yield from ((side, other) for other in begun)
        begun.append(side)


def slices(outline: Polygon, *, turned: bool) -> list[Polygon]:
    """Cut an outline into horizontal slices, each as tall as it can be while staying convex.

    If the outline is to be `turned`, a slice lies on the axis for its whole height or not at all.
    """
    found: list[Polygon] = []
    # This holds the top strip of each slice, since the next strip can join only that one.
    tops: list[Polygon] = []
    for low, high in pairwise(sorted({up for _, up in outline})):
        open_tops = {index: _span(top, low) for index, top in enumerate(tops)}
        for strip in _strips(outline, low, high):
            left, right = _span(strip, low)
            for index, (start, end) in open_tops.items():
                if start > right or end < left:
                    continue
                under = found[index]
                joined = hull([*under, *strip])
                is_convex = abs(area(joined) - area(under) - area(strip)) < 1e-4
                if is_convex and not (turned and is_solid(under) != is_solid(strip)):
                    found[index], tops[index] = joined, strip
                    break
            else:
                found.append(strip)
                tops.append(strip)
    return found


def _span(strip: Polygon, level: float) -> tuple[float, float]:
    """Return the range of x that a strip covers at `level`, or an empty range if it has none."""
    across = [x for x, up in strip if abs(up - level) < _NEAR]
    return min(across, default=math.inf) - _NEAR, max(across, default=-math.inf) + _NEAR


def is_solid(turned_slice: Polygon) -> bool:
    """Return whether a slice lies along the axis, so that turning it leaves no hole."""
    return sum(radius < 1e-9 for radius, _ in turned_slice) > 1


def _strips(outline: Polygon, low: float, high: float) -> list[Polygon]:
    edges = sorted(
        (
            [(round(a[0] + (b[0] - a[0]) * (z - a[1]) / (b[1] - a[1]), 9), z) for z in (low, high)]
            for a, b in sides(outline)
            if min(a[1], b[1]) <= low and high <= max(a[1], b[1])
        ),
        key=lambda edge: edge[0][0] + edge[1][0],
    )
    strips = [hull(left + right) for left, right in zip(edges[::2], edges[1::2], strict=True)]
    return [strip for strip in strips if len(strip) > 2]
