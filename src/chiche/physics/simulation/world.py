"""Solids in motion, in the rigid-body engine, Rapier."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import rapier3d as rapier

from chiche.physics.geometry import rotations
from chiche.physics.geometry.convex import Zone
from chiche.physics.geometry.rotations import Array
from chiche.physics.geometry.solids import CM, GRAVITY, Placed, isometry, new_world, to_cm
from chiche.physics.simulation.pads import Pad
from chiche.physics.simulation.supports import TABLE
from chiche.physics.types import Point

TABLE_FRICTION = 0.5

# In millimetres: how far off contacts are sought at rest, and how far two solids may shift on
# each other before their contacts are sought again.
_LOOK_AHEAD, _RECYCLED_WITHIN = 0.1, 0.05
# The fastest that solids are lifted out of each other, in millimetres a second.
_LIFTING_SPEED = 100.0
# Contacts are springs, as stiff as the substeps allow: stiffer ones buzz, and the tower walks.
_SUBSTEPS_PER_CYCLE = 4.8
_STUD_RADIUS = 0.5
# A zone's ball stands this proud of the facets, and anything deeper in it is not on its surface.
_PROUD, _DEEPEST = 0.03, 1.0
_BEDDING_STEPS = 4
_RUBBLE_DRAG = 5.0
# A slower motion than this, in radians or centimetres a second, is noise and has no direction.
_LEAST_MOTION = 0.02
# A motor with this much damping is limited by its force alone.
_RIGID = 1e9
_SPINS = (rapier.JointAxis.ANG_X, rapier.JointAxis.ANG_Y, rapier.JointAxis.ANG_Z)
# Rapier's 32 collision groups: one for wood, four for the halves of pads, and the rest to tell
# apart the solids that have a pad on them.
_WOOD, _PAD_GROUPS = 1, ((2, 4), (8, 16))
_PADDED_GROUPS = [1 << bit for bit in range(5, 32)]
_ALL_WOOD = _WOOD + sum(_PADDED_GROUPS)


class Quality(NamedTuple):
    steps_per_second: int
    substeps: int
    damping_ratio: float


# With fewer substeps, contacts are so soft that a tall tower leans and falls.
FINE = Quality(240, 32, 80.0)
# For pieces whose fall is already judged. They roll on their facets, and sleep once they lie still.
COARSE = Quality(480, 4, 20.0)


class Velocity(NamedTuple):
    """A body's motion, in the engine's units."""

    centre: rapier.Point3
    linear: rapier.Vec3
    angular: rapier.Vec3


class Grip(NamedTuple):
    """A hand that bears a solid, keeps it from turning, and moves it one way, in mm/s.

    It pushes with at most the weight of some grams.
    """

    solid: int
    way: Point
    speed: float
    grams: float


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
    """Numbered solids on an endless table.

    A solid that is its own carrier moves freely. Any other is one body with its carrier.
    """

    def __init__(
        self,
        solids: Sequence[Placed],
        carriers: Sequence[int],
        pads: Sequence[Pad],
        quality: Quality,
    ) -> None:
        self.quality = quality
        self._solids = [solid for solid, _, _ in solids]
        self._starts = [isometry(position, turn) for _, position, turn in solids]
        self._carriers = carriers
        self._world = _configured(quality)
        self._trimmer, self._events = _Trimmer(), rapier.ChannelEventCollector()
        # Rapier's types ask for every hook and callback; it calls only those that are there.
        self._world.physics_hooks = self._trimmer  # type: ignore[assignment]
        self._world.event_handler = self._events  # type: ignore[assignment]
        free = sorted(set(carriers) - {TABLE})
        self._handles = {index: self._add_body(index) for index in (TABLE, *free)}
        self._bodies = {index: self._world.rigid_bodies[self._handles[index]] for index in free}
        self._radii = [
            solid.exact.compute_bounding_sphere(rapier.Isometry3()).radius for solid in self._solids
        ]
        self._brakes: dict[int, rapier.ImpulseJointHandle] = {}
        self._gains: dict[int, float] = {}
        self._hand: tuple[Point, rapier.ImpulseJointHandle] | None = None
        pads = [pad for pad in pads if pad.upper in free]
        self._groups = _wood_groups(len(solids), [pad for pad in pads if pad.is_alone])
        self._add_table()
        self._colliders = [self._add_solid(index) for index in range(len(solids))]
        for number, pad in enumerate(pads):
            self._add_pad(pad, *_PAD_GROUPS[number % len(_PAD_GROUPS)])

    def _add_body(self, index: int) -> rapier.RigidBodyHandle:
        if index == TABLE:
            return self._world.add_body(rapier.RigidBody.fixed())
        body = rapier.RigidBody.dynamic().position(self._starts[index])
        return self._world.add_body(body.can_sleep(self.quality is COARSE))

    def _attach(
        self, builder: rapier.ColliderBuilder, index: int, pose: rapier.Isometry3
    ) -> rapier.Collider:
        """Add a collider, at a pose on the table, to the body that a solid is part of."""
        carrier = TABLE if index == TABLE else self._carriers[index]
        collider = builder.build()
        collider.position = pose if carrier == TABLE else self._starts[carrier].inverse() * pose
        collider.collision_groups = self._groups[index]
        return self._world.colliders[self._world.add_collider(collider, self._handles[carrier])]

    def _add_table(self) -> None:
        """Add the table: a plane, which has no edge, and a box, on which odd shapes lie better."""
        plane, box = rapier.Collider.halfspace((0, 0, 1)), rapier.Collider.cuboid(50, 50, 5)
        tables = [(box, -5), (plane, -0.05 * CM)] if self.quality is FINE else [(plane, 0.0)]
        for table, z in tables:
            self._attach(table.friction(TABLE_FRICTION), TABLE, rapier.Isometry3((0, 0, z)))

    def _add_solid(self, index: int) -> rapier.Collider:
        solid, pose = self._solids[index], self._starts[index]
        builder = solid.collider if self.quality is FINE else solid.tumbling
        collider = self._attach(builder, index, pose)
        if self._carriers[index] != index:
            collider.user_data = index + 1
            collider.active_events = rapier.ActiveEvents.CONTACT_FORCE_EVENTS
            collider.contact_force_event_threshold = solid.mass * GRAVITY * CM / 1000
        elif self.quality is FINE:
            up = pose.inverse().transform_vector((0, 0, 1)).to_tuple()
            for zone in (zone for zone in solid.zones if zone.may_roll(up)):
                ball = solid.ball(zone.centre, zone.radius + _PROUD)
                ball = ball.active_hooks(rapier.ActiveHooks.MODIFY_SOLVER_CONTACTS)
                ball = ball.collision_groups(self._groups[index])
                self._trimmer.zones[self._world.add_collider(ball, self._handles[index])] = zone
        return collider

    def _add_pad(self, pad: Pad, studs: int, slab: int) -> None:
        """Add studs to the upper solid and a slab to the lower. They touch only each other."""
        upper = self._solids[pad.upper]
        for x, y, z in pad.studs.tolist():
            pose = self._pad_pose(pad, pad.upper, (x, y, z + _STUD_RADIUS))
            stud = self._attach(upper.ball((0, 0, 0), _STUD_RADIUS), pad.upper, pose)
            stud.collision_groups = _groups(studs, slab)
        low, high = pad.outline.min(axis=0) - 1, pad.outline.max(axis=0) + np.array([1, 1, 0])
        friction = TABLE_FRICTION if pad.lower == TABLE else self._solids[pad.lower].friction
        box = rapier.Collider.cuboid(*to_cm((high - low) / 2)).density(0).friction(friction)
        pose = self._pad_pose(pad, pad.lower, tuple((low + high) / 2))
        self._attach(box, pad.lower, pose).collision_groups = _groups(slab, studs)

    def _pad_pose(self, pad: Pad, index: int, point: Point) -> rapier.Isometry3:
        """Return where a point of a pad is now, given how its solid has moved since it was made."""
        pose = rapier.Isometry3(to_cm(point))
        if index == TABLE:
            return pose
        x, y, z, *turn = pad.start[index].tolist()
        made_at = isometry((x, y, z), tuple(turn))
        moved: rapier.Isometry3 = self._starts[index] * made_at.inverse() * pose
        return moved

    def add_ballast(self, index: int, grams: float) -> None:
        """Give a free solid, with all that it carries, at least the inertia of so many grams."""
        members = zip(self._solids, self._carriers, strict=True)
        own = sum(solid.mass for solid, carrier in members if carrier == index)
        if grams > own:
            self._bodies[index].set_additional_mass(grams - own)
            self._bodies[index].gravity_scale = own / grams

    def merge_contacts(self) -> None:
        """Let the engine merge nearby contacts.

        This is far cheaper for solids of many parts, but can drop a contact that a solid rests on.
        """
        self._world.integration_parameters.contact_clustering = True

    def run(self, seconds: float, *, afresh: bool) -> None:
        """Step the world. With `afresh`, all contacts are recomputed instead of being reused."""
        settings = self._world.integration_parameters
        for step in range(round(seconds * self.quality.steps_per_second)):
            if step % 2 == 0:
                settings.normalized_prediction_distance = self._look_ahead()
            within = 0 if afresh and step == 0 else _RECYCLED_WITHIN
            settings.normalized_contact_recycle_distance = within * CM
            self._world.step()

    def _look_ahead(self) -> float:
        """Return the distance at which to detect contacts, so that no solid sinks into another."""
        speed = max(
            body.linvel.norm() + body.angvel.norm() * self._radii[index]
            for index, body in self._bodies.items()
        )
        return _LOOK_AHEAD * CM + 1.5 * speed / self.quality.steps_per_second

    def struck(self) -> set[int]:
        """Return the carried solids that something has pushed since the last call."""
        events = self._events.drain_contact_force_events()
        handles = {handle for event in events for handle in (event.collider1, event.collider2)}
        return {mark - 1 for handle in handles if (mark := self._world.colliders[handle].user_data)}

    def poses(self) -> Array:
        rows = []
        for collider in self._colliders:
            turn = collider.rotation
            rows.append((*collider.translation.to_tuple(), turn.i, turn.j, turn.k, turn.w))
        poses = np.array(rows)
        poses[:, :3] /= CM
        return poses

    def velocities(self) -> list[Velocity | None]:
        own = {k: Velocity(b.center_of_mass, b.linvel, b.angvel) for k, b in self._bodies.items()}
        return [own.get(carrier) for carrier in self._carriers]

    def resume(self, velocities: Sequence[Velocity | None]) -> None:
        """Start the solids from rest, or at the velocities that they had in another world.

        New contacts bear nothing yet, and the jolt of taking the weight would rock a tall tower.
        So for a few steps first, the solids are stopped as soon as they move.
        """
        for _ in range(_BEDDING_STEPS if self.quality is FINE else 0):
            self._world.step()
            for body in self._bodies.values():
                body.linvel = body.angvel = rapier.Vec3(0, 0, 0)
        for index, body in self._bodies.items():
            if velocity := velocities[index]:
                arm = body.center_of_mass - velocity.centre
                body.linvel = velocity.linear + velocity.angular.cross(arm)
                body.angvel = velocity.angular

    def push(self, index: int, velocity: Point) -> None:
        self._bodies[index].linvel += rapier.Vec3(*to_cm(velocity))

    def hold(self, grip: Grip) -> None:
        """Hold a solid in a hand that moves it along `grip.way` with a limited force."""
        joints, body = self._world.impulse_joints, self._bodies[grip.solid]
        if not self._hand or self._hand[0] != grip.way:
            if self._hand:
                joints.remove(self._hand[1])
            x, y, z = grip.way
            # The joint slides along its own x axis.
            along = rotations.from_degrees(
                0, -math.degrees(math.asin(z)), math.degrees(math.atan2(y, x))
            )
            centre = body.center_of_mass
            frame = isometry((centre.x / CM, centre.y / CM, centre.z / CM), along)
            joint = rapier.GenericJointBuilder(rapier.JointAxesMask.LOCKED_PRISMATIC_AXES)
            joint = joint.local_frame1(frame).local_frame2(body.position.inverse() * frame)
            ends = self._handles[TABLE], self._handles[grip.solid]
            self._hand = grip.way, joints.insert(*ends, joint.build())
            body.gravity_scale = 0
        motor = joints[self._hand[1]].data
        motor.set_motor_velocity(rapier.JointAxis.LIN_X, grip.speed * CM, _RIGID)
        motor.set_motor_max_force(rapier.JointAxis.LIN_X, grip.grams * GRAVITY * CM)
        body.wake_up()

    def tether(self, index: int, radius: float) -> None:
        """Keep a solid within a radius of the table's middle, or no farther off than it is."""
        x, y, z = self._starts[index].translation.to_tuple()
        rope = rapier.RopeJointBuilder(max(radius * CM, math.hypot(x, y))).local_anchor1((0, 0, z))
        ends = self._handles[TABLE], self._handles[index]
        self._world.impulse_joints.insert(*ends, rope.build())

    def spin(self, index: int) -> float:
        """Return how fast a solid turns, in radians a second."""
        return self._bodies[index].angvel.norm()

    def pressure(self, index: int) -> float:
        """Return the contact forces on a solid as a multiple of its weight, with impacts capped."""
        pairs_with = self._world.narrow_phase.contact_pairs_with
        colliders = self._bodies[index].colliders
        impulse = sum(p.total_impulse_magnitude() for c in colliders for p in pairs_with(c))
        grams = impulse * self.quality.steps_per_second / (GRAVITY * CM)
        return min(grams, 2 * sum(solid.mass for solid in self._solids)) / self._solids[index].mass

    def brake(self, index: int, slowing: float, drag: float) -> None:
        """Resist a solid's spin by a steady `slowing`, in rad/s², and by a `drag` per second.

        The slowing is a motor in the engine's solver, so it holds a solid quite still.
        """
        solid, body = self._solids[index], self._bodies[index]
        if index not in self._brakes:
            joint = rapier.GenericJointBuilder(rapier.JointAxesMask.empty())
            joint = joint.local_anchor2(body.local_center_of_mass)
            for axis in _SPINS:
                joint = joint.motor_velocity(axis, 0, _RIGID)
            ends = self._handles[TABLE], self._handles[index]
            self._brakes[index] = self._world.impulse_joints.insert(*ends, joint.build())
        motors = self._world.impulse_joints[self._brakes[index]].data
        torque = slowing * solid.mass * (solid.gyration * CM) ** 2 / self._brake_gain(index)
        for axis in _SPINS:
            motors.set_motor_max_force(axis, torque)
        body.angular_damping = drag

    def _brake_gain(self, index: int) -> float:
        """Return how many times one motor's torque the brake gives, as the solid last rolled.

        The brake has one motor for each axis, and about a diagonal their torques add up. Without
        this correction, the slope that holds a column would depend on which way the column faces.
        A solid that has only been pushed so far is about to roll in the direction of the push.
        """
        body = self._bodies[index]
        x, y, _ = (body.angvel if index in self._gains else body.linvel).to_tuple()
        if (speed := math.hypot(x, y)) > _LEAST_MOTION:
            self._gains[index] = (abs(x) + abs(y)) / speed
        return self._gains.get(index, 1.0)

    def drag(self, index: int) -> None:
        """Slow a solid's spin cheaply, whatever it touches."""
        self._bodies[index].angular_damping = _RUBBLE_DRAG

    def kinetic_energy(self) -> float:
        """Return the kinetic energy, as grams times the millimetres that it would lift them."""
        return sum(body.kinetic_energy() for body in self._bodies.values()) / GRAVITY / CM**2


def _configured(quality: Quality) -> rapier.PhysicsWorld:
    world = new_world()
    settings = world.integration_parameters
    settings.dt = 1 / quality.steps_per_second
    settings.num_solver_iterations = quality.substeps
    settings.num_internal_pgs_iterations = 2
    hertz = quality.steps_per_second * quality.substeps / _SUBSTEPS_PER_CYCLE
    softness = rapier.SpringCoefficients(hertz, quality.damping_ratio)
    settings.contact_softness = settings.static_contact_softness = softness
    settings.normalized_prediction_distance = _LOOK_AHEAD * CM
    settings.normalized_contact_recycle_distance = _RECYCLED_WITHIN * CM
    settings.normalized_max_corrective_velocity = _LIFTING_SPEED * CM
    settings.contact_clustering = False
    # Continuous collision detection stops a fast piece short but keeps its speed, which is energy.
    settings.max_ccd_substeps = 0
    settings.warmstart_joints = True
    world.physics_pipeline.counters.disable()
    return world


def _wood_groups(count: int, pads: Sequence[Pad]) -> dict[int, rapier.InteractionGroups]:
    """Return collision groups in which all solids collide, except those with a pad between them.

    Should the groups run out, the wood of the last joints touches as well as their pads.
    """
    own = dict(zip(sorted({pad.lower for pad in pads}), _PADDED_GROUPS, strict=False))
    touched = dict.fromkeys((TABLE, *range(count)), _ALL_WOOD)
    for pad in pads:
        touched[pad.upper] &= ~own.get(pad.lower, 0)
    return {index: _groups(own.get(index, _WOOD), others) for index, others in touched.items()}


def _groups(own: int, touched: int) -> rapier.InteractionGroups:
    return rapier.InteractionGroups(rapier.Group(own), rapier.Group(touched))
