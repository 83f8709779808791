"""The ways in which a solid can lie on a table."""

import math
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold

from chiche.physics.geometry import rotations
from chiche.physics.geometry.polygons import area, hull, margin
from chiche.physics.geometry.rotations import Array
from chiche.physics.types import Quaternion

# A rest less steady than this is on a facet of a curve.
_ROCKING = 0.05


class _Rest(NamedTuple):
    turn: Quaternion
    centre_height: float
    height: float
    footprint: float
    # How far the centre of mass must rise for the solid to tip over.
    steadiness: float

    def looks_like(self, other: "_Rest") -> bool:
        both_rock = max(self.steadiness, other.steadiness) < 0.2
        slack = 0.06 * self.height if both_rock else 0.05
        return (
            abs(self.centre_height - other.centre_height) < slack
            and abs(self.height - other.height) < 2 * slack
            and (both_rock or math.isclose(self.footprint, other.footprint, rel_tol=0.02))
        )


def find_rests(points: Array) -> list[Quaternion]:
    """Return a turn for each distinct way that a solid can lie, steadiest first.

    `points` must have the centre of mass at the origin.
    """
    mesh = Manifold.hull_points(points).to_mesh64()
    corners = np.array(mesh.vert_properties)[:, :3]
    rests: list[_Rest] = []
    for normal in _stable_normals(corners[np.array(mesh.tri_verts)]):
        rest = _rest_on(corners, normal)
        if not any(rest.looks_like(other) for other in rests) and _rights_itself(corners, rest):
            rests.append(rest)
    return [rest.turn for rest in sorted(rests, key=lambda rest: -round(rest.steadiness, 3))]


def _stable_normals(triangles: Array) -> Array:
    """Return the normals of the faces on which the solid balances, axis-aligned ones first."""
    following = np.roll(triangles, -1, axis=1)
    spans = np.cross(triangles, following)
    normals = spans.sum(axis=1)
    lengths = np.linalg.norm(normals, axis=1)
    is_under = (np.einsum("tck,tk->tc", spans, normals) >= -1e-6 * lengths[:, None] ** 2).all(1)
    keep = is_under & (lengths > 1e-6)
    stable = np.unique((normals[keep] / lengths[keep, None]).round(7), axis=0)
    x, _, z = stable.round(3).T
    ordered: Array = stable[np.lexsort((-np.abs(x), z))]
    return ordered


def _rest_on(corners: Array, normal: Array) -> _Rest:
    lying = corners @ rotations.matrix(rotations.facing_down(tuple(normal.tolist()))).T
    low = lying[:, 2].min()
    sole = hull((x, y) for x, y, z in lying.tolist() if z < low + 1e-3)
    steadiness = math.hypot(low, max(margin(sole, (0, 0)), 0)) + low
    # The facets round a pole are all a little off; the true curve rests on the pole itself.
    if steadiness < _ROCKING and abs(normal[2]) > math.cos(math.radians(8)):
        normal = normal.round()
    turn = rotations.rounded(rotations.facing_down(tuple(normal.tolist())))
    return _Rest(turn, -low, lying[:, 2].max() - low, area(sole), steadiness)


def _rights_itself(corners: Array, rest: _Rest) -> bool:
    """Return whether the solid comes back after a small tilt. An egg on its end does not."""
    if rest.steadiness > _ROCKING:
        return True
    axes = ((1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0))
    tilted = (
        rotations.matrix(rotations.then(rest.turn, rotations.about(axis, 10))) for axis in axes
    )
    return all(-(corners @ rotation[2]).min() > rest.centre_height - 0.01 for rotation in tilted)
