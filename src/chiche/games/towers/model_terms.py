"""What makes a collapse likelier or less so. The log odds are a weighted sum of these terms."""

from math import log, sqrt
from typing import NamedTuple

from chiche.games.towers.measurements import Measurements

# From this care on, a builder turns a piece to gain height and looks for ledges lower down.
CAREFUL = 2
# In millimetres: less room than the first is none, and more than the last is no better.
LEAST_ROOM, NARROW_ROOM, MOST_ROOM = 2.0, 7.0, 25.0
# Towers are all alike beyond this many pieces, and this height above their base.
MOST_PIECES, MOST_HEIGHT = 24, 1000
TREMOR_STEPS = {"off": -1, "steady": 0, "shaky": 1}

Terms = dict[str, float]


class Hands(NamedTuple):
    care: int
    tremor: str
    must_rise: bool


def room_on(piece: Measurements, hands: Hands) -> float:
    """The room that a piece above the base leaves for the next."""
    return piece.tall_room if hands.care >= CAREFUL else piece.room


def placing_terms(piece: Measurements, hands: Hands) -> Terms:
    return {
        f"care {hands.care}": 1,
        "tremor": TREMOR_STEPS[hands.tremor],
        "must rise": hands.must_rise,
        "piece width": log(piece.width / 28),
        "piece height": log(piece.height / 30),
        "piece hole": _hollowness(piece),
        "piece rolls": piece.footing < LEAST_ROOM,
    }


def base_terms(base: Measurements, count: int) -> Terms:
    """A base matters most while the tower, of `count` pieces, is low."""
    fading = 1 / sqrt(min(count, MOST_PIECES))
    return {
        "base alone": count == 1,
        "base width": log(base.width / 40) * fading,
        "base room": _roominess(base.room) * fading,
        "base without room": (base.room < LEAST_ROOM) * fading,
    }


def height_terms(above_base: int) -> Terms:
    return {"height": min(max(above_base, 0), MOST_HEIGHT) / 300}


def ledge_terms(place: str, piece: Measurements, hands: Hands) -> Terms:
    """For the piece in the `place` "top", or the one "under" it."""
    return {
        f"{place} room": _roominess(room_on(piece, hands)),
        f"{place} hole": _hollowness(piece),
    }


def blocked_terms(base: Measurements, hands: Hands) -> Terms:
    """After a piece that leaves no room, the others must go beside it, in the end on the base."""
    return {
        "blocked": 1,
        "blocked, base width": log(base.width / 40),
        "blocked, must rise": hands.must_rise,
    }


def narrow_terms() -> Terms:
    """A tower that is not blocked, but has a narrow piece somewhere in it."""
    return {"narrow": 1}


def _hollowness(piece: Measurements) -> float:
    return min(piece.hole, MOST_ROOM) / 10


def _roominess(room: float) -> float:
    return log((min(room, MOST_ROOM) + 2) / 12)
