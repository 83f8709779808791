"""A piece's shape, computed from its design: its mesh, its collision parts and its mass."""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np
from manifold3d import CrossSection, Manifold
from numpy.typing import NDArray

from chiche.physics.availability import has_engine, require_engine
from chiche.physics.errors import problem
from chiche.physics.geometry.convex import (
    CIRCLE,
    DENSITY,
    SEGMENTS,
    Hull,
    Part,
    Round,
    Zone,
    at_height,
)
from chiche.physics.geometry.outlines import arcs, is_solid, slices, traced
from chiche.physics.geometry.polygons import Polygon
from chiche.physics.geometry.rests import find_rests
from chiche.physics.geometry.rotations import Array
from chiche.physics.pieces.designs import Design
from chiche.physics.types import UPRIGHT, Point, Quaternion

if TYPE_CHECKING:
    from chiche.physics.geometry.solids import Solid

MAX_PARTS = 64
_OFF_AXIS = 0.1
_DRAWN_STEP = 360 / SEGMENTS
# Rapier merges facets that are much closer than this, and then loses their corners.
_COLLIDING_STEP = 5.0


class Shape:
    """A solid centred on its bounding box."""

    def __init__(self, design: Design, friction: float) -> None:
        self.design = design
        self.friction = friction
        self._drawn = traced(design.outline, _DRAWN_STEP)
        points = self._leaning(self._swept(self._drawn))
        low, high = points.min(axis=0), points.max(axis=0)
        self._middle: Array = (low + high) / 2
        x, y, z = (high - low).tolist()
        self.size: Point = (x, y, z)
        self.reach = math.hypot(x, y, z) / 2
        self.rolls = design.depth is None or len(self._drawn) > len(design.outline)
        self.parts = tuple(islice(self._parts(), MAX_PARTS + 1))
        if len(self.parts) > MAX_PARTS:
            raise problem("intricate_outline", limit=MAX_PARTS)
        self.intricacy = sum(len(part.turned(np.eye(3))) for part in self.parts)
        self._curves = zones = tuple(self._zones())
        balls = [part for part in self.parts if isinstance(part, Round) and part.kind == "ball"]
        self.widest_curve = max([0.0, *(z.radius for z in zones), *(b.radius for b in balls)])

    @cached_property
    def solid(self) -> "Solid":
        require_engine()
        from chiche.physics.geometry.solids import Solid

        return Solid(self.parts, self._curves, self.friction)

    @cached_property
    def mass(self) -> float:
        """The mass in grams. Without the engine it is the mesh's, a little less on curves."""
        return self.solid.mass if has_engine() else self._enclosed()[0] * DENSITY / 1000

    @cached_property
    def centre(self) -> Array:
        return self.solid.centre if has_engine() else self._enclosed()[1]

    @cached_property
    def mesh(self) -> tuple[Array, NDArray[np.int64]]:
        """Vertices, and the three vertices of each triangle."""
        section, depth = CrossSection([np.array(self._drawn)]), self.design.depth
        if depth is None:
            body = Manifold.revolve(section, SEGMENTS)
        else:
            body = Manifold.extrude(section, depth).translate((0, 0, -depth / 2)).rotate((90, 0, 0))
        mesh = body.to_mesh64()
        vertices = self._leaning(np.array(mesh.vert_properties)[:, :3]) - self._middle
        return vertices, np.array(mesh.tri_verts, dtype=np.int64)

    @cached_property
    def rests(self) -> list[Quaternion]:
        if self.design.shape == "ball" and not self.design.lean:
            return [UPRIGHT]
        points = np.vstack([part.turned(np.eye(3)) for part in self.parts])
        return find_rests(points - self.centre)

    def _enclosed(self) -> tuple[float, Array]:
        """Return the mesh's volume and centroid, summed over tetrahedra from the origin."""
        vertices, triangles = self.mesh
        corners = vertices[triangles]
        volumes = np.linalg.det(corners) / 6
        return float(volumes.sum()), volumes @ corners.sum(axis=1) / (4 * volumes.sum())

    def _parts(self) -> Iterator[Part]:
        design = self.design
        for kind in ("ball", "cylinder", "cone"):
            if design.shape == kind and not design.lean:
                yield Round(kind, self.size[0] / 2, self.size[2])
                return
        turned = design.depth is None
        outline = traced(design.outline, _COLLIDING_STEP)
        for piece in slices(outline, turned=turned):
            # A hollow ring is not convex, but each narrow sector of it nearly is.
            sectors = [CIRCLE.take(range(k, k + 3), 0, mode="wrap") for k in range(0, SEGMENTS, 2)]
            for arc in sectors if turned and not is_solid(piece) else [CIRCLE]:
                yield Hull(self._leaning(self._swept(piece, arc)) - self._middle)

    def _zones(self) -> Iterator[Zone]:
        """Yield the parts of the curved surface that are simulated with true spheres."""
        design, (middle_x, _, middle_z) = self.design, self._middle.tolist()
        if design.lean or design.shape == "ball":
            return
        if design.shape == "cylinder":
            for z in _stations(self.size[2]):
                yield Zone((0, 0, z), self.size[0] / 2, (1, 0, 0), -1, 1, axis=(0, 0, 1))
        if design.shape == "cone":
            slope = math.atan2(self.size[0] / 2, self.size[2])
            for z in _stations(self.size[2]):
                # The ball that touches the cone all round at this height.
                radius, up = (middle_z - z) * math.tan(slope) / math.cos(slope), math.sin(slope)
                yield Zone((0, 0, z - radius * up), radius, (0, 0, 1), up, up)
        for arc in (arc for arc in arcs(design.outline) if arc.degrees > 0):
            radius, z = abs(arc.start - arc.centre), arc.centre.imag - middle_z
            if design.depth is not None:
                x, out = arc.centre.real - middle_x, (arc.point(0.5) - arc.centre) / radius
                edge = math.cos(math.radians(arc.degrees / 2))
                for y in _stations(design.depth):
                    yield Zone((x, y, z), radius, (out.real, 0, out.imag), edge, 1, axis=(0, 1, 0))
            elif abs(arc.centre.real) < _OFF_AXIS:
                low, high = ((end - arc.centre).imag / radius for end in (arc.start, arc.end))
                yield Zone((0, 0, z), radius, (0, 0, 1), low, high)

    def _swept(self, outline: Polygon, arc: Array = CIRCLE) -> Array:
        if (depth := self.design.depth) is not None:
            return np.array([(x, y, z) for x, z in outline for y in (-depth / 2, depth / 2)])
        return np.vstack(
            [at_height(radius * arc[: None if radius else 1], z) for radius, z in outline]
        )

    def _leaning(self, points: Array) -> Array:
        points[:, 0] += points[:, 2] * math.tan(math.radians(self.design.lean))
        return points


def _stations(length: float) -> list[float]:
    """Return the positions along an axis of this length at which spheres are put."""
    shares = (-0.48, 0.0, 0.48) if length < 30 else (-0.48, -0.12, 0.12, 0.48)
    return [share * length for share in shares]


# Shapes compare by identity and hold their meshes, so equal designs must share one object.
@lru_cache(maxsize=512)
def shape_of(design: Design, friction: float) -> Shape:
    return Shape(design, friction)
