"""Letting go, and watching until everything is still or a tower has collapsed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from chiche.physics import statics
from chiche.physics.blocks import Block
from chiche.physics.engine import GRAVITY, STEPS_PER_SECOND, World
from chiche.physics.polygons import depth_behind, middle, sides, widest_four
from chiche.physics.statics import Joint, Load
from chiche.physics.turns import Array
from chiche.physics.types import Point

FPS = 30
MAX_SECONDS = 8.0
# How long a collapse is watched: it may yet bring down a neighbour.
AFTERMATH_SECONDS = 2.0
# Everything is still once nothing has moved this many millimetres in this many frames.
STILL_DISTANCE, STILL_FRAMES = 0.08, 7
# A smaller move is only the engine's contacts bedding in.
VISIBLE = 0.4
ON_TABLE = 0.1
# No hand lets go perfectly, so nothing stays balanced on a point. In millimetres a second.
BREATH: Point = (4.0, 3.0, 0.0)
# Rolling resistance: the slope on which a ball stays, and a drag per second up to a steeper one.
HOLDING_SLOPE, ROLLING_DRAG, DRAG_SLOPE = 0.004, 3.0, 0.04
_STEPS_PER_BRAKE = 2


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
        joints = statics.find_joints(blocks)
        for block, own, load in zip(
            blocks, joints, statics.find_loads(blocks, joints), strict=True
        ):
            studs = [stud for joint in own for stud in _studs(joint, load)]
            self.world.add(block.shape.solid, block.position, block.turn, studs)
        self._rollers = [
            (index, min(block.shape.size) / 2)
            for index, block in enumerate(blocks)
            if block.shape.rolls
        ]

    def advance(self) -> Array:
        """Run for one frame, and give the poses."""
        for step in range(STEPS_PER_SECOND // FPS):
            self.world.step()
            if step % _STEPS_PER_BRAKE == 0:
                self._resist_rolling()
        return self.world.poses()

    def _resist_rolling(self) -> None:
        for index, radius in self._rollers:
            speed = self.world.rim_speed(index, radius)
            braking = min(GRAVITY * HOLDING_SLOPE + ROLLING_DRAG * speed, GRAVITY * DRAG_SLOPE)
            self.world.brake(index, radius, braking * _STEPS_PER_BRAKE / STEPS_PER_SECOND)

    def grounded(self, poses: Array) -> Iterator[int]:
        """The towers of which a piece other than the base touches the table."""
        for block, pose in zip(self.blocks, poses, strict=True):
            is_low = not block.is_base and pose[2] < block.shape.reach + ON_TABLE
            if is_low and block.moved(pose).bottom < ON_TABLE:
                yield block.tower


def _studs(joint: Joint, load: Load) -> list[Point]:
    """Four corners of a joint that has more, including the edge that it would tip over.

    Left to itself the engine picks four that may not surround the load, and a sound tower falls.
    """
    if len(joint.outline) <= 4:
        return []
    edge = min(sides(joint.outline), key=lambda side: depth_behind(side, load.spot))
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
    if statics.is_proven(statics.find_loads(blocks, statics.find_joints(blocks))):
        return Outcome(blocks)
    simulation = Simulation(blocks)
    frames = [simulation.world.poses()]
    simulation.world.push(len(blocks) - 1, BREATH)
    fallen = set(simulation.grounded(frames[0]))
    last, still_since = (AFTERMATH_SECONDS if fallen else seconds) * FPS, 0
    while len(frames) <= min(last, still_since + STILL_FRAMES) and (aftermath or not fallen):
        frames.append(poses := simulation.advance())
        if newly := set(simulation.grounded(poses)) - fallen:
            fallen |= newly
            last = len(frames) + AFTERMATH_SECONDS * FPS
        if distances(blocks, frames[still_since], poses).max() > STILL_DISTANCE:
            still_since = len(frames) - 1
    if not fallen and distances(blocks, frames[0], np.array(frames)).max() < VISIBLE:
        return Outcome(blocks, frames=frames)
    ended = [block.moved(pose) for block, pose in zip(blocks, frames[-1], strict=True)]
    return Outcome(ended, frozenset(fallen), frames)
