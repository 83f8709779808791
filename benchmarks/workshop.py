"""The workshop's studies, run as the server runs them, but timed by CPU alone.

    python -m benchmarks.workshop first [--largest]
    python -m benchmarks.workshop answers FILE ... [--games N]
    python -m benchmarks.workshop alarms GAME [--games N] [--studies N]
    python -m benchmarks.workshop handicap GAME_OR_FILE ...

`first` times the first answer for each game, and `answers` prints the last ones for some variants.
`alarms` counts the studies on different seeds that name an edge in any report. `handicap` runs
“Make it fair”, and then asks whether its result is fair.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from multiprocessing import get_context

from chiche.games import BUILT_IN
from chiche.games.variants import Variant
from chiche.lab.variants import read_variant
from chiche.server.protocol import LabReport
from chiche.server.settings import Limits
from chiche.server.workers import fairness, handicap
from chiche.server.workers.steps import Budget, Progress

USUAL_BUDGET = Budget(Limits().study_games, Limits().study_seconds, inf)


def reports(
    advance: Callable[..., tuple[LabReport, Progress]], variant: Variant, budget: Budget
) -> Iterator[LabReport]:
    progress = Progress()
    while not progress.report.is_final:
        report, progress = advance(variant, "en", budget, progress)
        yield report


def first_answer(variant: Variant) -> str:
    """Time the first answer, from the start of the process, as a new worker would take it."""
    first = next(it for it in reports(fairness.advance, variant, USUAL_BUDGET) if it.answers)
    seconds = time.process_time()
    return f"{variant.game:<14}{variant.seat_count:3} players{seconds:5.1f} s{first.games:5} games"


def shown(name: str, report: LabReport) -> LabReport:
    assert report.verdict
    heading = f"{name}, {report.games} games: {report.verdict.text}"
    print(heading, *(answer.text for answer in report.answers), sep="\n  ", flush=True)
    return report


def count_alarms(variant: Variant, budget: Budget, studies: int) -> None:
    ever = finally_ = 0
    for seed in range(1, studies + 1):
        advance = partial(fairness.advance, seed=seed)
        seen = [it.answers[0] for it in reports(advance, variant, budget) if it.answers]
        ever += any(answer.tone == "bad" for answer in seen)
        finally_ += seen[-1].tone == "bad"
        print(f"Seed {seed}, {len(seen)} looks: {seen[-1].text}", flush=True)
    print(f"Of {studies} studies, {ever} named an edge in some report, and {finally_} in the last.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("first", "answers", "alarms", "handicap"))
    parser.add_argument("variants", nargs="*")
    parser.add_argument("--games", type=int, help="in place of the server's limits")
    parser.add_argument("--studies", type=int, default=40)
    parser.add_argument("--largest", action="store_true", help="at each game's largest table")
    given = parser.parse_args()
    budget = Budget(given.games, inf, inf) if given.games else USUAL_BUDGET
    if given.part == "first":
        games = BUILT_IN.values()
        tables = [Variant(it.id, max(it.player_counts) if given.largest else None) for it in games]
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            for line in pool.map(first_answer, tables):
                print(line, flush=True)
    for name in given.variants:
        variant = read_variant(name, None)
        if given.part == "alarms":
            count_alarms(variant, budget, given.studies)
        elif given.part == "answers":
            shown(name, [*reports(fairness.advance, variant, budget)][-1])
        elif mended := shown(name, [*reports(handicap.advance, variant, budget)][-1]).mended:
            shown("With it", [*reports(fairness.advance, mended, budget)][-1])


if __name__ == "__main__":
    main()
