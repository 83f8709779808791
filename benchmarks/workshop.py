"""“Is it fair?”: how soon it first answers for each game, or what it says of house-rules files."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from math import inf
from multiprocessing import get_context

from chiche.games import BUILT_IN
from chiche.games.house_rules import HouseRules, read_house_rules
from chiche.server.workers.fairness import Budget, study

BUDGET = Budget(games=1200, cpu_seconds=inf, wall_seconds=inf)


def first_answer(game: str) -> str:
    """The CPU time counts from the start of the process, as it does for a cold worker."""
    reports = study(HouseRules(game, None, {}, None), "en", BUDGET)
    first = next(report for report in reports if report.answers)
    return f"{game:<14}{time.process_time():5.1f} s{first.games:5} games"


def last_answer(path: str) -> str:
    *_, last = study(read_house_rules(path), "en", BUDGET)
    return "\n  ".join([path, *(answer.text for answer in last.answers)])


def main(paths: list[str]) -> None:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for line in pool.map(last_answer, paths) if paths else pool.map(first_answer, BUILT_IN):
            print(line, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
