"""CPU time from placement to verdict, for towers that stand, beside MuJoCo.

    python -m benchmarks.physics_speed [accuracy] [boxes]

It needs the `bench` group. MuJoCo gets the cheapest of its settings that makes the fewest mistakes.
"""

import random
import sys
import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib.metadata import version
from statistics import median

import mujoco
import numpy as np

from benchmarks.markdown import print_table
from chiche.physics.geometry.convex import DENSITY
from chiche.physics.pieces.blocks import Block
from chiche.physics.scenes import Step, play
from chiche.physics.simulation.dynamics import FPS
from chiche.physics.simulation.settling import (
    MAX_SECONDS,
    STILL_DISTANCE,
    STILL_FRAMES,
    finish,
    settle,
    simulate,
)
from chiche.physics.simulation.tabletop import Tabletop
from tests.physics.exam import doomed_stack, random_stacks, sound_stack, steps

SIZES = (5, 15, 25, 40)
SCENES = 20
MUJOCO_STEPS = (0.002, 0.001, 0.0005, 0.00025)

# A judge returns whether a tower stands when its last block is let go.
Judge = Callable[[Sequence[Block]], bool]


def by_game(blocks: Sequence[Block]) -> bool:
    return not settle(blocks, aftermath=False).fallen


def by_rapier(blocks: Sequence[Block]) -> bool:
    return not finish(simulate(blocks, aftermath=False)).fallen


def by_mujoco(step: float, blocks: Sequence[Block]) -> bool:
    """Judge with the stiffest contacts that the step allows, and our tests for rest and falls."""
    bodies = "".join(
        f'<body pos="{_metres(block.position, 1)}"><freejoint/>'
        f'<geom type="box" size="{_metres(block.shape.size, 0.5)}"/></body>'
        for block in blocks
    )
    model = mujoco.MjModel.from_xml_string(
        f'<mujoco><option timestep="{step}" cone="elliptic" impratio="10"/><default><geom '
        f'friction="0.5" density="{1000 * DENSITY}" solref="{2 * step} 1" solimp=".99 .999 .0001"/>'
        f'</default><worldbody><geom type="plane" size="1 1 1"/>{bodies}</worldbody></mujoco>'
    )
    data = mujoco.MjData(model)
    anchor, still = data.qpos.reshape(-1, 7)[:, :3].copy(), 0
    for _ in range(int(MAX_SECONDS * FPS)):
        mujoco.mj_step(model, data, round(1 / FPS / step))
        pairs = data.contact.geom
        if ((pairs.min(axis=1) == 0) & (pairs.max(axis=1) > 1)).any():
            return False
        positions = data.qpos.reshape(-1, 7)[:, :3]
        if np.linalg.norm(positions - anchor, axis=1).max() > STILL_DISTANCE / 1000:
            anchor, still = positions.copy(), 0
        elif (still := still + 1) == STILL_FRAMES:
            break
    return True


def _metres(lengths: Sequence[float], scale: float) -> str:
    return " ".join(str(length * scale / 1000) for length in lengths)


def timed(referee: Judge, scene: Sequence[Step]) -> tuple[bool, float]:
    """Return whether a scene's last piece stands, and the milliseconds taken to find out."""
    *_, before = play(scene[:-1])
    shape, placement = scene[-1]
    start = time.process_time()
    stands = referee([*before.blocks, Tabletop(before.blocks).lower(shape, 1, placement).block])
    return stands, 1000 * (time.process_time() - start)


@cache
def accuracy() -> dict[str, Judge]:
    """Print how many verdicts each referee gets right, and return the referees to time."""
    exam = [
        (steps(*stack), make is sound_stack)
        for make in (sound_stack, doomed_stack)
        for stack in random_stacks(make, SCENES, seed=10)
    ]

    def right(referee: Judge) -> int:
        return sum(timed(referee, scene)[0] == stands for scene, stands in exam)

    referees: dict[str, Judge] = {"Chiche": by_game, "Rapier alone": by_rapier}
    marks = {name: right(referee) for name, referee in referees.items()}
    rivals: dict[str, Judge] = {}
    for step in MUJOCO_STEPS:
        name = f"MuJoCo {version('mujoco')}, step {1000 * step:g} ms"
        rivals[name] = partial(by_mujoco, step)
        marks[name] = right(rivals[name])
        if marks[name] >= marks["Chiche"]:
            break
    print_table(["Referee", f"Right of {len(exam)}"], marks.items())
    best = max(rivals, key=marks.__getitem__)
    return referees | {best: rivals[best]}


def boxes() -> None:
    referees, rng = accuracy(), random.Random(11)
    scenes = {size: [steps(*sound_stack(rng, size)) for _ in range(9)] for size in SIZES}

    def cell(referee: Judge, size: int) -> str:
        times = [ms for stands, ms in (timed(referee, s) for s in scenes[size]) if stands]
        wrong = len(scenes[size]) - len(times)
        return (f"{median(times):.1f}" if times else "–") + (f" ({wrong} fell)" if wrong else "")

    rows = ([name, *(cell(referee, size) for size in SIZES)] for name, referee in referees.items())
    print_table(["Median ms", *(f"{size} pieces" for size in SIZES)], rows)


if __name__ == "__main__":
    parts: dict[str, Callable[[], object]] = {f.__name__: f for f in (accuracy, boxes)}
    for part in sys.argv[1:] or parts:
        parts[part]()
