"""A puzzle as its file has it, and an attempt at one. Lengths are millimetres, and z is up."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from chiche.physics.types import Body, Placement, Point

MAX_PIECES = 8
STAR_RADIUS = 4.0
# Everything in a puzzle is one tower, however many feet it has.
TOWER = 1

Lesson = Literal["move", "turn", "look"]


class _Mark(Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    pass


class HeightMark(_Mark, frozen=True, tag="height"):
    """The top of `piece`, or of any piece, must be at `z` or above."""

    z: float
    piece: str | None = None


class ReachMark(_Mark, frozen=True, tag="reach"):
    """`piece`, or any piece, must reach out as far as `x`: to the left, if that is negative."""

    x: float
    piece: str | None = None


class StarMark(_Mark, frozen=True, tag="star"):
    """`piece`, or any piece, must touch a small ball."""

    at: Point
    piece: str | None = None


class CeilingMark(_Mark, frozen=True, tag="ceiling"):
    """Nothing may be higher than `z`."""

    z: float


Mark = HeightMark | ReachMark | StarMark | CeilingMark


class Pose(Struct, frozen=True, forbid_unknown_fields=True):
    """A piece held as the page's buttons would hold it, in the order of these fields.

    `side` is counted from 1, `turn` is anticlockwise from above, and `tilt` is to the right.
    """

    piece: str
    side: Annotated[int, Meta(ge=1)] = 1
    turn: float = 0
    tilt: float = 0
    at: tuple[float, float] = (0, 0)
    on_end: bool = False
    under: bool = False
    nudge: tuple[float, float] | None = None


class Puzzle(Struct, frozen=True, forbid_unknown_fields=True):
    """A puzzle. The `given` pieces stand from the start, and all of `pieces` must be added."""

    id: str
    chapter: str
    given: tuple[Pose, ...]
    pieces: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_PIECES)]
    goal: tuple[Mark, ...]
    solution: tuple[Pose, ...]
    in_order: bool = False
    lesson: Lesson | None = None


class PuzzleStep(Struct, frozen=True, forbid_unknown_fields=True):
    """One move in a puzzle: a piece, and where it is let go."""

    piece: str
    placement: Placement


class PuzzleStage(Struct, frozen=True):
    """A position in a puzzle: the bodies, which marks are met, and the pieces offered next."""

    bodies: list[Body]
    met: list[bool]
    offered: list[str]
    is_solved: bool
