"""Letting go, and watching until everything is still or a tower has collapsed."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from chiche.physics.geometry.polygons import cross, middle, sides, widest_four
from chiche.physics.geometry.rotations import Array
from chiche.physics.geometry.solids import GRAVITY
from chiche.physics.pieces.blocks import Block
from chiche.physics.simulation import statics
from chiche.physics.simulation.statics import Joint, Load
from chiche.physics.simulation.world import STEPS_PER_SECOND, World
from chiche.physics.types import Point

FPS = 30
MAX_SECONDS = 8.0
# How long a collapse is watched: it may yet bring down a neighbour.
AFTERMATH_SECONDS = 1.8
# Once every tower is down the rest is for show, and can be simulated coarsely.
RUBBLE_SUBSTEPS = 16
# Everything is still once nothing has moved this many millimetres in this many frames.
STILL_DISTANCE, STILL_FRAMES = 0.08, 7
PATIENCE = 1.5
# A smaller move is only the engine's contacts bedding in.
VISIBLE, UNMOVED = 0.4, 0.02
ON_TABLE = 0.1
# No hand lets go perfectly, so nothing stays balanced on a point. In millimetres a second.
BREATH: Point = (4.0, 3.0, 0.0)
# Rolling resistance slows the rim of a round piece that bears its own weight, in mm/s². The least
# holds a ball on a slope of a fifth of a degree. The drag, per second, ends a rocking in time.
LEAST_BRAKING, ROLLING_DRAG, MOST_BRAKING = 90.0, 3.0, 800.0
_BRAKES_PER_SECOND = 120


@dataclass(frozen=True)
class Outcome:
    """The blocks as they end, the towers that collapsed, and every pose in every frame."""

    blocks: Sequence[Block]
    fallen: frozenset[int] = frozenset()
    frames: Sequence[Array] = ()


class Simulation:
    """Blocks let go from rest."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks
        self.world = World()
        joints = statics.find_joints(blocks, len(blocks) - 1)
        for block, own, load in zip(
            blocks, joints, statics.find_loads(blocks, joints), strict=True
        ):
            studs = [stud for joint in own for stud in _studs(joint, load)]
            self.world.add(block.shape.solid, block.position, block.turn, studs)
        self.poses = self.world.poses()
        curved = [block for block in blocks if block.shape.rolls]
        self._rollers = [
            _roller(index, block, near)
            for index, block in enumerate(blocks)
            if block.shape.rolls or not any(joint.outline for joint in joints[index])
            if (near := [other for other in curved if block.is_near(other, 1)])
        ]

    def advance(self) -> Array:
        """Run for one frame, and give the poses."""
        for _ in range(_BRAKES_PER_SECOND // FPS):
            self.world.look_ahead()
            for _ in range(STEPS_PER_SECOND // _BRAKES_PER_SECOND):
                self.world.step()
            self._resist_rolling()
        self.poses = self.world.poses()
        return self.poses

    def _resist_rolling(self) -> None:
        for index, radius, lag in self._rollers:
            if spin := self.world.spin(index):
                braking = min(LEAST_BRAKING + ROLLING_DRAG * spin * radius, MOST_BRAKING) / radius
                loss = (braking + lag * spin) * self.world.pressure(index) / _BRAKES_PER_SECOND
                self.world.slow_spin(index, max(0.0, 1 - loss / spin))

    def grounded(self) -> Iterator[int]:
        """The towers of which a piece other than the base touches the table."""
        for block, pose in zip(self.blocks, self.poses, strict=True):
            is_low = not block.is_base and pose[2] < block.shape.reach + ON_TABLE
            if is_low and block.moved(pose).bottom < ON_TABLE:
                yield block.tower


def _roller(index: int, block: Block, curves: Sequence[Block]) -> tuple[int, float, float]:
    """A block that may roll, its radius, and the damping a second that the engine owes it.

    The engine holds a contact still for a step while the true one rolls on, which feeds a rocking.
    """
    shape, curve = block.shape, max(other.shape.widest_curve for other in curves)
    lag = GRAVITY * curve / STEPS_PER_SECOND / 2 / shape.solid.gyration**2
    return index, min(shape.size) / 2 if shape.rolls else shape.reach, lag


def _studs(joint: Joint, load: Load) -> list[Point]:
    """Four corners of a joint that has more, including the edge that it would tip over.

    Left to itself the engine picks four that may not surround the load, and a sound tower falls.
    """
    if len(joint.outline) <= 4:
        return []
    edge = min(
        sides(joint.outline), key=lambda side: cross(side[0], side[1], load.spot) / math.dist(*side)
    )
    centre = middle(joint.outline)
    return [
        (x + (centre[0] - x) * 0.002, y + (centre[1] - y) * 0.002, joint.height)
        for x, y in widest_four(joint.outline, edge)
    ]


def distances(blocks: Sequence[Block], before: Array, after: Array) -> Array:
    """At most how far any point of each block has moved."""
    change = after - before
    turned = np.minimum(*(np.linalg.norm(d[..., 3:], axis=-1) for d in (change, after + before)))
    reaches = np.array([block.shape.reach for block in blocks])
    moved: Array = np.linalg.norm(change[..., :3], axis=-1) + 2 * turned * reaches
    return moved


def settle(blocks: Sequence[Block], *, aftermath: bool, seconds: float = MAX_SECONDS) -> Outcome:
    """Let go of the last block. Without `aftermath`, stop at the first sign of a collapse."""
    if statics.is_proven(blocks, len(blocks) - 1):
        return Outcome(blocks)
    return simulate(blocks, aftermath=aftermath, seconds=seconds)


def simulate(blocks: Sequence[Block], *, aftermath: bool, seconds: float = MAX_SECONDS) -> Outcome:
    simulation = Simulation(blocks)
    frames = [simulation.poses]
    simulation.world.push(len(blocks) - 1, BREATH)
    towers = {block.tower for block in blocks}
    fallen: set[int] = set()
    last, still_since = seconds * FPS, 0
    while True:
        if newly := set(simulation.grounded()) - fallen:
            fallen |= newly
            last = len(frames) + AFTERMATH_SECONDS * FPS if aftermath else 0
            if fallen == towers:
                simulation.world.set_substeps(RUBBLE_SUBSTEPS)
        if len(frames) > min(last, still_since + STILL_FRAMES):
            break
        frames.append(simulation.advance())
        # Patience wears thin, or a slight buzz in a big tower would be watched to the end.
        still = STILL_DISTANCE * max(1, len(frames) / FPS / PATIENCE) ** 2
        if distances(blocks, frames[still_since], frames[-1]).max() > still:
            still_since = len(frames) - 1
    if not fallen and distances(blocks, frames[0], np.array(frames)).max() < VISIBLE:
        return Outcome(blocks, frames=frames)
    moves = zip(blocks, frames[-1], distances(blocks, frames[0], frames[-1]), strict=True)
    ended = [block.moved(pose) if far > UNMOVED else block for block, pose, far in moves]
    return Outcome(ended, frozenset(fallen), frames)
