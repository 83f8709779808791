"""Solids as the rigid-body engine, Rapier, holds them, and where they touch.

Rapier works in centimetres, where its tolerances suit small blocks. Callers use millimetres.
"""

import math
import os
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

import numpy as np
import rapier3d as rapier

from chiche.physics.geometry.convex import DENSITY, Hull, Part, Round, Zone, level_face
from chiche.physics.geometry.polygons import widest_four
from chiche.physics.geometry.rotations import Array
from chiche.physics.types import Point, Quaternion

GRAVITY = 9810.0

CM = 0.1
# A lowered piece is this much thinner, so that it slides past a neighbour that it only grazes.
_SLACK = 0.01
_POOL_SIZE = "RAYON_NUM_THREADS"
_Y_TO_Z = rapier.Isometry3(None, rapier.Rotation3.from_scaled_axis((math.pi / 2, 0, 0)))

_Convex = tuple[rapier.Isometry3, rapier.SharedShape]


class Solid:
    """A piece's convex parts as the engine holds them, with its mass in grams."""

    def __init__(self, parts: Sequence[Part], zones: Sequence[Zone], friction: float) -> None:
        self._parts = parts
        self.zones = zones
        self.friction = friction
        self._convex = [_convex(part, 0) for part in parts]
        self.exact = _joined(self._convex)
        self._inertia = self.exact.mass_properties(DENSITY)
        self.mass: float = self._inertia.mass
        self.gyration = math.sqrt(min(self._inertia.principal_inertia.to_tuple()) / self.mass) / CM
        self.centre: Array = np.array(self._inertia.local_com.to_tuple()) / CM

    @cached_property
    def slim(self) -> rapier.SharedShape:
        return _joined([_convex(part, _SLACK) for part in self._parts])

    @cached_property
    def collider(self) -> rapier.ColliderBuilder:
        hulls = [part for part in self._parts if isinstance(part, Hull)]
        props = [_convex(prop, 0) for part in hulls for prop in _props(part)]
        builder = rapier.Collider.new(_joined(self._convex + props))
        return builder.mass_properties(self._inertia).friction(self.friction)

    @cached_property
    def tumbling(self) -> rapier.ColliderBuilder:
        """Return the collider used during a fall.

        A disc gets extra corners on its rim, without which it sinks into the table as it wobbles.
        """
        part = self._parts[0]
        if not (isinstance(part, Round) and part.kind == "cylinder" and part.height < part.radius):
            return self.collider
        half = part.radius * math.sqrt(0.5) - _SLACK
        square = rapier.SharedShape.cuboid(*to_cm((half, half, part.height / 2)))
        spins = [rapier.Rotation3.from_scaled_axis((0, 0, angle)) for angle in (0, math.pi / 4)]
        squares = [(rapier.Isometry3(None, spin), square) for spin in spins]
        builder = rapier.Collider.new(_joined(self._convex + squares))
        return builder.mass_properties(self._inertia).friction(self.friction)

    def ball(self, centre: Point, radius: float) -> rapier.ColliderBuilder:
        """Return a weightless ball collider with this solid's friction."""
        ball = rapier.Collider.ball(radius * CM).translation(to_cm(centre))
        return ball.density(0).friction(self.friction)


Placed = tuple[Solid, Point, Quaternion]


def _props(part: Hull) -> Iterator[Hull]:
    """Yield extra pyramids inside a part, whose bases span its many-cornered faces.

    Of such a face Rapier uses only four neighbouring corners, on which nothing can stand.
    """
    for axes in ([0, 1, 2], [0, 2, 1]):
        for face in (level_face(part.points[:, axes], side) for side in (1, -1)):
            if face and len(outline := face[1]) > 5:
                for first in (0, len(outline) // 8) if len(outline) > 8 else (0,):
                    far = max(outline, key=lambda corner: math.dist(corner, outline[first]))
                    four = widest_four(outline, (outline[first], far))
                    base = np.array([(*corner, face[0]) for corner in four])[:, axes]
                    yield Hull(np.vstack([base, part.points.mean(axis=0)]))


def _convex(part: Part, slack: float) -> _Convex:
    if isinstance(part, Round):
        radius, half = (part.radius - slack) * CM, (part.height / 2 - slack) * CM
        if part.kind == "ball":
            return rapier.Isometry3(), rapier.SharedShape.ball(radius)
        make = rapier.SharedShape.cone if part.kind == "cone" else rapier.SharedShape.cylinder
        return _Y_TO_Z, make(half, radius)
    low, high = part.points.min(axis=0), part.points.max(axis=0)
    middle, halves = (low + high) / 2, (high - low) / 2
    slimmed = np.maximum(halves - slack, halves / 2) * CM
    place = rapier.Isometry3(to_cm(middle.tolist()))
    if len(part.points) == 8 and np.abs(np.abs(part.points - middle) - halves).max() < 1e-6:
        return place, rapier.SharedShape.cuboid(*slimmed.tolist())
    points = (part.points - middle) * slimmed / halves
    return place, rapier.SharedShape.convex_hull(points.astype(np.float32))


def _joined(parts: list[_Convex]) -> rapier.SharedShape:
    if len(parts) == 1 and parts[0][0] == rapier.Isometry3():
        return parts[0][1]
    return rapier.SharedShape.compound([*parts])


def to_cm(point: Sequence[float]) -> Point:
    return (point[0] * CM, point[1] * CM, point[2] * CM)


def isometry(position: Point, turn: Quaternion) -> rapier.Isometry3:
    x, y, z, w = turn
    return rapier.Isometry3(to_cm(position), rapier.Rotation3.from_quaternion(w, x, y, z))


def new_world() -> rapier.PhysicsWorld:
    """Return an empty world that runs on one thread, so that its results are repeatable."""
    world = rapier.PhysicsWorld(gravity=(0, 0, -GRAVITY * CM))
    if _owner_of_shared_pool() != os.getpid():
        world.set_num_threads(1)
    return world


@cache
def _owner_of_shared_pool() -> int | None:
    """Start Rapier's shared thread pool with one thread. Returns this process's id if that worked.

    A world with a pool of its own changes threads at every step, which costs a third more. But
    the shared pool may have been started already, and its thread does not survive a fork.
    """
    before = os.environ.get(_POOL_SIZE)
    os.environ[_POOL_SIZE] = "1"
    try:
        return os.getpid() if rapier.PhysicsWorld().num_threads == 1 else None
    finally:
        if before is None:
            del os.environ[_POOL_SIZE]
        else:
            os.environ[_POOL_SIZE] = before


class Obstacles:
    """A set of fixed solids, numbered in order, for collision queries."""

    def __init__(self, solids: Sequence[Placed]) -> None:
        self._world = new_world()
        for index, (solid, position, turn) in enumerate(solids):
            collider = rapier.Collider.new(solid.exact).position(isometry(position, turn))
            self._world.add_collider(collider.user_data(index))
        self._world.update_query_pipeline()

    def is_free(self, solid: Solid, position: Point, turn: Quaternion) -> bool:
        hits: list[rapier.ColliderHandle] = []
        self._world.query_pipeline.intersect_shape(
            isometry(position, turn), solid.slim, hits.append
        )
        return not hits

    def cast(
        self, solid: Solid, position: Point, turn: Quaternion, way: Point, limit: float
    ) -> tuple[float, int, Point] | None:
        """Move a solid in a straight line until it touches an obstacle, at most `limit` away.

        Returns the distance, the obstacle's number and the point of contact, or None.
        """
        options = rapier.ShapeCastOptions(max_time_of_impact=limit * CM)
        found = self._world.query_pipeline.cast_shape(
            isometry(position, turn), way, solid.slim, options
        )
        if found is None:
            return None
        handle, hit = found
        x, y, z = (value / CM for value in hit.witness1.to_tuple())
        index = self._world.colliders[handle].user_data
        return hit.time_of_impact / CM - _SLACK, index, (x, y, z)


def pushes_between(one: Placed, other: Placed, gap: float) -> list[Point]:
    """Return the contact normals on `one` wherever `other` is within `gap` of it."""
    world = new_world()
    world.integration_parameters.normalized_prediction_distance = gap * CM
    for index, (solid, position, turn) in enumerate((one, other)):
        body = rapier.RigidBody.dynamic().position(isometry(position, turn))
        world.add_body(body, [rapier.Collider.new(solid.exact).user_data(index)])
    world.detect_collisions()
    return [
        (manifold.data.normal * (1 if world.colliders[pair.collider1].user_data else -1)).to_tuple()
        for pair in world.narrow_phase.contact_pairs()
        for manifold in pair.manifolds
        if any(point.dist < gap * CM for point in manifold.points)
    ]
