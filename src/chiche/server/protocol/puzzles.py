"""The puzzles: what crosses the wire. No message holds a solution, but for one step in a hint."""

from typing import Annotated

from msgspec import Meta, Struct

from chiche.core.words import Language, Phrase
from chiche.physics.types import Build, Landing, Placement
from chiche.puzzles.types import MAX_PIECES, Lesson, Mark, PuzzleStage, PuzzleStep
from chiche.server.protocol import Ping
from chiche.server.protocol.profiles import TOKEN

_Count = Annotated[int, Meta(ge=0)]


class PuzzleInfo(Struct):
    """All of `pieces` must be put on, and all of `marks` met. A `lesson` is coached."""

    id: str
    number: int
    title: str
    goal: str
    tip: str
    pieces: tuple[str, ...]
    in_order: bool
    marks: tuple[Mark, ...]
    lesson: Lesson | None


class PuzzleChapter(Struct):
    title: str
    puzzles: list[PuzzleInfo]


# From the client. A request is about the stage `after` so many steps, and so a take-back needs no
# message. Its `number` comes back in its answers.


class _Request(Struct, tag_field="type", forbid_unknown_fields=True):
    pass


class PuzzleHello(_Request, tag="hello"):
    """The first message, with the steps of an attempt to go on with."""

    steps: Annotated[list[PuzzleStep], Meta(max_length=MAX_PIECES)] = []
    language: Language = "en"


class PuzzleAim(_Request, tag="aim"):
    after: _Count
    step: PuzzleStep


class PuzzlePlace(_Request, tag="place"):
    number: _Count
    after: _Count
    step: PuzzleStep


class PuzzleAskHint(_Request, tag="ask_hint"):
    number: _Count
    after: _Count


class PuzzleClaim(_Request, tag="claim"):
    """Once the puzzle is solved, have that kept in the profile that this token opens."""

    profile: Annotated[str, Meta(pattern=f"^{TOKEN}$")]


PuzzleRequest = PuzzleHello | PuzzleAim | PuzzlePlace | PuzzleAskHint | PuzzleClaim | Ping


# From the server, which also sends `Moving`, `Error` and `Pong` as at a table.


class _Reply(Struct, tag_field="type"):
    pass


class PuzzleTable(_Reply, tag="table"):
    """The first stage, and one more for each step of the hello that stands."""

    stages: list[PuzzleStage]


class PuzzleHand(_Reply, tag="hand"):
    """Where the piece would land, and which marks would be met if it stayed there."""

    after: int
    piece: str
    placement: Placement
    landing: Landing | None
    refusal: Phrase | None
    met: list[bool]


class PuzzleVerdict(_Reply, tag="verdict"):
    """A piece that brings a collapse is no step, and leads to no `stage`."""

    number: int
    build: Build
    stage: PuzzleStage | None


class PuzzleHint(_Reply, tag="hint"):
    """Go back to after `kept` steps, and take this one."""

    number: int
    kept: int
    step: PuzzleStep


class PuzzleClaimed(_Reply, tag="claimed"):
    pass


PuzzleReply = PuzzleTable | PuzzleHand | PuzzleVerdict | PuzzleHint | PuzzleClaimed
