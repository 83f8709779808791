"""Blocks in motion, a frame at a time.

Only the disturbed blocks and those that bear them move freely. Every other block is one body with
what carries it, round joints are pads, and blocks that lie still under a load have ballast. A frame
that proves any of these wrong is run again without.
"""

from collections.abc import Iterable, Sequence

from chiche.physics.geometry import rotations
from chiche.physics.geometry.rotations import Array
from chiche.physics.pieces.blocks import Block
from chiche.physics.simulation import statics
from chiche.physics.simulation.ballast import MOST_MOVE, find_ballast
from chiche.physics.simulation.pads import find_pads
from chiche.physics.simulation.poses import distances, poses_of
from chiche.physics.simulation.rolling import find_rollers
from chiche.physics.simulation.supports import TABLE, Supports
from chiche.physics.simulation.world import COARSE, FINE, Grip, Quality, Velocity, World

FPS = 30
ON_TABLE = 0.1
# A block that gives by more millimetres than this is on the move.
_GIVE = 0.2
# The engine reuses the contact points of blocks that tilt together, which can hold up a block that
# should fall. So contacts are recomputed whenever a quaternion has changed by this much.
_STALE_TURN = 0.0004
_MANY_PARTS = 8


class Simulation:
    """Simulates blocks after the `disturbed` ones are released, at rest or with `velocities`.

    With a `grip`, a hand has one of them. A `rim` stops each base that far from the middle of the
    table. `fallen` has the towers that have collapsed.
    """

    def __init__(
        self,
        blocks: Sequence[Block],
        disturbed: Iterable[int],
        *,
        velocities: Sequence[Velocity | None] = (),
        grip: Grip | None = None,
        rim: float | None = None,
    ) -> None:
        self.blocks = blocks
        self._grip, self._rim = grip, rim
        self.poses = self._start = poses_of(blocks)
        self.fallen: set[int] = set()
        self._find_fallen()
        self._supports = Supports(blocks)
        self._carriers = self._supports.carriers(disturbed)
        joints = statics.find_joints(blocks, len(blocks))
        loads = self._loads = statics.find_loads(blocks, joints)
        self._pads = find_pads(blocks, joints, loads)
        self._ballast = find_ballast(blocks, joints, loads)
        self._rollers = find_rollers(blocks, joints, self._supports)
        self._has_moved = [False] * len(blocks)
        self._rebuild(velocities or [None] * len(blocks))

    @property
    def free(self) -> set[int]:
        """The blocks that move by themselves."""
        return set(self._carriers) - {TABLE}

    @property
    def is_close_call(self) -> bool:
        """Whether a free block started with its load on the very edge of its support."""
        top = max(block.top for block in self.blocks)
        return any(statics.is_close_call(self.blocks[k], self._loads[k], top) for k in self.free)

    def hold(self, grip: Grip) -> None:
        self._grip = grip
        self.world.hold(grip)

    def advance(self) -> Array:
        """Simulate one frame, and return the new poses."""
        velocities = self.world.velocities()
        if self.world.quality is not self._quality():
            self._rebuild(velocities)
        while self._drop_simplifications(poses := self._run()):
            self._rebuild(velocities)
        self.poses = poses
        self._find_fallen()
        return poses

    def energy(self) -> float:
        """Return the total energy, as the height to which it would lift all the blocks."""
        solids = [block.shape.solid for block in self.blocks]
        potential = sum(
            solid.mass * (z + rotations.matrix(tuple(turn))[2] @ solid.centre)
            for solid, (_, _, z, *turn) in zip(solids, self.poses.tolist(), strict=True)
        )
        return float(potential + self.world.kinetic_energy()) / sum(solid.mass for solid in solids)

    def _quality(self) -> Quality:
        is_judged = all(self.blocks[index].tower in self.fallen for index in self.free)
        return COARSE if is_judged else FINE

    def _is_crowded(self) -> bool:
        """Whether pieces of many parts nest in each other, and so touch in hundreds of places."""
        intricate = {k for k in self.free if len(self.blocks[k].shape.parts) > _MANY_PARTS}
        pairs = {
            frozenset((index, under))
            for index in intricate
            for under in intricate.intersection(self._supports.under[index])
        }
        padded = {frozenset((pad.upper, pad.lower)) for pad in self._pads if pad.is_alone}
        return len(pairs - padded) > 1

    def _rebuild(self, velocities: Sequence[Velocity | None]) -> None:
        solids = [
            (block.shape.solid, (x, y, z), tuple(turn))
            for block, (x, y, z, *turn) in zip(self.blocks, self.poses.tolist(), strict=True)
        ]
        self.world = World(solids, self._carriers, self._pads, self._quality())
        if self._is_crowded():
            self.world.merge_contacts()
        if self.world.quality is FINE:
            for index in sorted(self.free & self._ballast.keys()):
                self.world.add_ballast(index, self._ballast[index])
        for index in sorted(self.free):
            if self._rim and self.blocks[index].is_base:
                self.world.tether(index, self._rim)
        if self._grip:
            self.world.hold(self._grip._replace(speed=0.0))
        self.world.resume(velocities)
        if self._grip:
            self.world.hold(self._grip)
        self._sought_at = self.poses

    def _run(self) -> Array:
        for index in sorted(self.free & self._rollers.keys()):
            if self.world.quality is COARSE:
                self.world.drag(index)
            elif self._has_moved[index] or not self._rollers[index].is_seated:
                self._rollers[index].brake(self.world, index)
        is_stale = abs(self.poses - self._sought_at)[:, 3:].max() > _STALE_TURN
        if is_stale:
            self._sought_at = self.poses
        self.world.run(1 / FPS, afresh=is_stale)
        return self.world.poses()

    def _drop_simplifications(self, poses: Array) -> bool:
        """Undo each simplification that `poses` proves wrong, and return whether any was undone.

        Blocks that were struck or jolted become free, pads are updated, and ballast is removed.
        """
        moves = distances(self.blocks, self._start, poses)
        moved = self._has_moved = (moves > _GIVE).tolist()
        free = self.free
        carried = {k: carrier for k, carrier in enumerate(self._carriers) if k not in free}
        jolted = {carrier for index, carrier in carried.items() if moved[index]}
        woken = self.world.struck() | {k for k, carrier in carried.items() if carrier in jolted}
        if woken:
            self._carriers = self._supports.carriers(free | woken)
        stirred = {index for index, has_moved in enumerate(moved) if has_moved}
        pads = [p.following(poses) if stirred & {p.upper, p.lower} else p for p in self._pads]
        is_changed = any(new is not old for new, old in zip(pads, self._pads, strict=True))
        self._pads = [pad for pad in pads if pad]
        shifted = {index for index in self._ballast if moves[index] > MOST_MOVE}
        self._ballast = {k: grams for k, grams in self._ballast.items() if k not in shifted}
        is_lightened = self.world.quality is FINE and bool(shifted & free)
        return bool(woken) or is_changed or is_lightened

    def _find_fallen(self) -> None:
        """Mark a tower as fallen once a piece other than its base touches the table."""
        for block, pose in zip(self.blocks, self.poses, strict=True):
            is_judged = block.is_base or block.tower in self.fallen
            is_low = not is_judged and pose[2] < block.shape.reach + ON_TABLE
            if is_low and block.moved(pose).bottom < ON_TABLE:
                self.fallen.add(block.tower)
