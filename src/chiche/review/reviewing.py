"""A whole review: the story, then every decision, then each seat's mistakes and luck."""

import math
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from chiche.core.game import BlindGame
from chiche.core.records import Record
from chiche.core.words import Message
from chiche.games.towers.game import TowerGame
from chiche.physics.availability import has_engine
from chiche.review.analyst import Analyst, Judgement
from chiche.review.results import Decision, Mistake, Progress, Review, SeatReview, Story, Text
from chiche.review.story import DIGITS, Course, Step, change, follow, story_of
from chiche.review.texts import remark, worded, worded_for
from chiche.review.walking import Position, analyst_for, walk

if TYPE_CHECKING:
    from chiche.review.falls import Falls

MISTAKES_SHOWN = 3
# A move that loses less than this is no mistake, however poor, because the game was decided.
LEAST_LOSS = 0.001
# Luck that adds up to less than this chance of winning is called even.
NOTABLE_LUCK = 0.1
PROGRESS_REPORTS = 50


def review(record: Record) -> Review:
    """Return the review of a finished game. Raises WordedError if it cannot be reviewed."""
    *_, result = review_in_steps(record)
    assert isinstance(result, Review)
    return result


def review_in_steps(record: Record) -> Iterator[Story | Progress | Review]:
    """Yield the story, then reports of progress, and last the whole review."""
    analyst = analyst_for(record)
    course = follow(record, analyst)
    yield story_of(course, analyst)

    judged: list[Decision] = []
    falls = _falls_of(record, course, analyst)
    why_unjudged, total = analyst.why_unjudged, len(record.moves)
    for position in walk(record):
        if position.number % (total // PROGRESS_REPORTS + 1) == 0:
            yield Progress(position.number, total)
        if falls and (judgement := falls.follow(position)):
            judged.append(_placement_judged(position, judgement))
        try:
            if not why_unjudged and (decision := judge(position, analyst)):
                judged.append(decision)
        except _HiddenState:
            why_unjudged = "secrets"
    judged = [] if why_unjudged else judged
    decisions = [Decision(it.move, it.seat, it.played, it.best, it.loss) for it in judged]
    mistakes = [it for it in judged if isinstance(it, Mistake) and not _was_away(record, it)]

    # A fall that follows from a poor placement was not bad luck.
    blamed = {it.move for it in mistakes if course.steps[it.move - 1].cause == "fell"}
    steps = [it._replace(cause="toppled") if it.number in blamed else it for it in course.steps]
    story = story_of(course._replace(steps=steps), analyst)

    seats = []
    for seat in range(record.players):
        own = sorted((each for each in mistakes if each.seat == seat), key=lambda each: -each.loss)
        summary = (
            remark(f"unjudged.{why_unjudged}")
            if why_unjudged
            else remark("mistakes", seat=seat, count=len(own))
        )
        luck = _luck(steps, decisions, seat)
        luck_text = worded_for(course.end, _luck_remark(steps, seat, luck, analyst))
        seats.append(SeatReview(seat, own[:MISTAKES_SHOWN], worded(summary), luck, luck_text))
    yield Review(story, not why_unjudged, decisions, seats, falls.found if falls else [])


class _HiddenState(Exception):
    """The game may have secrets that it cannot redraw, so no judgement would be fair."""


def judge(position: Position, analyst: Analyst[Any]) -> Decision | None:
    """Judge the next move from what its seat could know. Return None if it was no decision."""
    if not position.next_move:
        return None
    game, (seat, move) = position.game, position.next_move
    if seat in position.conceded or not analyst.is_decision(game, seat, move):
        return None
    imagined = game.imagine(seat, Random(0))
    if isinstance(imagined, BlindGame):
        raise _HiddenState
    judgement = analyst.judge(imagined, seat, move)
    labels = (worded(game.label(seat, each), game.words) for each in (move, judgement.best))
    return _decision(position, judgement, labels)


def _placement_judged(position: Position, judgement: Judgement) -> Decision:
    """Return the decision for a placement that fell. Its move in the record is the verdict."""
    labels = (worded(remark(f"placement.{key}")) for key in ("played", "best"))
    return _decision(position, judgement, labels)


def _decision(position: Position, judgement: Judgement, labels: Iterable[Text]) -> Decision:
    """Return a decision, or a `Mistake` with the `labels` of the move played and of the best."""
    assert position.next_move
    (seat, move), (best, loss, reason) = position.next_move, judgement
    loss = round(min(1.0, max(0.0, loss)), DIGITS)
    facts = position.number + 1, seat, str(move), str(best if loss else move), loss
    if not reason or loss < LEAST_LOSS:
        return Decision(*facts)
    played_label, best_label = labels
    return Mistake(*facts, played_label, best_label, worded(reason))


def _falls_of(record: Record, course: Course, analyst: Analyst[Any]) -> "Falls | None":
    """Return what explains the falls, if the record has them and the physics is installed."""
    has_physics = isinstance(course.end, TowerGame) and course.end.referee_traits.has_physics
    if not (has_physics and record.builds and has_engine()):
        return None
    from chiche.review.falls import Falls

    return Falls(record, analyst)


def _was_away(record: Record, decision: Decision) -> bool:
    """Return whether a bot made the decision for an absent player."""
    kinds = [
        absence.kind
        for absence in record.absences or ()
        if absence.seat == decision.seat and absence.after < decision.move
    ]
    return bool(kinds) and kinds[-1] != "returned"


def _luck(steps: Sequence[Step], decisions: Sequence[Decision], seat: int) -> float:
    """Return what `seat` gained in the steps that luck decided."""
    gains = [step.gain(seat) for step in steps if step.is_luck]
    # The cost of a poor secret choice or draw shows in such a step too, but it is not bad luck.
    for decision in decisions:
        step = steps[decision.move - 1]
        if decision.seat == seat and (step.is_luck or step.is_simultaneous):
            gains.append(decision.loss)
    return round(math.fsum(gains), DIGITS)


def _luck_remark(steps: Sequence[Step], seat: int, luck: float, analyst: Analyst[Any]) -> Message:
    if analyst.is_rough:
        return remark("luck.unknown")
    sign = math.copysign(1, luck)
    lucky = [step for step in steps if step.is_luck and sign * step.gain(seat) > 0]
    if abs(luck) < NOTABLE_LUCK or not lucky:
        return remark("luck.even", seat=seat)
    step = max(lucky, key=lambda step: abs(step.gain(seat)))
    key = "luck.good" if luck > 0 else "luck.bad"
    if abs(step.gain(seat)) < NOTABLE_LUCK / 2:
        return remark(f"{key}_in_small_ways", seat=seat)
    return remark(key, seat=seat, number=step.number, change=change(step, seat, analyst))
