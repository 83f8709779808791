"""“Is it fair?”: the lab's study of one variant, which reports as it goes."""

import time
from collections.abc import Generator
from itertools import cycle
from typing import NamedTuple

from chiche.core.words import Language
from chiche.games.house_rules import HouseRules
from chiche.server.protocol import LabAnswer, LabReport

# The matches of a study take turns. The first, between equals, needs the most games.
TURNS = (0, 0, 0, 0, 0, 1, 2, 3)
# The first answer comes after so many games or, in a slow variant, so many seconds of CPU.
FIRST_GAMES, FIRST_SECONDS = 160, 4
REPORT_SECONDS = 0.5
# With one seed for all, whoever asks about a variant sees the same games.
SEED = 0


class Budget(NamedTuple):
    games: float
    cpu_seconds: float
    wall_seconds: float


def study(rules: HouseRules, language: Language, budget: Budget) -> Generator[LabReport]:
    """It ends at the first of its limits, and never sooner for what it has seen."""
    from chiche.lab.facts import Facts, watch
    from chiche.lab.study import Study
    from chiche.lab.variants import Variant
    from chiche.lab.verdicts import WORDS, answers

    players = rules.players or rules.ruleset.usual_players
    variant = Variant(rules.game, rules.game, players, rules.options, rules.recipe)
    plan = Study.of([variant], "normal,easy", SEED, "model")
    played: list[list[Facts]] = [[] for _ in plan.matches]
    began_cpu, began = time.process_time(), time.monotonic()
    reported = began
    for count, turn in enumerate(cycle(TURNS), 1):
        played[turn].append(watch(plan.matches[turn], len(played[turn])))
        now, cpu = time.monotonic(), time.process_time() - began_cpu
        done = max(
            count / budget.games, cpu / budget.cpu_seconds, (now - began) / budget.wall_seconds
        )
        is_last = done >= 1 and all(played)
        if not (is_last or count in (1, FIRST_GAMES) or now - reported >= REPORT_SECONDS):
            continue
        found = []
        if all(played) and (is_last or count >= FIRST_GAMES or cpu >= FIRST_SECONDS):
            (measures,) = plan.measure(played)
            found = [
                LabAnswer(topic, tone, WORDS.text(message, language))
                for topic, tone, message in answers(measures)
            ]
        yield LabReport(count, min(done, 1), is_last, found)
        if is_last:
            return
        reported = time.monotonic()
