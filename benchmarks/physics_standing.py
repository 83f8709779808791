"""Whether towers that were said to stand do stand: left alone, and with a bystander.

python -m benchmarks.physics_standing [--towers N] [--jobs N] [--every N]
"""

import argparse
import random
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import count, islice

from benchmarks.markdown import print_table
from benchmarks.physics_exam import box, left_alone, piece, steps
from benchmarks.physics_lengths import DEFAULT_TREMOR
from chiche.bots.placing import choose_placement
from chiche.physics.pieces.blocks import Block
from chiche.physics.referee import Referee
from chiche.physics.simulation.dynamics import FPS
from chiche.physics.simulation.poses import distances, poses_of
from chiche.physics.simulation.settling import MAX_SECONDS, Outcome, settle
from chiche.physics.simulation.tabletop import Tabletop

FIRST_SEED = 2_000_000
FEWEST_PIECES, MOST_PIECES, MOST_FALLS = 3, 15, 3
# A tower is dead still once nothing has moved this many millimetres in half a second.
DEAD_STILL = 0.002
PLINTH_HEIGHT = 10


def standing_towers(seed: int) -> Iterator[Sequence[Block]]:
    """A tower of random real pieces, after each one that stands. One that falls is put back."""
    rng, falls = random.Random(seed), 0
    referee = Referee.start(False, "w01", DEFAULT_TREMOR)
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


def examine(number: int, blocks: Sequence[Block], every: int) -> Counter[str]:
    fell, is_watched, drift = alone(blocks, in_full=number % every == 0)
    before, outcome = with_bystander(blocks)
    faults = {
        "Fell alone": fell,
        "Drifted over 1 mm": drift > 1,
        "Fell for a bystander": bool(outcome.fallen),
        "Moved for a bystander": list(outcome.blocks[:-1]) != before,
    }
    sizes = {"Towers": 1, "Pieces": len(blocks), "Watched for all 8 s": int(is_watched)}
    return Counter(sizes | {name: int(is_so) for name, is_so in faults.items()})


def share(job: int, jobs: int, towers: int, every: int, first_seed: int) -> Counter[str]:
    """One job's share of the towers, from seeds of its own."""
    seeds = count(first_seed + job, jobs)
    found = ((seed, blocks) for seed in seeds for blocks in standing_towers(seed))
    total: Counter[str] = Counter()
    for number, (seed, blocks) in enumerate(islice(found, len(range(job, towers, jobs)))):
        total.update(result := examine(number, blocks, every))
        if faults := [name for name in list(result)[3:] if result[name]]:
            print(f"Seed {seed}, {len(blocks)} pieces: {', '.join(faults)}", flush=True)
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--towers", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="that of the first build")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--every", type=int, default=10, help="watch one in so many for all 8 s")
    options = parser.parse_args()
    work = partial(
        share,
        jobs=options.jobs,
        towers=options.towers,
        every=options.every,
        first_seed=options.seed,
    )
    total: Counter[str] = Counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        for result in pool.map(work, range(options.jobs)):
            total.update(result)
    print_table(list(total), [list(total.values())])


if __name__ == "__main__":
    main()
