"""The patches in which a lowered piece touches what is under it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection, JoinType, Manifold, Mesh64

from chiche.physics.geometry import rotations
from chiche.physics.geometry.rotations import Array
from chiche.physics.pieces.blocks import Block, rounded
from chiche.physics.pieces.shapes import Shape
from chiche.physics.simulation.statics import TOUCHING
from chiche.physics.types import Patch, Point

# Flat faces that meet at less than this angle close as soon as the piece is let go.
_CLOSING = math.cos(math.radians(4))
# A face whose normal rises less than this is a wall, and carries nothing.
_LEAST_RISE = 0.2
# Contacts of edges, points and curves are found by sinking the piece in by these depths, in turn.
# The facets of a curve lie inside the true curve, so they may need a greater depth.
_DEPTHS = (0.06, 0.12, 0.25, 0.5, 1.0, 2.0)
# An overlap thinner than this, in millimetres, only means that two pieces graze side by side.
_HAIR = 0.015
# This limit keeps a preview small enough for a PostgreSQL notification.
MAX_CORNERS = 160


class _Face(NamedTuple):
    normal: Array
    triangles: Array

    def heights(self, spots: Array) -> Array:
        """The height of the face's plane over each spot."""
        corner = self.triangles[0, 0]
        heights: Array = corner[2] - (spots - corner[:2]) @ self.normal[:2] / self.normal[2]
        return heights

    def from_above(self) -> CrossSection:
        order = [0, 1, 2] if self.normal[2] > 0 else [2, 1, 0]
        return CrossSection(list(np.ascontiguousarray(self.triangles[:, order, :2])))


class _Region(NamedTuple):
    """An area seen from above, and points of the surface that give its heights."""

    area: CrossSection
    points: Array


def find_patches(block: Block, others: Sequence[Block]) -> list[Patch]:
    """Return the areas where a lowered block touches the others or the table, largest first."""
    near = [other for other in others if block.is_near(other, _DEPTHS[-1])]
    faces = [region for other in near for region in _closing_faces(block, other)]
    covered = CrossSection()
    for face in faces:
        covered += face.area
    obstacles = [*map(_solid, near), _table_under(block)]
    for depth in _DEPTHS:
        sunk = _solid(block).translate((0, 0, -depth))
        dents = (dent for obstacle in obstacles for dent in _regions_of(sunk ^ obstacle))
        regions = faces + [dent for dent in dents if (dent.area ^ covered).is_empty()]
        if regions:
            return _outlined(regions)
    return []


def _closing_faces(upper: Block, lower: Block) -> Iterator[_Region]:
    """Yield the areas where a flat face of `upper` will lie on a flat face of `lower`."""
    soles = [face for face in _faces_of(upper) if face.normal[2] < -_LEAST_RISE]
    tops = [face for face in _faces_of(lower) if face.normal[2] > _LEAST_RISE]
    for sole, top in product(soles, tops):
        if -sole.normal @ top.normal < _CLOSING:
            continue
        for area in _without_hairs(sole.from_above() ^ top.from_above()):
            spots = np.vstack(area.to_polygons())
            if abs((sole.heights(spots) - top.heights(spots)).min()) < TOUCHING:
                yield _Region(area, np.column_stack([spots, top.heights(spots)]))


def _regions_of(dent: Manifold) -> Iterator[_Region]:
    if not dent.is_empty():
        points = np.array(dent.to_mesh64().vert_properties)[:, :3]
        yield from (_Region(area, points) for area in _without_hairs(dent.project()))


def _without_hairs(area: CrossSection) -> list[CrossSection]:
    return list(area.offset(-_HAIR, JoinType.Miter).offset(_HAIR, JoinType.Miter).decompose())


def _outlined(regions: Sequence[_Region]) -> list[Patch]:
    patches, corners = [], 0
    for area, points in sorted(regions, key=lambda region: -region.area.area()):
        # Simplifying removes a tiny area altogether, so such an area keeps its full outline.
        loops = area.simplify(0.01).to_polygons() or area.to_polygons()
        loops.sort(key=lambda loop: -np.ptp(loop[:, 0]))
        if (corners := corners + sum(map(len, loops))) > MAX_CORNERS:
            break
        outline, *holes = (_lifted(loop, points) for loop in loops)
        patches.append(Patch(outline, holes))
    return patches


def _lifted(loop: Array, points: Array) -> list[Point]:
    """Give each spot the height of the nearest point."""
    nearest = np.linalg.norm(loop[:, None] - points[None, :, :2], axis=2).argmin(axis=1)
    corners = np.column_stack([loop, points[nearest, 2]]).tolist()
    return [rounded(corner, 2) for corner in corners]


def _table_under(block: Block) -> Manifold:
    (left, front, _), (right, back, _) = block.bounds
    slab = Manifold.cube((right - left + 2, back - front + 2, 5))
    return slab.translate((left - 1, front - 1, -5))


def _solid(block: Block) -> Manifold:
    pose = np.column_stack([rotations.matrix(block.turn), block.position])
    return _unplaced_solid(block.shape).transform(pose)


# Without this cache, the preview of a placement takes 5% longer.
@lru_cache(maxsize=512)
def _unplaced_solid(shape: Shape) -> Manifold:
    vertices, triangles = shape.mesh
    return Manifold(Mesh64(np.ascontiguousarray(vertices), triangles.astype(np.uint64)))


def _faces_of(block: Block) -> list[_Face]:
    rotation = rotations.matrix(block.turn)
    return [
        _Face(rotation @ normal, triangles @ rotation.T + block.position)
        for normal, triangles in _flat_faces(block.shape)
    ]


# Without this cache, the preview of a placement takes 19% longer.
@lru_cache(maxsize=512)
def _flat_faces(shape: Shape) -> list[_Face]:
    """Return the flat faces of a shape.

    The facets of a curve are left out. A facet is recognised by a neighbour that is nearly as large
    and meets it at a slight angle.
    """
    vertices, corners = shape.mesh
    triangles = vertices[corners]
    spans = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    areas = np.linalg.norm(spans, axis=1)
    normals = spans / np.maximum(areas, 1e-12)[:, None]
    planes = np.column_stack([normals, (normals * triangles[:, 0]).sum(axis=1)]).round(3) + 0.0
    _, firsts, owners = np.unique(planes, axis=0, return_index=True, return_inverse=True)
    owners = owners.ravel()
    sizes, facings = np.bincount(owners, areas), normals[firsts]
    faces = []
    for index, normal in enumerate(facings):
        angles = np.degrees(np.arccos((facings @ normal).clip(-1, 1)))
        if sizes[index] > 2 * sizes[(angles > 0.5) & (angles < 13)].max(initial=0):
            faces.append(_Face(normal, triangles[owners == index]))
    return faces
