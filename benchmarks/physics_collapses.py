"""The CPU time from a placement to its verdict, on real towers.

python -m benchmarks.physics_collapses [--collapses N]
"""

import argparse
import random
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.markdown import print_table
from benchmarks.physics_lengths import DEFAULT_TREMOR
from chiche.bots.placing import choose_placement
from chiche.games.towers.model import CAREFUL
from chiche.physics.referee import Referee
from chiche.physics.scenes import play, read_scene
from chiche.physics.types import Build, Placement

FIRST_SEED = 3_000_000
SIZES = range(8, 21)
BOWL = {"shape": "turned", "outline": [[0, 0], [12, 0, 60], [24, 20], [20, 20], [10, 5], [0, 5]]}
BOWLS = {"format": 1, "pieces": [BOWL | {"at": [k % 2 / 2, 0]} for k in range(8)]}


class Case(NamedTuple):
    """A piece about to be placed on the referee's tower."""

    referee: Referee
    piece: str
    placement: Placement
    seed: int


class Timing(NamedTuple):
    """The seconds to the verdict and to the first motion, and the most that a frame was late."""

    verdict: float
    first_motion: float
    lag: float
    fell: bool
    moved: bool


def cases() -> Iterator[Case]:
    """Yield a careful bot's placements, on towers that are given up at their second collapse."""
    for seed in count(FIRST_SEED):
        rng, referee, falls = random.Random(seed), Referee.start(False, "w01", DEFAULT_TREMOR), 0
        for piece in rng.sample(list(referee.pieces)[1:], SIZES[-1] + 1):
            placement = choose_placement(referee, piece, 1, rng, CAREFUL)
            if len(referee.bodies) + 1 in SIZES:
                yield Case(referee, piece, placement, seed)
            build = referee.build(piece, 1, placement, seed)
            if not build.fallen:
                referee = referee.after(build)
            elif (falls := falls + 1) == 2:
                break


def timed(case: Case) -> Timing:
    start, first, lag = time.process_time(), 0.0, 0.0
    for item in case.referee.stream(case.piece, 1, case.placement, case.seed):
        seconds = time.process_time() - start
        first = first or seconds
        if not isinstance(item, Build):
            lag = max(lag, seconds - first - max(item.start - 1, 0) / item.motion.fps)
    assert isinstance(item, Build)
    return Timing(seconds, first, lag, bool(item.fallen), bool(item.motion.frames))


def print_times(unit: str, rows: Iterable[tuple[str, Sequence[float]]]) -> None:
    """Print the median and the 90th percentile of each named list of seconds, in milliseconds."""

    def cells(name: str, seconds: Sequence[float]) -> list[object]:
        slow = f"{1000 * quantiles(seconds, n=10)[-1]:.1f}" if len(seconds) >= 10 else ""
        return [name, len(seconds), f"{1000 * median(seconds):.1f}", slow]

    heads = [unit, "Cases", "Median", "90th percentile"]
    print_table(heads, (cells(name, seconds) for name, seconds in rows if seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--collapses", type=int, default=40)
    wanted = parser.parse_args().collapses
    # Building each piece's collider is left out of the times, as a worker does it only once.
    for piece in Referee.start(False, None, DEFAULT_TREMOR).pieces.values():
        assert piece.shape.solid.collider
        assert piece.shape.solid.slim
    falls: list[Timing] = []
    stood: list[Timing] = []
    for timing in map(timed, cases()):
        (falls if timing.fell else stood).append(timing)
        if len(falls) == wanted:
            break
    *_, seventh, eighth = [time.process_time() for _ in play(read_scene(BOWLS))]
    rows = {
        "A collapse": [each.verdict for each in falls],
        "Its first motion": [each.first_motion for each in falls],
        "Stands, and nothing moves": [each.verdict for each in stood if not each.moved],
        "Stands after moving": [each.verdict for each in stood if each.moved],
        "The eighth nested Bowl": [eighth - seventh],
    }
    print_times("CPU ms", rows.items())
    lags = sorted(round(1000 * each.lag) for each in falls)
    print(f"Milliseconds by which each collapse lagged behind its own motion, at worst: {lags}")


if __name__ == "__main__":
    main()
