"""What a review finds. Moves are numbered from 1, as in a record."""

from typing import Literal

from msgspec import Struct

from chiche.core.words import Phrase
from chiche.physics.types import Fall

# A text in every language, by the language's code.
Text = dict[str, Phrase]
# What a story's numbers are: chances of winning, expected scores, or nothing worth drawing.
Measure = Literal["win", "score", "none"]


class TurningPoint(Struct, frozen=True):
    """A move that changed the chances much, and the seat that gained most by it."""

    move: int
    seat: int
    before: float
    after: float
    is_luck: bool
    text: Text


class Income(Struct, frozen=True):
    """The millions that each seat got from one source in Basari."""

    source: str
    label: Text
    amounts: list[int]


class Story(Struct, frozen=True):
    """How a game went.

    `start` has each seat's chance before the first move, and `chances` has them after each move.
    Partners share one chance. If the `measure` is a score, 1 stands for `scale` millimetres.
    `shown` lists the moves after which a spectator sees something new. The chances of a story that
    `is_rough` follow only the standings or random play.
    """

    measure: Measure
    scale: int
    start: list[float]
    chances: list[list[float]]
    shown: list[int]
    turning_points: list[TurningPoint]
    incomes: list[Income]
    is_rough: bool


class Decision(Struct, frozen=True):
    """A move that had an alternative, and the chance of winning that it lost against the best."""

    move: int
    seat: int
    played: str
    best: str
    loss: float


class Mistake(Decision, frozen=True):
    """A decision that was clearly wrong, in words."""

    played_label: Text
    best_label: Text
    reason: Text


class SeatReview(Struct, frozen=True):
    """A seat's costliest mistakes, worst first, and the chance of winning that luck gave it."""

    seat: int
    mistakes: list[Mistake]
    summary: Text
    luck: float
    luck_text: Text


class FallReview(Struct, frozen=True):
    """Why the piece that `seat` placed brought a tower down. `move` is the verdict `falls`."""

    move: int
    seat: int
    fall: Fall
    text: Text


class Progress(Struct, frozen=True):
    """How many of the moves have been judged."""

    done: int
    total: int


class Review(Struct, frozen=True):
    """A whole review. Unless it `is_judged`, it has no decisions, and each summary says why."""

    story: Story
    is_judged: bool
    decisions: list[Decision]
    seats: list[SeatReview]
    falls: list[FallReview] = []
