"""How soon “Is it fair?” first answers, in CPU time: `python -m benchmarks.first_answer`."""

import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from chiche.games import BUILT_IN
from chiche.games.house_rules import HouseRules
from chiche.server.settings import Limits
from chiche.server.workers.fairness import Budget, study


def first_answer(game: str) -> tuple[float, int]:
    """The CPU time since this process started, and the games that the answer rests on."""
    limits = Limits()
    budget = Budget(limits.study_games, limits.study_seconds, float("inf"))
    reports = study(HouseRules(game, None, {}, None), "en", budget)
    first = next(report for report in reports if report.answers)
    return time.process_time(), first.games


def main() -> None:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for game, (seconds, games) in zip(BUILT_IN, pool.map(first_answer, BUILT_IN), strict=True):
            print(f"{game:<14}{seconds:5.1f} s{games:5} games", flush=True)


if __name__ == "__main__":
    main()
