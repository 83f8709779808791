"""Convex polygons in a plane, with their corners anticlockwise."""

import math
from collections.abc import Iterable, Iterator, Sequence

Spot = tuple[float, float]
Polygon = Sequence[Spot]


def cross(a: Spot, b: Spot, c: Spot) -> float:
    """Return twice the signed area of a triangle. It is positive if c is left of the line ab."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def sides(polygon: Polygon) -> Iterator[tuple[Spot, Spot]]:
    return zip(polygon, [*polygon[1:], *polygon[:1]], strict=True)


def area(polygon: Polygon) -> float:
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in sides(polygon)) / 2


def middle(polygon: Polygon) -> Spot:
    """Return the centroid, or the mean of the corners if the polygon has no area."""
    first = polygon[0]
    weights = [(cross(first, a, b), a, b) for a, b in sides(polygon)]
    total = 3 * sum(weight for weight, _, _ in weights)
    if total < 1e-9:
        return (
            sum(x for x, _ in polygon) / len(polygon),
            sum(y for _, y in polygon) / len(polygon),
        )
    return (
        sum(weight * (first[0] + a[0] + b[0]) for weight, a, b in weights) / total,
        sum(weight * (first[1] + a[1] + b[1]) for weight, a, b in weights) / total,
    )


def hull(spots: Iterable[Spot]) -> Polygon:
    """Return the convex hull, by Andrew's monotone chain."""
    ordered = sorted(set(spots))
    if len(ordered) < 3:
        return ordered
    corners: list[Spot] = []
    for sweep in (ordered, ordered[::-1]):
        chain: list[Spot] = []
        for spot in sweep:
            while len(chain) > 1 and cross(chain[-2], chain[-1], spot) <= 1e-7:
                chain.pop()
            chain.append(spot)
        corners += chain[:-1]
    return corners


def overlap(polygon: Polygon, window: Polygon) -> Polygon:
    """Return the part of a polygon, or of a single spot, that lies inside `window`."""
    for (ax, ay), (bx, by) in sides(window):
        depths = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in polygon]
        if min(depths) >= 0:
            continue
        kept: list[Spot] = []
        (px, py), before = polygon[-1], depths[-1]
        for (x, y), depth in zip(polygon, depths, strict=True):
            if (before < 0) != (depth < 0):
                share = before / (before - depth)
                kept.append((px + share * (x - px), py + share * (y - py)))
            if depth >= 0:
                kept.append((x, y))
            px, py, before = x, y, depth
        if not kept:
            return kept
        polygon = kept
    return polygon


def margin(polygon: Polygon, spot: Spot) -> float:
    """Return how far inside a polygon a spot is. The distance is negative outside."""
    if len(polygon) < 3:
        return -math.dist(middle(polygon), spot)
    (x, y), (ax, ay), least = spot, polygon[-1], math.inf
    for bx, by in polygon:
        depth = ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / math.hypot(bx - ax, by - ay)
        if depth < least:
            least = depth
        ax, ay = bx, by
    return least


def widest_four(polygon: Polygon, start: tuple[Spot, Spot]) -> Polygon:
    """Return the two corners in `start`, and the two others that add the most area to them."""
    chosen: Polygon = start
    for _ in range(2):
        chosen = max((hull([*chosen, corner]) for corner in polygon), key=area)
    return chosen
