"""The outline that a piece is sawn or turned from, and its division into convex slices."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise

from chiche.physics.polygons import Polygon, Spot, area, cross, hull, sides

# Across and up, and perhaps how many degrees the side to the next corner curves, anticlockwise.
Corner = Sequence[float]

_HOLLOW_STEP = 15.0
# Facets this fine near a pole keep a rocking piece from stopping before it is level.
_POLE_STEPS = (1.0, 2.0, 3.3)


def traced(corners: Sequence[Corner], step: float, *, fine_poles: bool = False) -> Polygon:
    """The outline anticlockwise, with its bulges cut into sides of at most `step` degrees."""
    anticlockwise = area(_traced(corners, step, step, False)) > 0
    steps = (step, _HOLLOW_STEP) if anticlockwise else (_HOLLOW_STEP, step)
    outline = _traced(corners, *steps, fine_poles)
    return outline if anticlockwise else outline[::-1]


def _traced(corners: Sequence[Corner], left: float, right: float, fine_poles: bool) -> list[Spot]:
    spots: list[complex] = []
    for corner, following in pairwise([*corners, corners[0]]):
        start, end = complex(*corner[:2]), complex(*following[:2])
        spots.append(start)
        if len(corner) == 3 and (bend := corner[2]):
            count = 2 * math.ceil(abs(bend) / (left if bend > 0 else right) / 2)
            shares = [k / count for k in range(1, count)]
            near = [a / abs(bend) for a in _POLE_STEPS if a + 0.5 < abs(bend) / count]
            if fine_poles and start.real == 0:
                shares = near + shares
            if fine_poles and end.real == 0:
                shares += [1 - share for share in reversed(near)]
            turn = 1j ** (bend / 90)
            centre = (end - start * turn) / (1 - turn)
            spots += [centre + (start - centre) * 1j ** (bend * share / 90) for share in shares]
    outline = [(round(spot.real, 5), round(spot.imag, 5)) for spot in spots]
    return [a for a, b in sides(outline) if a != b]


def crosses_itself(outline: Polygon) -> bool:
    def parts(side: tuple[Spot, Spot], other: tuple[Spot, Spot]) -> bool:
        return cross(*side, other[0]) * cross(*side, other[1]) < 0

    meets = any(parts(a, b) and parts(b, a) for a, b in combinations(sides(outline), 2))
    return meets or len(set(outline)) < len(outline)


def slices(outline: Polygon, *, turned: bool) -> list[Polygon]:
    """Level slices that make up the outline, each as tall as it can be and still convex.

    If the outline is to be `turned`, a slice lies on the axis for its whole height or not at all.
    """
    found: list[Polygon] = []
    for low, high in pairwise(sorted({up for _, up in outline})):
        for strip in _strips(outline, low, high):
            for index, under in enumerate(found):
                joined = hull([*under, *strip])
                is_convex = abs(area(joined) - area(under) - area(strip)) < 1e-4
                if is_convex and not (turned and is_solid(under) != is_solid(strip)):
                    found[index] = joined
                    break
            else:
                found.append(strip)
    return found


def is_solid(turned_slice: Polygon) -> bool:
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
