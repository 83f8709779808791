"""Towers of real pieces, and two checks that a tower which was said to stand does stand."""

import random
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chiche.bots.placing import choose_placement
from chiche.games.towers.verdicts import REFEREE_OPTIONS
from chiche.physics.pieces.blocks import Block
from chiche.physics.referee import Referee
from chiche.physics.simulation.dynamics import FPS
from chiche.physics.simulation.poses import distances, poses_of
from chiche.physics.simulation.settling import MAX_SECONDS, Outcome, settle
from chiche.physics.simulation.tabletop import Tabletop
from tests.physics.exam import box, left_alone, piece, steps

TREMOR = REFEREE_OPTIONS[0].default
FEWEST_PIECES, MOST_PIECES, MOST_FALLS = 3, 15, 3
# A tower is dead still once nothing has moved this many millimetres in half a second.
DEAD_STILL = 0.002
PLINTH_HEIGHT = 10


def standing_towers(seed: int) -> Iterator[Sequence[Block]]:
    """A tower of random real pieces, after each one that stands. One that falls is put back."""
    rng, falls = random.Random(seed), 0
    referee = Referee.start(False, "w01", TREMOR)
    for name in rng.sample(list(referee.pieces)[1:], MOST_PIECES + MOST_FALLS):
        placement = choose_placement(referee, name, 1, rng, care=1 + seed % 2)
        build = referee.build(name, 1, placement, rng.getrandbits(32))
        if build.fallen:
            falls += 1
        elif len((referee := referee.after(build)).bodies) >= FEWEST_PIECES:
            yield referee.tabletop(1).blocks
        if falls == MOST_FALLS or len(referee.bodies) == MOST_PIECES:
            return


def alone(blocks: Sequence[Block], *, in_full: bool) -> tuple[bool, bool, float]:
    """Whether a tower falls, whether it was watched for the whole time, and how far it drifts."""
    recent = deque([poses_of(blocks)], maxlen=FPS // 2 + 1)
    for simulation in left_alone(blocks, MAX_SECONDS):
        recent.append(simulation.poses)
        drift = float(distances(blocks, poses_of(blocks), recent[-1]).max())
        is_dead = len(recent) == recent.maxlen and all(
            distances(blocks, poses, recent[-1]).max() < DEAD_STILL for poses in recent
        )
        if simulation.fallen or (is_dead and not in_full):
            return bool(simulation.fallen), False, drift
    return False, True, drift


def with_bystander(blocks: Sequence[Block]) -> tuple[list[Block], Outcome]:
    """The tower on a wide base, and what comes of a dome that rocks far from it on that base."""
    plinth, dome = steps(box([520, 160, PLINTH_HEIGHT]), piece("dome", [16], 240, turn=[170, 0, 0]))
    tower = [Tabletop([]).lower(plinth[0], 1, plinth[1]).block]
    for block in blocks:
        x, y, z = block.position
        tower.append(replace(block, position=(x, y, z + PLINTH_HEIGHT), is_base=False))
    return tower, settle(
        [*tower, Tabletop(tower).lower(dome[0], 1, dome[1]).block], aftermath=False
    )
