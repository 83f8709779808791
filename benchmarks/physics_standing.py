"""Whether towers that were judged to stand stay up, both alone and beside a moving piece.

python -m benchmarks.physics_standing [--towers N] [--jobs N] [--every N]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice

from benchmarks.markdown import print_table
from chiche.physics.pieces.blocks import Block
from tests.physics.standing import alone, standing_towers, with_bystander

FIRST_SEED = 2_000_000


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
    """Examine one process's share of the towers, from seeds of its own."""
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
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the seed of the first tower")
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
