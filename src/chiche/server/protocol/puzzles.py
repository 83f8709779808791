"""The messages of the puzzles. None holds a solution, except for one step in a hint."""

from typing import Annotated

from msgspec import Meta, Struct

from chiche.core.words import Language, Phrase
from chiche.physics.types import Build, Fall, Landing, Placement
from chiche.puzzles.types import MAX_PIECES, Lesson, Mark, PuzzleStage, PuzzleStep
from chiche.server.protocol import Ping
from chiche.server.protocol.profiles import TOKEN

_Count = Annotated[int, Meta(ge=0)]


class PuzzleInfo(Struct):
    """A puzzle. To solve it, place all `pieces` and meet all `marks`. A `lesson` has coaching."""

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


# Requests from the client. Each is about the stage `after` so many steps, so undoing a step needs
# no message. The replies to a request repeat its `number`.


class _Request(Struct, tag_field="type", forbid_unknown_fields=True):
    pass


class PuzzleHello(_Request, tag="hello"):
    """The first message. To resume an attempt, it carries the steps made so far."""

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


class PuzzleAskWhy(_Request, tag="ask_why"):
    """Asks why the last placement that fell did so. `number` is that placement's."""

    number: _Count


class PuzzleClaim(_Request, tag="claim"):
    """Once the puzzle is solved, keep that for the player of this link. A cookie needs no claim."""

    profile: Annotated[str, Meta(pattern=f"^{TOKEN}$")]


PuzzleRequest = (
    PuzzleHello | PuzzleAim | PuzzlePlace | PuzzleAskHint | PuzzleAskWhy | PuzzleClaim | Ping
)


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
    """The result of a placement. After a collapse there is no `stage`, and no step is counted."""

    number: int
    build: Build
    stage: PuzzleStage | None


class PuzzleHint(_Reply, tag="hint"):
    """A hint: keep the first `kept` steps, and then make `step`."""

    number: int
    kept: int
    step: PuzzleStep


class PuzzleWhy(_Reply, tag="why"):
    """The explanation of a fall, to draw and in words."""

    number: int
    fall: Fall
    phrase: Phrase


class PuzzleClaimed(_Reply, tag="claimed"):
    pass


PuzzleReply = PuzzleTable | PuzzleHand | PuzzleVerdict | PuzzleHint | PuzzleWhy | PuzzleClaimed
