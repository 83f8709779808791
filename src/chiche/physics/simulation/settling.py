"""Letting go, and watching until everything is still or a tower has collapsed."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from chiche.physics.geometry.rotations import Array
from chiche.physics.pieces.blocks import Block
from chiche.physics.simulation import statics
from chiche.physics.simulation.dynamics import FPS, Simulation
from chiche.physics.simulation.poses import distances, poses_of
from chiche.physics.simulation.resting import UNMOVED, moved_to, without_sag
from chiche.physics.simulation.supports import touches
from chiche.physics.types import Point

MAX_SECONDS = 8.0
# A collapse is simulated for this long, since it may still bring down a neighbour.
AFTERMATH_SECONDS = 1.8
# Everything is still once nothing has moved this many millimetres in this many frames.
STILL_DISTANCE, STILL_FRAMES = 0.08, 7
# A load on the very edge of its support can take long to start tipping.
CLOSE_CALL_FRAMES = 30
STRICT_SECONDS = 1.5
# A move of fewer millimetres than this is only the engine's contacts settling.
VISIBLE = 0.4
# A released piece gets this small speed, in mm/s, so that nothing stays balanced on a point.
RELEASE_SPEED: Point = (4.0, 3.0, 0.0)

Result = TypeVar("Result")


@dataclass(frozen=True)
class Outcome:
    """The blocks as they end, the towers that collapsed, and every pose in every frame."""

    blocks: Sequence[Block]
    fallen: frozenset[int] = frozenset()
    frames: Sequence[Array] = ()


# A run yields each frame as soon as it is computed, and returns the outcome.
Run = Generator[Array, None, Outcome]


def finish(run: Generator[Any, None, Result]) -> Result:
    """Run a generator to its end, and return its return value."""
    while True:
        try:
            next(run)
        except StopIteration as end:
            result: Result = end.value
            return result


def settle(blocks: Sequence[Block], *, aftermath: bool, seconds: float = MAX_SECONDS) -> Outcome:
    """Let go of the last block. Without `aftermath`, stop at the first sign of a collapse."""
    return finish(let_go(blocks, aftermath=aftermath, seconds=seconds))


def let_go(blocks: Sequence[Block], *, aftermath: bool, seconds: float = MAX_SECONDS) -> Run:
    """Do what `settle` does, frame by frame. There are no frames if statics proves it stands."""
    if statics.is_proven(blocks, len(blocks) - 1):
        return Outcome(blocks)
    return (yield from simulate(blocks, aftermath=aftermath, seconds=seconds))


def simulate(blocks: Sequence[Block], *, aftermath: bool, seconds: float = MAX_SECONDS) -> Run:
    simulation = Simulation(blocks, [len(blocks) - 1])
    simulation.world.push(len(blocks) - 1, RELEASE_SPEED)
    return watch(simulation, aftermath=aftermath, seconds=seconds)


def watch(simulation: Simulation, *, aftermath: bool, seconds: float = MAX_SECONDS) -> Run:
    """Simulate until everything is still, or until the aftermath of a collapse is over."""
    blocks, frames = simulation.blocks, [simulation.poses]
    calm = CLOSE_CALL_FRAMES if simulation.is_close_call else STILL_FRAMES
    yield frames[0]
    last, still_since, collapses = seconds * FPS, 0, 0
    while True:
        if len(simulation.fallen) > collapses:
            collapses = len(simulation.fallen)
            last = len(frames) + AFTERMATH_SECONDS * FPS if aftermath else 0
        if len(frames) > min(last, still_since + calm):
            break
        frames.append(simulation.advance())
        yield frames[-1]
        # The tolerance for stillness grows with time, so that a vibrating tower does not use the
        # whole time limit.
        still = STILL_DISTANCE * max(1, len(frames) / FPS / STRICT_SECONDS) ** 2
        if distances(blocks, frames[still_since], frames[-1]).max() > still:
            still_since = len(frames) - 1
    if not collapses and distances(blocks, frames[0], frames[-1]).max() < VISIBLE:
        return Outcome(blocks, frames=frames)
    ended = moved_to(blocks, frames[-1]) if collapses else without_sag(blocks, frames[-1])
    return Outcome(ended, frozenset(simulation.fallen), frames)


def clear_away(outcome: Outcome, tower: int) -> Run:
    """Remove the fallen towers and the builder's, then simulate whatever leant or lay on them."""
    blocks, frames = list(outcome.blocks), list(outcome.frames)
    fallen: frozenset[int] = frozenset()
    newly = outcome.fallen | {tower} if outcome.fallen else fallen
    while newly:
        fallen |= newly
        gone = [block for block in blocks if block.tower in newly]
        left = [index for index, block in enumerate(blocks) if block.tower not in fallen]
        rest = [blocks[index] for index in left]
        has_moved = distances(blocks, frames[0], poses_of(blocks))[left] > UNMOVED
        disturbed = [
            index
            for index, block in enumerate(rest)
            if has_moved[index] or any(touches(block, other) for other in gone)
        ]
        if not disturbed or statics.is_proven(rest, 0):
            break
        run = watch(Simulation(rest, disturbed), aftermath=True)
        try:
            while True:
                poses = frames[-1].copy()
                poses[left] = next(run)
                frames.append(poses)
                yield poses
        except StopIteration as end:
            sequel: Outcome = end.value
        for index, block in zip(left, sequel.blocks, strict=True):
            blocks[index] = block
        newly = sequel.fallen
    return Outcome(blocks, fallen, frames)
