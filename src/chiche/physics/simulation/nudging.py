"""Sliding the piece in hand sideways, pushing what is in its way, and then setting it down."""

import math
from collections.abc import Iterator, Sequence

from chiche.physics.geometry.polygons import Spot
from chiche.physics.geometry.rotations import Array
from chiche.physics.pieces.blocks import Block
from chiche.physics.simulation.dynamics import FPS, Simulation
from chiche.physics.simulation.resting import moved_to, without_sag
from chiche.physics.simulation.settling import RELEASE_SPEED, Outcome, Run, watch
from chiche.physics.simulation.tabletop import Tabletop
from chiche.physics.simulation.world import Grip

# The hand pushes with at most the weight of this many grams, which slides about twice as many.
PUSH = 25.0
# Speeds are in millimetres a second. A long slide is faster, so as to fit its time.
_SLIDING_SPEED, _SHORTEST_SLIDE, _LONGEST_SLIDE = 20.0, 0.3, 1.5
_EASING_SPEED, _SLOWEST_DESCENT, _FASTEST_DESCENT = 6.0, 12.0, 600.0
_LONGEST_DESCENT = 2.0
# A base is stopped this many millimetres early, as it may yet settle a little.
_RIM_GIVE = 0.5


def slide(blocks: Sequence[Block], by: Spot, rim: float) -> Run:
    """Slide the last block, lower it to first contact and let go. A collapse opens the hand.

    No base is pushed farther than `rim` from the middle of the table.
    """
    held = len(blocks) - 1
    grip = Grip(held, (0.0, 0.0, -1.0), 0.0, PUSH)
    simulation = Simulation(blocks, [held], grip=grip, rim=rim - _RIM_GIVE)
    frames = [simulation.poses]
    yield frames[0]
    for grip in _moves(simulation, by):
        simulation.hold(grip)
        frames.append(simulation.advance())
        yield frames[-1]
        if simulation.fallen:
            break
    velocities = simulation.world.velocities()
    released = Simulation(_now(simulation), simulation.free, velocities=velocities)
    released.fallen |= simulation.fallen
    released.world.push(held, RELEASE_SPEED)
    run = watch(released, aftermath=True)
    # The first frame of this run repeats the last one yielded, so it is skipped.
    next(run)
    outcome = yield from run
    return Outcome(outcome.blocks, outcome.fallen, [*frames, *outcome.frames[1:]])


def _moves(simulation: Simulation, by: Spot) -> Iterator[Grip]:
    """Yield the hand's grip for each frame: the slide, and then the descent."""
    held = len(simulation.blocks) - 1
    if length := math.hypot(*by):
        way = (by[0] / length, by[1] / length, 0.0)
        count = round(FPS * min(max(length / _SLIDING_SPEED, _SHORTEST_SLIDE), _LONGEST_SLIDE))
        for frame in range(count):
            # The slide starts and stops gently. These shares have a mean of one.
            share = 1 - math.cos(math.tau * (frame + 0.5) / count)
            yield Grip(held, way, share * length * FPS / count, PUSH)
        if len(simulation.free) > 1:
            # The hand backs away from what it pushed, or friction would drag that piece down too.
            yield Grip(held, way, -_EASING_SPEED, PUSH)
    *others, block = _now(simulation)
    goal, weight = Tabletop(others).drop(block).block.position[2], block.shape.solid.mass
    for _ in range(round(_LONGEST_DESCENT * FPS)):
        height = _height(simulation.poses)
        speed = min(max((height - goal) * FPS / 2, _SLOWEST_DESCENT), _FASTEST_DESCENT)
        yield Grip(held, (0.0, 0.0, -1.0), speed, weight)
        if height - _height(simulation.poses) < _SLOWEST_DESCENT / FPS / 2:
            return


def _height(poses: Array) -> float:
    return float(poses[-1, 2])


def _now(simulation: Simulation) -> list[Block]:
    return (moved_to if simulation.fallen else without_sag)(simulation.blocks, simulation.poses)
