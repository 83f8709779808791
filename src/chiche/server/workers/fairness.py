"""“Is it fair?”: the lab's study of one variant, in short steps that each end with a report."""

import pickle
from dataclasses import replace
from typing import TYPE_CHECKING

import msgspec

from chiche.core.words import Language, say
from chiche.games.variants import Variant
from chiche.server.protocol import LabAnswer, LabReport, LabVerdict
from chiche.server.workers.steps import SEED, Budget, Progress, Step

if TYPE_CHECKING:
    from chiche.lab.measures import Measures

# The order in which games go to the study's matches. Match 0, between equals, needs the most.
TURNS = (0, 0, 0, 0, 0, 1, 2, 3)
# The first answer comes after this many games or, in a slow variant, this many seconds of CPU.
FIRST_GAMES, FIRST_SECONDS = 160, 4
# With its own box, a variant's first answer is calibrated on this many batches of physics. More are
# then played, within this share of the study's time, and its games start again.
FIRST_BATCHES, CALIBRATION_SHARE = 2, 0.7


def advance(
    variant: Variant, language: Language, budget: Budget, before: Progress, seed: int = SEED
) -> tuple[LabReport, Progress]:
    """Work until the next report is due, and return it with the progress to go on from.

    A study ends when it reaches any limit of its budget. It never ends early because of its
    results, as that would bias them.
    """
    from chiche.lab.calibration import BATCHES
    from chiche.lab.facts import Facts, watch
    from chiche.lab.study import Study

    step, plan = Step(budget, before), Study.of([variant], None, seed, "model")
    batches = BATCHES if before.report.answers else FIRST_BATCHES
    if calibrating := step.calibrate(plan.matches[0], batches, CALIBRATION_SHARE):
        return calibrating
    fit = step.fit(plan.matches[0])
    matches = [replace(match, fit=fit) for match in plan.matches]

    played: list[list[Facts]]
    played = pickle.loads(before.played) if before.played else [[] for _ in matches]
    count = sum(map(len, played))
    while True:
        turn = TURNS[count % len(TURNS)]
        played[turn].append(watch(matches[turn], len(played[turn])))
        count += 1
        done = min(1, max(count / budget.games, step.time_used(), before.report.progress))
        is_last = done == 1 and all(played)
        if is_last or count in (1, FIRST_GAMES) or step.is_report_due():
            break
    playing = before.playing_seconds + step.cpu_seconds()
    if all(played) and (is_last or count >= FIRST_GAMES or playing >= FIRST_SECONDS):
        (measures,) = plan.measure(played)
        report = _answered(LabReport(count, done, is_last, []), measures, language)
    elif before.report.answers:
        # After a calibration, the earlier answers stay until there are enough games for new ones.
        report = msgspec.structs.replace(before.report, progress=done)
    else:
        report = LabReport(count, done, False, [])
    return step.finish(report, Progress(before.batches, fit, pickle.dumps(played), playing))


def _answered(report: LabReport, measures: "Measures", language: Language) -> LabReport:
    """Return the report with its verdict and its answers."""
    from chiche.lab.answers import Answer, answers
    from chiche.lab.handicaps import stake_of
    from chiche.lab.verdicts import WORDS, fairness

    players = measures.variant.seat_count
    verdict = fairness(measures.even, players, is_final=report.is_final)
    found = [Answer("edge", verdict.tone, verdict.reason), *answers(measures)]
    tone, headline = verdict.tone, verdict.headline
    if tone != "bad" and any((it.topic, it.tone) == ("dumb", "bad") for it in found):
        tone, headline = "bad", say("verdict.dumb", players=players)
    return msgspec.structs.replace(
        report,
        answers=[LabAnswer(it.topic, it.tone, WORDS.text(it.message, language)) for it in found],
        verdict=LabVerdict(tone, WORDS.text(headline, language)),
        can_mend=verdict.names_an_edge and stake_of(measures.variant) is not None,
    )
