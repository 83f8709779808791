"""The terms of the model. The log odds of each outcome of a placement are a weighted sum of them.

Lengths are compared with each other or with the hand's error, so that the terms hold for pieces of
any size.
"""

from collections.abc import Sequence
from math import erfc, exp, hypot, log, sqrt
from typing import NamedTuple

from msgspec import Struct

from chiche.core.pieces import Measurements, Pose

# From this level of care up, a builder turns a piece to gain height and looks for lower ledges.
CAREFUL = 2
# Thresholds of room on a piece, in millimetres: unusable, ample, and as good as any more.
LEAST_ROOM, AMPLE_ROOM, MOST_ROOM = 2.0, 12.0, 25.0
# About how far a piece lands from its spot, in millimetres: by tremor, and by level of care.
TREMOR_ERRORS = {"off": 0.5, "steady": 1.5, "shaky": 3.0}
AIM_ERRORS = (3.0, 1.5, 0.0, 0.0)

Terms = dict[str, float]


class Hands(NamedTuple):
    """How a piece is placed: with what care, under what tremor, and whether it must add height.

    `is_climbing` says that height is the score, so that every careful builder places for it.
    """

    care: int
    tremor: str
    must_rise: bool
    is_climbing: bool = False

    @property
    def error(self) -> float:
        return hypot(TREMOR_ERRORS[self.tremor], AIM_ERRORS[self.care])


def situation(hands: Hands) -> str:
    """Return the key into `Fit.shares` for a builder."""
    return "must rise" if hands.must_rise else "careful" if hands.care >= CAREFUL else "careless"


class Outline(Struct, frozen=True):
    """What the model knows of a tower, supposing that each piece is in its usual pose.

    `width` is that of its widest piece, and `least_room` that on its narrowest. `holes` counts the
    pieces with a hole, and `length` is the height that it would have if each piece were on top of
    the last.
    """

    base: Pose
    top: Pose
    width: float
    least_room: float
    holes: int
    pieces: int
    length: int

    @classmethod
    def of(cls, base: Pose, above: Sequence[Pose] = ()) -> "Outline":
        outline = cls(base, base, base.width, base.room, base.hole > 0, 1, base.height)
        for pose in above:
            outline = outline.plus(pose)
        return outline

    def plus(self, pose: Pose) -> "Outline":
        return Outline(
            self.base,
            pose,
            pose.width if pose.width > self.width else self.width,
            pose.room if pose.room < self.least_room else self.least_room,
            self.holes + (pose.hole > 0),
            self.pieces + 1,
            self.length + pose.height,
        )

    def stall(self, height: int) -> float:
        """Return the logarithm of 1 plus about how many pieces added nothing to `height`."""
        return log(1 + self.pieces * (1 - height / self.length)) if height < self.length else 0.0


def usual_pose(piece: Measurements, hands: Hands) -> Pose:
    """Return the way up that a builder prefers for a piece that is not a base.

    A careful builder weighs height against the risk of a narrow sole, much as the bots do.
    """
    if hands.care < CAREFUL:
        return piece[0] if hands.care else max(piece[:2])
    height_prize = 70 if hands.care == CAREFUL or hands.is_climbing else 500

    def merit(pose: Pose) -> float:
        risk = erfc((pose.footing - 0.3) / hands.error / sqrt(2)) / 2
        firmness = min(pose.footing, pose.room, AMPLE_ROOM) / AMPLE_ROOM
        gain = pose.height / height_prize * (1 if pose.room else 0.1)
        return (1 - risk) * (0.7 + 0.3 * firmness + gain) - 1.5 * risk

    return max(piece, key=merit)


def piece_terms(lying: Pose, placed: Pose, hands: Hands) -> Terms:
    """Return the terms for a builder and a piece, given its firmest pose and its usual one."""
    # Footings are measured only up to `AMPLE_ROOM`.
    footing = placed.footing if placed.footing < AMPLE_ROOM else placed.width / 2
    return {
        "constant": 1,
        f"care {hands.care}": hands.care != CAREFUL,
        "must rise": hands.must_rise,
        "piece is slender": log(1 + placed.height / (footing + 1) / 10),
        "piece has no top": placed.room < LEAST_ROOM,
        "piece is turned": log(placed.height / lying.height),
    }


def placing_terms(lying: Pose, placed: Pose, top: Pose, tower_width: float, hands: Hands) -> Terms:
    """Return the terms for the places that a tower has for a piece."""
    narrowness = 1 - min(top.room, AMPLE_ROOM) / AMPLE_ROOM
    # This is 1 if the piece fits on the part of the tower that sticks out from under its top.
    spare = min(1, (tower_width - top.width) / 2 / lying.width)
    return {
        "piece overhangs": max(0, _ratio(placed.width, top.width)),
        "piece is wide": _ratio(lying.width, tower_width),
        "piece has a hole": min(lying.hole / (top.room + 2), 1),
        "top is tight": _tightness(top.room, hands),
        "top has a hole": top.hole > 0,
        "spare ledge": narrowness * spare,
        "spare ledge, must rise": hands.must_rise * narrowness * spare,
    }


def tower_terms(base: Pose, least_room: float, holes: int, pieces: int, hands: Hands) -> Terms:
    """Return the terms for the weaknesses of a tower, wherever they are."""
    return {
        "base room": _roominess(base.room),
        "least room": _roominess(least_room),
        "least room, must rise": hands.must_rise * _roominess(least_room),
        "least room is tight": _tightness(least_room, hands),
        "holes": log(1 + holes),
        "pieces": log(pieces / 5),
    }


def stall_terms(least_room: float, stall: float) -> Terms:
    """Return the terms for earlier pieces that added no height. All are proportional to `stall`."""
    return {"stall": stall, "stall, least room": stall * _roominess(least_room)}


def all_terms(piece: Measurements, tower: Outline, height: int, hands: Hands) -> Terms:
    """Return every term for a piece that is put on a tower."""
    lying, placed = piece[0], usual_pose(piece, hands)
    return (
        piece_terms(lying, placed, hands)
        | placing_terms(lying, placed, tower.top, tower.width, hands)
        | tower_terms(tower.base, tower.least_room, tower.holes, tower.pieces, hands)
        | stall_terms(tower.least_room, tower.stall(height))
    )


def _ratio(length: float, other: float) -> float:
    return log((length + 2) / (other + 2))


def _roominess(room: float) -> float:
    return _ratio(min(room, MOST_ROOM), 10)


def _tightness(room: float, hands: Hands) -> float:
    """Return 1 for a ledge with no room, and about 0 for one far wider than the hand's error."""
    return exp(-room / hands.error / 2)
