"""Decisions a second in random games, on one core.

python -m benchmarks.speed [--rounds N]
"""

import argparse
import time
from collections import defaultdict
from statistics import median

from benchmarks.markdown import print_table
from chiche.games import BUILT_IN
from chiche.lab.simulation import simulate

SECONDS_A_SAMPLE = 0.2


def decisions_a_second(game: str, seed: int) -> float:
    started, decisions = time.process_time(), 0
    while (spent := time.process_time() - started) < SECONDS_A_SAMPLE:
        seed += 1
        decisions += simulate(game, games=200, bots="random", seed=seed).moves
    return decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    samples = defaultdict(list)
    # The games take short turns, so that a busy spell of the machine affects them all alike.
    for number in range(parser.parse_args().rounds):
        for game in BUILT_IN:
            samples[game].append(decisions_a_second(game, 1000 * number))
    rows = ([f"`{game}`", f"{round(median(rates), -3):,.0f}"] for game, rates in samples.items())
    print_table(["Game", "Decisions a second"], rows)


if __name__ == "__main__":
    main()
