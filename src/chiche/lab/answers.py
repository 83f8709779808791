"""A variant's measures, as sentences.

Each sentence is chosen by the rounded figures that it quotes, so that it always agrees with them.
"""

from collections.abc import Iterator
from statistics import fmean
from typing import Literal, NamedTuple

from chiche.core.words import Message, say
from chiche.lab.edges import equal_share
from chiche.lab.intervals import Estimate
from chiche.lab.measures import Measures
from chiche.lab.verdicts import Tone, height, percentage

# A dumb strategy comes close to thoughtful play if it gets this share of its result.
CLOSE = 0.8


class Answer(NamedTuple):
    topic: Literal["edge", "length", "waiting", "dumb", "lead", "skill"]
    tone: Tone
    message: Message


def answers(measures: Measures) -> list[Answer]:
    """Say how a variant plays: all that an inventor wants to know, other than the verdict."""
    return [
        _length(measures),
        _waiting(measures),
        *_dumb(measures),
        *_lead(measures),
        *_skill(measures),
    ]


def usual_minutes(measures: Measures) -> int:
    return max(1, round(measures.minutes.value))


def _length(measures: Measures) -> Answer:
    seconds, usual = sorted(facts.seconds for facts in measures.even), usual_minutes(measures)
    short, long = (_minutes(seconds[int(len(seconds) * part)]) for part in (0.1, 0.9))
    # A few extreme games can pull the mean outside the range of the others.
    short, long = min(short, usual), max(long, usual)
    length = say("length", minutes=usual, short=short, long=long, varies=short != long)
    return Answer("length", "plain", length)


def _waiting(measures: Measures) -> Answer:
    games = [facts for facts in measures.even if facts.wait_seconds]
    if not games:
        return Answer("waiting", "good", say("no_waiting"))
    often = 100 * len(games) / len(measures.even)
    message = say(
        "waiting_out",
        often=100 if often == 100 else min(99, max(1, round(often))),
        minutes=_minutes(fmean(facts.wait_seconds for facts in games)),
        length=_minutes(fmean(facts.seconds for facts in games)),
    )
    return Answer("waiting", "plain", message)


def _usual(measures: Measures) -> tuple[Estimate, Message]:
    """Return what thoughtful play gets, and its wording. Among rivals, that is an equal share."""
    if measures.scores:
        return (usual := measures.scores.usual.rounded()), height(usual)
    if measures.is_together:
        return (usual := measures.sides[0].rounded(100)), percentage(usual)
    equal = equal_share(len(measures.sides))
    return Estimate(equal, equal, equal), say("percent", value=equal)


def _dumb(measures: Measures) -> Iterator[Answer]:
    if not measures.dumb:
        return
    scores, (usual, usual_told) = measures.scores, _usual(measures)
    unrounded = scores.dumb if scores else measures.dumb
    results = {name: it.rounded(1 if scores else 100) for name, it in unrounded.items()}
    best = max(results, key=lambda name: (results[name].beside(usual), results[name].value))
    result = results[best]
    key: str
    tone: Tone
    if side := result.beside(usual):
        key, tone = ("wins", "bad") if side > 0 else ("loses", "good")
    else:
        is_close = result.value > 0 and result.value >= CLOSE * usual.value
        key, tone = "even" if is_close else "unclear", "unsettled"
    told = say(
        "score.dumb" if scores else "dumb",
        outcome=say(f"dumb.{key}"),
        strategy=best,
        result=height(result) if scores else percentage(result),
        usual=usual_told,
    )
    yield Answer("dumb", tone, told)


def _lead(measures: Measures) -> Iterator[Answer]:
    if leader := measures.leader_wins:
        changes, wins = round(measures.lead_changes.value, 1), percentage(leader.rounded(100))
        yield Answer("lead", "plain", say("lead", changes=changes, wins=wins))


def _skill(measures: Measures) -> Iterator[Answer]:
    if not measures.uneven:
        return
    scores, (usual, usual_told) = measures.scores, _usual(measures)
    result = scores.weaker.rounded() if scores else measures.skill.rounded(100)
    # With a shared goal, `result` is that of a table of weaker players.
    side = result.beside(usual) * (-1 if measures.is_together else 1)
    told = say(
        "score.skill" if scores else "together.skill" if measures.is_together else "skill",
        outcome=say(f"skill.{('unclear', 'pays', 'hurts')[side]}"),
        result=height(result) if scores else percentage(result),
        usual=usual_told,
    )
    yield Answer("skill", "plain", told)


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))
