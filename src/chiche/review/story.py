"""The story of a game: the chances after each move, and the turning points."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from chiche.core.game import Game
from chiche.core.records import Record
from chiche.core.words import Message
from chiche.games.towers.game import TowerGame
from chiche.review.analyst import Analyst, Luck
from chiche.review.results import Story, TurningPoint
from chiche.review.texts import points, remark, worded_for
from chiche.review.tower_chances import SCORE_UNIT
from chiche.review.walking import Position, analyst_for, walk

MOST_TURNING_POINTS = 5
# A turning point changes some seat's chance by at least this much.
LEAST_SWING = 0.08
DIGITS = 4


class Step(NamedTuple):
    """A move by `seat`, with its label, and each seat's chance before and after it.

    `cause` is a kind of `Luck`, or else "concession", "scoring", "toppled", "too_low" or "move".
    """

    number: int
    seat: int
    label: Message
    before: Sequence[float]
    after: Sequence[float]
    cause: str
    is_simultaneous: bool
    is_shown: bool

    @property
    def is_luck(self) -> bool:
        return self.cause in get_args(Luck)

    def gain(self, seat: int) -> float:
        return self.after[seat] - self.before[seat]

    def when(self) -> Message:
        """Return a clause that says what happened, such as "when Ana rolled the die"."""
        return remark(f"when.{self.cause}", mover=self.seat, move=self.label)


class Course(NamedTuple):
    """The chances at the start of a game, its steps, and its last position."""

    start: Sequence[float]
    steps: list[Step]
    end: Game


def tell_story(record: Record) -> Story:
    """Return the story of a finished game. Raises WordedError if it cannot be reviewed."""
    analyst = analyst_for(record)
    return story_of(follow(record, analyst), analyst)


def follow(record: Record, analyst: Analyst[Any]) -> Course:
    """Replay a record, and estimate the chances in each position."""
    positions = walk(record)
    position = next(positions)
    game, steps = position.game, []
    start = before = _chances(analyst, position)
    was_waiting = False
    while position.next_move:
        seat, move = position.next_move
        is_waiting = len(game.asked) > 1
        luck = "choices" if was_waiting and not is_waiting else analyst.luck_in(game, move)
        told, draws, conceded = len(game.events or ()), _draws(game), position.conceded
        label = game.label(seat, move)
        position = next(positions)
        events = {event.key for event in (game.events or [])[told:]} - {"stand_in_plays"}
        if analyst.is_any_draw_luck and _draws(game) > draws:
            luck = luck or "draw"
        cause: str = luck or ("scoring" if "scoring" in events else "move")
        if "too_low" in events:
            cause = "too_low"
        if position.conceded != conceded:
            cause = "concession"
        is_shown = bool(events) or not is_waiting
        after = _chances(analyst, position) if is_shown else before
        is_simultaneous = is_waiting or was_waiting
        steps.append(
            Step(position.number, seat, label, before, after, cause, is_simultaneous, is_shown)
        )
        before, was_waiting = after, is_waiting
    return Course(start, steps, game)


def story_of(course: Course, analyst: Analyst[Any]) -> Story:
    start, steps, end = course
    rows = [start, *(step.after for step in steps)]
    # A score can pass its unit, and then the graph needs a larger scale.
    units = max(1, math.ceil(round(max(map(max, rows)), DIGITS)))
    first, *chances = ([round(chance / units, DIGITS) for chance in row] for row in rows)
    return Story(
        measure=analyst.measure,
        scale=units * SCORE_UNIT if analyst.measure == "score" else 1,
        start=first,
        chances=chances,
        shown=[step.number for step in steps if step.is_shown],
        turning_points=_turning_points(course, analyst, units),
        incomes=analyst.incomes(end),
        is_rough=analyst.is_rough,
    )


def _draws(game: Game) -> int:
    return sum(map(len, game.chance.drawn.values()))


def _chances(analyst: Analyst[Any], position: Position) -> Sequence[float]:
    """Return the analyst's chances, with those of any seat that conceded given to the others."""
    game, conceded = position.game, position.conceded
    if game.over:
        return analyst.result(game)
    chances, seats = analyst.chances(game), range(game.players)
    if not conceded or analyst.measure != "win":
        return chances
    sides = game.sides if isinstance(game, TowerGame) else game.players
    playing = {seat % sides for seat in seats if seat not in conceded}
    if sides > 1:
        # The tiny addition shares the chance evenly if those who conceded had all of it.
        whole = math.fsum(chances[side] + 1e-9 for side in playing)
        chances = [(chance + 1e-9) / whole for chance in chances]
    return [0.0 if seat in conceded else chances[seat] for seat in seats]


def _turning_points(course: Course, analyst: Analyst[Any], units: int) -> list[TurningPoint]:
    if analyst.measure == "none":
        return []
    seats, swings = range(course.end.players), []
    for step in course.steps:
        # If nobody gained, as in a game played together, the largest loss is told instead.
        seat = max(seats, key=lambda seat: (max(0, round(step.gain(seat), 9)), -step.gain(seat)))
        if (swing := max(abs(step.gain(each)) for each in seats)) >= LEAST_SWING:
            swings.append((-swing, step.number, seat))
    found = []
    for number, seat in sorted(each[1:] for each in sorted(swings)[:MOST_TURNING_POINTS]):
        step = course.steps[number - 1]
        before, after = (round(row[seat] / units, DIGITS) for row in (step.before, step.after))
        text = worded_for(course.end, change(step, seat, analyst))
        found.append(TurningPoint(number, seat, before, after, step.is_luck, text))
    return found


def change(step: Step, seat: int, analyst: Analyst[Any]) -> Message:
    """Return a sentence on how a step changed the chances of `seat`."""
    before, after = step.before[seat], step.after[seat]
    if analyst.measure == "score":
        before, after = round(before * SCORE_UNIT), round(after * SCORE_UNIT)
        return remark("change.score", before=before, after=after, when=step.when())
    return remark(
        "change.win", seat=seat, before=points(before), after=points(after), when=step.when()
    )
