"""Scenes whose answers follow from statics. The tests and the benchmark both use them."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any

from chiche.physics.pieces.blocks import Block
from chiche.physics.scenes import Step, Verdict, judge, read_scene
from chiche.physics.simulation.dynamics import FPS, Simulation

Entry = dict[str, Any]


def piece(shape: str, size: Sequence[float], x: float = 0, y: float = 0, **more: Any) -> Entry:
    return {"shape": shape, "size": list(size), "at": [x, y], **more}


def box(size: Sequence[float], x: float = 0, y: float = 0, **more: Any) -> Entry:
    return piece("box", size, x, y, **more)


def steps(*pieces: Entry) -> list[Step]:
    return read_scene({"format": 1, "pieces": list(pieces)})


def verdict(*pieces: Entry) -> Verdict:
    return judge(steps(*pieces))


def margins(boxes: Sequence[Entry]) -> list[float]:
    """For each box, how far the centre of it and all above lies inside the face that carries it."""
    found, mass, moment = [], 0.0, [0.0, 0.0]
    for upper, lower in zip(boxes[::-1], [*boxes[-2::-1], boxes[0]], strict=True):
        mass += (own := math.prod(upper["size"]))
        moment = [moment[k] + own * upper["at"][k] for k in (0, 1)]
        found.append(
            min(
                part["size"][k] / 2 - abs(moment[k] / mass - part["at"][k])
                for part in (upper, lower)
                for k in (0, 1)
            )
        )
    return found[::-1]


def _another(rng: random.Random, boxes: Sequence[Entry], spread: float) -> Entry:
    size = [rng.uniform(24, 70), rng.uniform(24, 70), rng.uniform(8, 30)]
    x, y = (value + rng.uniform(-spread, spread) for value in boxes[-1]["at"])
    return box(size, x, y)


def sound_stack(rng: random.Random, count: int) -> list[Entry]:
    """Boxes of which every partial stack is at least 2 mm inside its support."""
    boxes = [box([rng.uniform(40, 80), rng.uniform(40, 80), rng.uniform(10, 30)])]
    while len(boxes) < count:
        tries = (_another(rng, boxes, 14) for _ in range(30))
        fitting = next((new for new in tries if min(margins([*boxes, new])) >= 2), None)
        boxes = [*boxes, fitting] if fitting else boxes[: max(1, len(boxes) - 3)]
    return boxes


def doomed_stack(rng: random.Random, count: int) -> list[Entry]:
    """A sound stack, then a box that puts a load 1 to 4 mm outside, with no ledge to catch it."""
    while True:
        boxes = sound_stack(rng, count - 1)
        for _ in range(100):
            stack = [*boxes, _another(rng, boxes, 40)]
            if -4 <= min(margins(stack)) <= -1 and _tips_clear(stack):
                return stack


def _tips_clear(stack: Sequence[Entry]) -> bool:
    """Whether the part that tips has its centre beyond every box under it."""
    found = margins(stack)
    cut = max(1, found.index(min(found)))
    mass = sum(math.prod(part["size"]) for part in stack[cut:])
    for k in (0, 1):
        centre = sum(math.prod(part["size"]) * part["at"][k] for part in stack[cut:]) / mass
        for side in (1, -1):
            if all(side * (centre - b["at"][k]) >= b["size"][k] / 2 + 1 for b in stack[:cut]):
                return True
    return found[0] <= -1


def random_stacks(
    make: Callable[[random.Random, int], list[Entry]], count: int, seed: int
) -> list[list[Entry]]:
    rng = random.Random(seed)
    return [make(rng, rng.randint(5, 25)) for _ in range(count)]


def block_on_ramp(friction: float, degrees_over: float) -> list[Entry]:
    angle = math.degrees(math.atan(friction)) + degrees_over
    ramp = piece("wedge", [120, 60, 120 * math.tan(math.radians(angle))], friction=friction)
    return [ramp, box([30, 30, 8], -10, turn=[0, angle, 0], friction=friction)]


def harmonic_stack(count: int, share: float, *, discs: bool, length: float = 100) -> list[Entry]:
    """On a plinth, pieces of which the nth from the top juts out by a share of 1/2n lengths."""
    steps_out = (share * length / 2 / n for n in range(count, 0, -1))
    shape, size = ("cylinder", [length, 10]) if discs else ("box", [length, 0.6 * length, 10])
    plinth = box([5 * length, 2 * length, length], -2.5 * length)
    return [plinth, *(piece(shape, size, x - length / 2) for x in accumulate(steps_out))]


def left_alone(blocks: Sequence[Block], seconds: float) -> Iterator[Simulation]:
    """A tower in which every piece is free to move, after each frame."""
    simulation = Simulation(blocks, range(len(blocks)))
    for _ in range(round(seconds * FPS)):
        simulation.advance()
        yield simulation
