"""The rigid-body engine, Rapier. No other module knows of it.

Rapier works in centimetres, where its tolerances suit small blocks. Callers use millimetres.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
import rapier3d as rapier

from chiche.physics.parts import Hull, Part, Round, Zone, level_face
from chiche.physics.polygons import widest_four
from chiche.physics.turns import Array
from chiche.physics.types import Point, Quaternion

GRAVITY = 9810.0
STEPS_PER_SECOND = 240
DENSITY = 0.7
TABLE_FRICTION = 0.5

_CM = 0.1
# With fewer, contacts are so soft that a tall tower leans and falls.
_SUBSTEPS = 32
# A lowered piece is this much thinner, so that it slides past a neighbour that it only grazes.
_SLACK = 0.01
_STUD_RADIUS = 0.25
_LOOK_AHEAD = 0.4
# A zone's ball stands this proud of the facets, and anything deeper in it is not on its surface.
_PROUD, _DEEPEST = 0.03, 1.0
_Y_TO_Z = rapier.Isometry3(None, rapier.Rotation3.from_scaled_axis((math.pi / 2, 0, 0)))

_Convex = tuple[rapier.Isometry3, rapier.SharedShape]


class Solid:
    """A piece's convex parts as the engine holds them, with its mass in grams."""

    def __init__(self, parts: Sequence[Part], zones: Sequence[Zone], friction: float) -> None:
        self._parts = parts
        self.zones = zones
        self._friction = friction
        self._convex = [_convex(part, 0) for part in parts]
        self.exact = _joined(self._convex)
        self._inertia = self.exact.mass_properties(DENSITY)
        self.mass: float = self._inertia.mass
        self.gyration = math.sqrt(min(self._inertia.principal_inertia.to_tuple()) / self.mass) / _CM
        self.centre: Array = np.array(self._inertia.local_com.to_tuple()) / _CM

    @cached_property
    def slim(self) -> rapier.SharedShape:
        return _joined([_convex(part, _SLACK) for part in self._parts])

    @cached_property
    def collider(self) -> rapier.ColliderBuilder:
        hulls = [part for part in self._parts if isinstance(part, Hull)]
        props = [_convex(prop, 0) for part in hulls for prop in _props(part)]
        builder = rapier.Collider.new(_joined(self._convex + props))
        return builder.mass_properties(self._inertia).friction(self._friction)

    def ball(self, centre: Point, radius: float) -> rapier.ColliderBuilder:
        """A weightless ball of the same wood."""
        ball = rapier.Collider.ball(radius * _CM).translation(_to_cm(centre))
        return ball.density(0).friction(self._friction)


Placed = tuple[Solid, Point, Quaternion]


def _props(part: Hull) -> Iterator[Hull]:
    """Pyramids inside a part, whose bases span its faces of many corners.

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
        radius, half = (part.radius - slack) * _CM, (part.height / 2 - slack) * _CM
        if part.kind == "ball":
            return rapier.Isometry3(), rapier.SharedShape.ball(radius)
        make = rapier.SharedShape.cone if part.kind == "cone" else rapier.SharedShape.cylinder
        return _Y_TO_Z, make(half, radius)
    low, high = part.points.min(axis=0), part.points.max(axis=0)
    middle, halves = (low + high) / 2, (high - low) / 2
    slimmed = np.maximum(halves - slack, halves / 2) * _CM
    place = rapier.Isometry3(_to_cm(middle.tolist()))
    if len(part.points) == 8 and np.abs(np.abs(part.points - middle) - halves).max() < 1e-6:
        return place, rapier.SharedShape.cuboid(*slimmed.tolist())
    points = (part.points - middle) * slimmed / halves
    return place, rapier.SharedShape.convex_hull(points.astype(np.float32))


def _joined(parts: list[_Convex]) -> rapier.SharedShape:
    if len(parts) == 1 and parts[0][0] == rapier.Isometry3():
        return parts[0][1]
    return rapier.SharedShape.compound([*parts])


def _to_cm(point: Sequence[float]) -> Point:
    return (point[0] * _CM, point[1] * _CM, point[2] * _CM)


def _pose(position: Point, turn: Quaternion) -> rapier.Isometry3:
    x, y, z, w = turn
    return rapier.Isometry3(_to_cm(position), rapier.Rotation3.from_quaternion(w, x, y, z))


def _new_world() -> rapier.PhysicsWorld:
    world = rapier.PhysicsWorld(gravity=(0, 0, -GRAVITY * _CM))
    world.set_num_threads(1)
    return world


class Obstacles:
    """Fixed solids, numbered in order, that another can be lowered on to."""

    def __init__(self, solids: Sequence[Placed]) -> None:
        self._world = _new_world()
        for index, (solid, position, turn) in enumerate(solids):
            collider = rapier.Collider.new(solid.exact).position(_pose(position, turn))
            self._world.add_collider(collider.user_data(index))
        self._world.update_query_pipeline()

    def is_free(self, solid: Solid, position: Point, turn: Quaternion) -> bool:
        hits: list[rapier.ColliderHandle] = []
        self._world.query_pipeline.intersect_shape(_pose(position, turn), solid.slim, hits.append)
        return not hits

    def lower(
        self, solid: Solid, position: Point, turn: Quaternion, limit: float
    ) -> tuple[float, int, Point] | None:
        """How far a solid goes down before it touches, what it touches, and where."""
        options = rapier.ShapeCastOptions(max_time_of_impact=limit * _CM)
        found = self._world.query_pipeline.cast_shape(
            _pose(position, turn), (0, 0, -1), solid.slim, options
        )
        if found is None:
            return None
        handle, hit = found
        x, y, z = (value / _CM for value in hit.witness1.to_tuple())
        index = self._world.colliders[handle].user_data
        return hit.time_of_impact / _CM - _SLACK, index, (x, y, z)


def pushes_between(one: Placed, other: Placed, gap: float) -> list[Point]:
    """The directions in which one solid could be pushed by another that is within `gap`."""
    world = _new_world()
    world.integration_parameters.normalized_prediction_distance = gap * _CM
    for index, (solid, position, turn) in enumerate((one, other)):
        body = rapier.RigidBody.dynamic().position(_pose(position, turn))
        world.add_body(body, [rapier.Collider.new(solid.exact).user_data(index)])
    world.detect_collisions()
    return [
        (manifold.data.normal * (1 if world.colliders[pair.collider1].user_data else -1)).to_tuple()
        for pair in world.narrow_phase.contact_pairs()
        for manifold in pair.manifolds
        if any(point.dist < gap * _CM for point in manifold.points)
    ]


class _Trimmer:
    """Only Rapier's balls roll smoothly; its facets and cylinders get small kicks.

    So each round zone is a whole ball, and this hook drops the contacts with the rest of it.
    """

    def __init__(self) -> None:
        self.zones: dict[rapier.ColliderHandle, Zone] = {}

    def modify_solver_contacts(self, pair: rapier.ContactModificationContext) -> None:
        for handle, normal in ((pair.collider1, pair.local_n1), (pair.collider2, pair.local_n2)):
            if (zone := self.zones.get(handle)) and not zone.has_normal(normal.to_tuple()):
                pair.clear_solver_contacts()
                return
        if any(contact.dist < -_DEEPEST * _CM for contact in pair.solver_contacts):
            pair.clear_solver_contacts()


class World:
    """Solids on an endless table, numbered in the order they are added."""

    def __init__(self) -> None:
        self._world = _new_world()
        settings = self._world.integration_parameters
        settings.dt = 1 / STEPS_PER_SECOND
        settings.num_internal_pgs_iterations = 2
        self.set_substeps(_SUBSTEPS)
        settings.normalized_contact_recycle_distance = 0.1 * _CM
        # Clustering can drop the deepest contact of a piece of many parts, which then creeps.
        settings.contact_clustering = False
        # Odd shapes lie better on a box than on Rapier's plane, which is there to have no edge.
        box = rapier.Collider.cuboid(50, 50, 5).translation((0, 0, -5))
        plane = rapier.Collider.halfspace((0, 0, 1)).translation((0, 0, -0.05 * _CM))
        for table in (box, plane):
            self._world.add_collider(table.friction(TABLE_FRICTION))
        self._bodies: list[rapier.RigidBody] = []
        self._reaches: list[float] = []
        self._trimmer = _Trimmer()
        # Rapier's types ask for all three hooks; it calls only those that are there.
        self._world.physics_hooks = self._trimmer  # type: ignore[assignment]

    def add(
        self, solid: Solid, position: Point, turn: Quaternion, studs: Sequence[Point] = ()
    ) -> None:
        """`studs` are points of the solid's underside that must be among its contacts."""
        pose = _pose(position, turn)
        body = rapier.RigidBody.dynamic().position(pose).can_sleep(False)
        handle = self._world.add_body(body, [solid.collider])
        for x, y, z in studs:
            inside = pose.inverse().transform_point(_to_cm((x, y, z + _STUD_RADIUS)))
            centre = (inside.x / _CM, inside.y / _CM, inside.z / _CM)
            self._world.add_collider(solid.ball(centre, _STUD_RADIUS), handle)
        up = pose.inverse().transform_vector((0, 0, 1)).to_tuple()
        for zone in (zone for zone in solid.zones if zone.may_roll(up)):
            ball = solid.ball(zone.centre, zone.radius + _PROUD)
            ball = ball.active_hooks(rapier.ActiveHooks.MODIFY_SOLVER_CONTACTS)
            self._trimmer.zones[self._world.add_collider(ball, handle)] = zone
        self._bodies.append(self._world.rigid_bodies[handle])
        self._reaches.append(solid.exact.compute_bounding_sphere(pose).radius)

    def set_substeps(self, substeps: int) -> None:
        """Contacts are as stiff as the substeps allow. Stiffer ones buzz, and the tower walks."""
        settings = self._world.integration_parameters
        settings.num_solver_iterations = substeps
        settings.contact_softness = rapier.SpringCoefficients(50 * substeps, 40)
        settings.static_contact_softness = settings.contact_softness

    def look_ahead(self) -> None:
        """Seek contacts far enough off that the fastest solid cannot sink into anything."""
        speed = max(
            body.linvel.norm() + body.angvel.norm() * reach
            for body, reach in zip(self._bodies, self._reaches, strict=True)
        )
        ahead = _LOOK_AHEAD * _CM + 1.5 * speed / STEPS_PER_SECOND
        self._world.integration_parameters.normalized_prediction_distance = ahead

    def step(self) -> None:
        self._world.step()

    def poses(self) -> Array:
        """A row for each solid: its position, then its turn."""
        rows = []
        for body in self._bodies:
            turn = body.rotation
            rows.append((*body.translation.to_tuple(), turn.i, turn.j, turn.k, turn.w))
        poses = np.array(rows)
        poses[:, :3] /= _CM
        return poses

    def push(self, index: int, velocity: Point) -> None:
        self._bodies[index].linvel = rapier.Vec3(*_to_cm(velocity))

    def spin(self, index: int) -> float:
        """How fast a solid turns, in radians a second."""
        return self._bodies[index].angvel.norm()

    def pressure(self, index: int) -> float:
        """The forces that press on a solid, as a multiple of its weight."""
        body = self._bodies[index]
        pairs_with = self._world.narrow_phase.contact_pairs_with
        impulse = sum(p.total_impulse_magnitude() for c in body.colliders for p in pairs_with(c))
        return impulse * STEPS_PER_SECOND / (body.mass * GRAVITY * _CM)

    def slow_spin(self, index: int, factor: float) -> None:
        self._bodies[index].angvel *= factor

    def energy(self) -> float:
        """Kinetic and potential energy, as the height to which it would lift all the solids."""
        gravity = GRAVITY * _CM
        total = sum(
            body.kinetic_energy() / gravity + body.mass * body.center_of_mass.z
            for body in self._bodies
        )
        return total / sum(body.mass for body in self._bodies) / _CM
