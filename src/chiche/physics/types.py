"""What the physics takes and gives, ready for JSON.

Lengths are millimetres, z is up, and a quaternion is [x, y, z, w].
"""

import math
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from chiche.core.errors import WordedError
from chiche.core.words import say
from chiche.physics.errors import WORDS

Point = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
Refusal = Literal["misses-tower", "base-not-clear", "no-room", "out-of-reach", "off-mat"]

UPRIGHT: Quaternion = (0.0, 0.0, 0.0, 1.0)
# This is the largest coordinate accepted. Single-precision physics is inaccurate well before it.
FARTHEST = 100_000.0
LONGEST_NUDGE = 80.0


class PlacementError(WordedError):
    """Raised for an impossible placement, such as one that misses the tower. The player tries
    again.
    """

    def __init__(self, code: Refusal, message: str = "") -> None:
        super().__init__(
            say("{text}", text=message) if message else say(f"placement.{code}"), WORDS
        )
        self.code = code
        self.args = (code, message)


def _check_lengths(what: str, *lengths: float) -> None:
    if not all(abs(length) <= FARTHEST for length in lengths):
        raise ValueError(f"{what} must be finite and within {FARTHEST:.0f} mm")


def _check_turn(turn: Quaternion) -> None:
    if not abs(math.hypot(*turn) - 1) < 0.05:
        raise ValueError("turn must be a quaternion [x, y, z, w] of length 1")


class Nudge(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A slide sideways, in which the piece in hand pushes whatever is in its way.

    The lowering stops just short of first contact, or earlier with the underside at `height`. The
    piece slides `by` this much along x and y, as far as a hand's force allows, and is lowered on.
    """

    by: tuple[float, float]
    height: float = 0.0

    def __post_init__(self) -> None:
        _check_lengths("height", self.height)
        if not math.hypot(*self.by) <= LONGEST_NUDGE:
            raise ValueError(f"a nudge must be at most {LONGEST_NUDGE:.0f} mm long")


class Placement(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where a builder holds a piece before lowering it to first contact.

    `at` is the centre of the turned piece's bounding box. With `below`, lowering starts from the
    highest free spot whose underside is at or under that height, which reaches under overhangs.
    A base is only set down: its `nudge` does nothing.
    """

    at: tuple[float, float]
    turn: Quaternion
    below: float | None = None
    nudge: Nudge | None = None

    def __post_init__(self) -> None:
        _check_lengths("at", *self.at)
        _check_lengths("below", self.below or 0.0)
        _check_turn(self.turn)


class Body(Struct, frozen=True, forbid_unknown_fields=True):
    """A piece on the table: the pose of its mesh, which is centred on its bounding box."""

    piece: str
    tower: int
    position: Point
    turn: Quaternion

    def __post_init__(self) -> None:
        _check_lengths("position", *self.position)
        _check_turn(self.turn)


class Patch(Struct, frozen=True):
    """An area of contact. That of an edge or a point is a thin strip or a speck."""

    outline: list[Point]
    holes: list[list[Point]]


class Aids(Struct, frozen=True):
    """The aiming aids of a lowered piece: where it touches, and where its centre of mass is.

    `tremor` is the most that the hand strays along each axis. `reach` is the outline, seen from
    above, of where that can put `centre`; it is empty when the hand does not stray.
    `is_over_support` says whether `centre` is above the patches or between them. The tower may
    fall either way.
    """

    patches: list[Patch]
    centre: Point
    tremor: float
    reach: list[tuple[float, float]]
    is_over_support: bool


class Landing(Struct, frozen=True):
    """A lowered piece at first contact, and whether that contact is with its own tower.

    `touch` is any one point of contact. `rises` says whether the piece, as it is held, makes its
    tower taller. `on_end` would stand it up in the hollow under it, as an egg in its cup. There
    are no `aids` where the piece cannot go, or at a table that has turned them off. With a nudge,
    `slide_height` is the height of the piece's underside as it slides, which may differ from the
    height that was asked for.
    """

    body: Body
    touch: Point
    on_tower: bool
    rises: bool | None = None
    on_end: Placement | None = None
    aids: Aids | None = None
    slide_height: float | None = None


class Motion(Struct, frozen=True, forbid_unknown_fields=True):
    """The poses of the pieces that move, from when the new piece is let go or starts to slide.

    Frame k is the time k / fps seconds. It holds seven numbers for each of `pieces` in turn:
    x, y, z, then the quaternion. When nothing moves there are no pieces and no frames. The piece
    is let go at its pose in frame 0 if it is listed, and otherwise where `Build.bodies` has it.
    """

    fps: int
    pieces: list[str]
    frames: list[list[float]]

    def __post_init__(self) -> None:
        if not 1 <= self.fps <= 240:
            raise ValueError("fps must be from 1 to 240")
        for frame in self.frames:
            if len(frame) != 7 * len(self.pieces):
                raise ValueError("a frame must hold seven numbers for each moving piece")
            _check_lengths("a frame's numbers", *frame)


class MotionChunk(Struct, frozen=True):
    """A few frames of a motion that is still being computed, from frame number `start` on.

    Each chunk lists the new piece and every piece that has moved so far.
    """

    start: int
    motion: Motion


class Build(Struct, frozen=True, forbid_unknown_fields=True):
    """A placement and what came of it: enough to replay it without simulating.

    `fallen` lists the towers that collapsed, and always holds `tower` unless it is empty.
    `height` is that of `tower`, 0 after a collapse. `bodies` has the last poses of the new piece
    and of the others that moved and still stand.
    """

    piece: str
    tower: int
    placement: Placement
    height: int
    fallen: list[int]
    bodies: list[Body]
    motion: Motion

    def standing(self, before: Iterable[Body]) -> list[Body]:
        """Return the bodies on the table after this build, in the order they were built."""
        bodies = {body.piece: body for body in (*before, *self.bodies)}
        return [body for body in bodies.values() if body.tower not in self.fallen]


class FailedJoint(Struct, frozen=True):
    """The joint that gave way in a collapse: where `piece` lay on the pieces `under` it.

    `under` is empty for a base on the table. `load` lists `piece` and all that it carried, which
    weigh `mass` grams and have their centre of weight at `centre`. Seen from above, that centre is
    `overhang` millimetres outside the `patches` and the space between them. If the overhang is
    negative, the centre was inside, and the piece slid, rolled or was pushed.
    """

    piece: str
    under: list[str]
    load: list[str]
    mass: float
    centre: Point
    patches: list[Patch]
    overhang: float


class Rescue(Struct, frozen=True):
    """A placement that stood when the physics tried it with no tremor.

    `body` is the piece as it came to rest, and `height` is that of the tower. `risk` is the share
    of a few more tries, with the table's tremor, in which it fell.
    """

    placement: Placement
    body: Body
    height: int
    risk: float


class Fall(Struct, frozen=True):
    """Why a build collapsed.

    The `cause` is "tremor" if the piece would have stood where it was aimed. Otherwise it is "spot"
    if there is a `rescue`, and "doomed" if none was found. `bodies` has the table as the piece
    first touched it, with that piece last. There is no `joint` if none can be singled out. `risk`
    is that of the placement that fell, measured as for a rescue.
    """

    cause: Literal["spot", "tremor", "doomed"]
    bodies: list[Body]
    joint: FailedJoint | None
    rescue: Rescue | None
    risk: float


class Name(Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    fr: str


class Mesh(Struct, frozen=True):
    """A closed surface: x, y, z for each vertex, and three vertices a triangle, anticlockwise."""

    positions: list[float]
    indices: list[int]


class PieceInfo(Struct, frozen=True):
    """A piece as the client draws it.

    Pieces with the same `shape` have the same mesh. `size` is the bounding box, `mass` is in
    grams, and `rests` has a turn for each way that the piece can lie on a table, steadiest first.
    """

    id: str
    colour: Literal["white", "red", "green"]
    name: Name
    shape: str
    size: Point
    mass: float
    mesh: Mesh
    rests: list[Quaternion]
