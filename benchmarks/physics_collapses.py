"""What a placement costs, side by side with another install of Chiche.

python -m benchmarks.physics_collapses OTHER_PYTHON [--collapses N]
"""

import argparse
import json
import os
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from statistics import fmean, median, quantiles
from subprocess import PIPE, Popen
from typing import Any

import msgspec

from benchmarks.markdown import print_table
from benchmarks.physics_lengths import DEFAULT_TREMOR
from chiche.bots.placing import choose_placement
from chiche.physics.referee import Referee

FIRST_SEED = 3_000_000
SIZES = range(8, 21)
BOWL = {"shape": "turned", "outline": [[0, 0], [12, 0, 60], [24, 20], [20, 20], [10, 5], [0, 5]]}
BOWLS = {"format": 1, "pieces": [BOWL | {"at": [k % 2 / 2, 0]} for k in range(8)]}

# What this Chiche and the other answered to one request.
Pair = Sequence[dict[str, Any]]


def placements() -> Iterator[dict[str, Any]]:
    """A careful bot's placements, on towers that end at their second collapse."""
    for seed in count(FIRST_SEED):
        rng, referee, falls = random.Random(seed), Referee.start(False, "w01", DEFAULT_TREMOR), 0
        for piece in rng.sample(list(referee.pieces)[1:], SIZES[-1] + 1):
            placement, bodies = choose_placement(referee, piece, 1, rng, 2), referee.bodies
            if len(bodies) + 1 in SIZES:
                yield {"bodies": bodies, "piece": piece, "placement": placement, "seed": seed}
            build = referee.build(piece, 1, placement, seed)
            if not build.fallen:
                referee = referee.after(build)
            elif (falls := falls + 1) == 2:
                break


def row(name: str, pairs: Sequence[Pair], key: str) -> list[object]:
    ours, theirs = ([1000 * pair[side][key] for pair in pairs] for side in (0, 1))
    cells = [
        f"{measure(ours):.1f} / {measure(theirs):.1f} = {measure(ours) / measure(theirs):.2f}"
        for measure in (median, _ninetieth, fmean)
    ]
    return [name, len(pairs), *cells]


def _ninetieth(values: Sequence[float]) -> float:
    return quantiles(values, n=10, method="inclusive")[-1] if len(values) > 1 else values[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", help="the Python of the other install")
    parser.add_argument("--collapses", type=int, default=40)
    options = parser.parse_args()
    script = Path(__file__).with_name("physics_timer.py")
    isolated = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    with ExitStack() as stack:
        timers = [
            stack.enter_context(Popen([python, script], stdin=PIPE, stdout=PIPE, env=environment))
            for python, environment in ((sys.executable, None), (options.other, isolated))
        ]

        def ask(request: dict[str, Any]) -> Pair:
            answers = []
            for timer in timers:
                assert timer.stdin
                assert timer.stdout
                timer.stdin.write(msgspec.json.encode(request) + b"\n")
                timer.stdin.flush()
                answers.append(json.loads(timer.stdout.readline()))
            return answers

        falls: list[Pair] = []
        others: list[Pair] = []
        for request in placements():
            pair = ask(request)
            (falls if all(answer["fell"] for answer in pair) else others).append(pair)
            if len(falls) == options.collapses:
                break
        bowls = ask(BOWLS)
    stood = [pair for pair in others if not any(answer["fell"] for answer in pair)]
    rows = [
        row("A collapse", falls, "seconds"),
        row("Its first motion", falls, "first"),
        row("Stands, nothing moves", [pair for pair in stood if not pair[1]["moved"]], "seconds"),
        row("Stands after moving", [pair for pair in stood if pair[1]["moved"]], "seconds"),
        row("The eighth nested Bowl", [bowls], "seconds"),
    ]
    print_table(["CPU ms, this / other", "Cases", "Median", "90th percentile", "Mean"], rows)
    lags = sorted(round(1000 * pair[0]["lag"]) for pair in falls)
    print(f"Verdicts that differ: {len(others) - len(stood)} of {len(others) + len(falls)}.")
    print(f"Milliseconds by which a collapse lags behind its own motion, at worst: {lags}")


if __name__ == "__main__":
    main()
