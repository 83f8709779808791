"""Solids in motion, in the rigid-body engine, Rapier."""

from collections.abc import Sequence

import numpy as np
import rapier3d as rapier

from chiche.physics.geometry.convex import Zone
from chiche.physics.geometry.rotations import Array
from chiche.physics.geometry.solids import CM, GRAVITY, Solid, isometry, new_world, to_cm
from chiche.physics.types import Point, Quaternion

STEPS_PER_SECOND = 240
TABLE_FRICTION = 0.5
# With fewer, contacts are so soft that a tall tower leans and falls.
_SUBSTEPS = 32
_STUD_RADIUS = 0.25
_LOOK_AHEAD = 0.4
# A zone's ball stands this proud of the facets, and anything deeper in it is not on its surface.
_PROUD, _DEEPEST = 0.03, 1.0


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
        if any(contact.dist < -_DEEPEST * CM for contact in pair.solver_contacts):
            pair.clear_solver_contacts()


class World:
    """Solids on an endless table, numbered in the order they are added."""

    def __init__(self) -> None:
        self._world = new_world()
        settings = self._world.integration_parameters
        settings.dt = 1 / STEPS_PER_SECOND
        settings.num_internal_pgs_iterations = 2
        self.set_substeps(_SUBSTEPS)
        settings.normalized_contact_recycle_distance = 0.1 * CM
        # Clustering can drop the deepest contact of a piece of many parts, which then creeps.
        settings.contact_clustering = False
        # Odd shapes lie better on a box than on Rapier's plane, which is there to have no edge.
        box = rapier.Collider.cuboid(50, 50, 5).translation((0, 0, -5))
        plane = rapier.Collider.halfspace((0, 0, 1)).translation((0, 0, -0.05 * CM))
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
        pose = isometry(position, turn)
        body = rapier.RigidBody.dynamic().position(pose).can_sleep(False)
        handle = self._world.add_body(body, [solid.collider])
        for x, y, z in studs:
            inside = pose.inverse().transform_point(to_cm((x, y, z + _STUD_RADIUS)))
            centre = (inside.x / CM, inside.y / CM, inside.z / CM)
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
        ahead = _LOOK_AHEAD * CM + 1.5 * speed / STEPS_PER_SECOND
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
        poses[:, :3] /= CM
        return poses

    def push(self, index: int, velocity: Point) -> None:
        self._bodies[index].linvel = rapier.Vec3(*to_cm(velocity))

    def spin(self, index: int) -> float:
        """How fast a solid turns, in radians a second."""
        return self._bodies[index].angvel.norm()

    def pressure(self, index: int) -> float:
        """The forces that press on a solid, as a multiple of its weight."""
        body = self._bodies[index]
        pairs_with = self._world.narrow_phase.contact_pairs_with
        impulse = sum(p.total_impulse_magnitude() for c in body.colliders for p in pairs_with(c))
        return impulse * STEPS_PER_SECOND / (body.mass * GRAVITY * CM)

    def slow_spin(self, index: int, factor: float) -> None:
        self._bodies[index].angvel *= factor

    def energy(self) -> float:
        """Kinetic and potential energy, as the height to which it would lift all the solids."""
        gravity = GRAVITY * CM
        total = sum(
            body.kinetic_energy() / gravity + body.mass * body.center_of_mass.z
            for body in self._bodies
        )
        return total / sum(body.mass for body in self._bodies) / CM
