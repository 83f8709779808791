"""Stacks of boxes whose last piece overloads one joint, for the tests and the benchmarks.

The joint is worked out here from rectangles and volumes, without the statics solver.
"""

import math
from dataclasses import replace
from random import Random
from typing import NamedTuple

from chiche.physics.geometry.rotations import from_degrees
from chiche.physics.referee import Referee
from chiche.physics.types import Build, Placement

BOXES = [f"w{number:02}" for number in range(1, 15)]
# Every load is at least this many millimetres inside or outside its support.
CLEARANCE = 0.5


class Box(NamedTuple):
    """A box, its size along each axis as it lies, its turn, and where its middle is."""

    piece: str
    size: tuple[float, float, float]
    degrees: int
    at: tuple[float, float]


class Collapse(NamedTuple):
    """A build, the table before it, and the piece on the overloaded joint with its overhang."""

    referee: Referee
    build: Build
    piece: str
    overhang: float


def margins(stack: list[Box]) -> list[float]:
    """Return how far inside its support the load on each joint is, from the table up."""
    found = []
    for index, box in enumerate(stack):
        volumes = [math.prod(each.size) for each in stack[index:]]
        gaps = []
        for axis in (0, 1):
            moments = (v * each.at[axis] for v, each in zip(volumes, stack[index:], strict=True))
            centre = sum(moments) / sum(volumes)
            for each in (box, stack[max(0, index - 1)]):
                gaps.append(each.size[axis] / 2 - abs(centre - each.at[axis]))
        found.append(min(gaps))
    return found


def _random_stack(referee: Referee, rng: Random, count: int) -> list[Box]:
    stack: list[Box] = []
    for piece in rng.sample(BOXES, count):
        (x, y, z), degrees = referee.pieces[piece].shape.size, rng.choice([0, 90])
        at = (0.0, 0.0)
        if stack:
            _, size, _, middle = stack[-1]
            across, along = (round(middle[k] + rng.gauss(0, size[k] / 3.5), 1) for k in (0, 1))
            at = (across, along)
        stack.append(Box(piece, (y, x, z) if degrees else (x, y, z), degrees, at))
    return stack


def collapse(seed: int) -> Collapse:
    """Build three to six boxes. The overloaded joint is equally often any but the table's."""
    rng, referee = Random(seed), Referee.start(shared=True)
    count = rng.randint(3, 6)
    joint = rng.randrange(1, count)
    while True:
        stack = _random_stack(referee, rng, count)
        others = margins(stack)
        overloaded = others.pop(joint)
        if overloaded > -CLEARANCE or min(others) < CLEARANCE:
            continue
        # The last box has to land on the one before, and the stack has to stand until then.
        top, under = stack[-1], stack[-2]
        lands = all(
            abs(top.at[k] - under.at[k]) + 2 < (top.size[k] + under.size[k]) / 2 for k in (0, 1)
        )
        if lands and all(min(margins(stack[:built])) > CLEARANCE for built in range(1, count)):
            break
    for box in stack:
        build = referee.build(
            box.piece, 1, Placement(box.at, from_degrees(0, 0, box.degrees)), seed
        )
        if box is not stack[-1]:
            referee = referee.after(build)
    return Collapse(referee, build, stack[joint].piece, -overloaded)


def does_stand(referee: Referee, build: Build, placement: Placement) -> bool:
    """Return whether the piece of a build stands in another placement, with no tremor."""
    return not replace(referee, tremor="off").build(build.piece, build.tower, placement, 1).fallen
