"""“Make it fair”: the lab's search for a handicap, in short steps that each end with a report."""

import pickle
from dataclasses import replace

from chiche.core.words import Language, Message, say
from chiche.games.variants import Variant
from chiche.server.protocol import LabAnswer, LabReport, LabVerdict
from chiche.server.workers.steps import SEED, Budget, Progress, Step

# With its own box, a variant is first calibrated within this share of the time. It is less than for
# a verdict, because a handicap needs many games, and all seats share the model's errors.
CALIBRATION_SHARE = 0.15
# The search gets this share of a study's budget, and so does each test. With fewer games,
# luck moves the handicap too far.
STAGE_SHARE = 0.5


def advance(
    variant: Variant, language: Language, budget: Budget, before: Progress, seed: int = SEED
) -> tuple[LabReport, Progress]:
    """Work until the next report is due, and return it with the progress to go on from."""
    from chiche.lab.calibration import BATCHES
    from chiche.lab.facts import Facts, watch
    from chiche.lab.handicaps import ROUNDS, TESTS, Search
    from chiche.lab.verdicts import WORDS

    def text(message: Message) -> str:
        return WORDS.text(message, language)

    step, search = Step(budget, before), Search.of(variant, seed, "model")
    rounds: list[list[Facts]]
    *rounds, games = pickle.loads(before.played) if before.played else [[]]
    match = search.match(rounds)
    if calibrating := step.calibrate(match, BATCHES, CALIBRATION_SHARE):
        return calibrating
    match = replace(match, fit=step.fit(match))

    is_confirming, number = len(rounds) >= ROUNDS, len(rounds) + 1
    end = STAGE_SHARE * (1 + number - ROUNDS if is_confirming else number / ROUNDS)
    while True:
        games.append(watch(match, len(games)))
        count = sum(map(len, [*rounds, games]))
        used = max(count / budget.games, step.time_used())
        # The casual and the strong players take turns, and both get as many games.
        is_over = used >= end and len(games) % 2 == 0
        if is_over or step.is_report_due():
            break

    if is_over and (outcome := search.result([*rounds, games])):
        answers = [
            LabAnswer("handicap", "plain", text(outcome.message)),
            LabAnswer("edge", "plain", text(outcome.reason)),
        ]
        verdict = LabVerdict("good" if outcome.variant else "plain", text(outcome.headline))
        report = LabReport(count, 1, True, answers, verdict, mended=outcome.variant)
    else:
        trying = text(say("handicap.trying", proposal=search.proposal(rounds)))
        stage = text(say("handicap.confirming" if is_confirming else "handicap.searching"))
        answers = [LabAnswer("handicap", "plain", trying)]
        done = min(1, used / STAGE_SHARE / (1 + TESTS))
        report = LabReport(count, done, False, answers, LabVerdict("plain", stage))
    played = [*rounds, games, []] if is_over else [*rounds, games]
    return step.finish(report, Progress(before.batches, match.fit, pickle.dumps(played)))
