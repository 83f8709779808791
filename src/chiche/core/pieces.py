"""The ids and colours of the pieces, which the rules and the physics share."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from chiche.core.errors import WordedError, quoted
from chiche.core.words import say

Colour = Literal["white", "red", "green"]

WHITES = tuple(f"w{number:02}" for number in range(1, 52))
REDS = tuple(f"r{number:02}" for number in range(1, 17))
GREENS = tuple(f"g{number:02}" for number in range(1, 4))
ALL_PIECES = WHITES + REDS + GREENS
BIG_CUBOID = WHITES[0]
# Every id that a piece may have. The ids after the standard ones are for a table's own pieces.
_IDS = (f"{letter}{number:02}" for letter in "wrg" for number in range(1, 100))
PLACE_IN_SET = {piece: place for place, piece in enumerate(_IDS)}
_COLOURS: dict[str, Colour] = {"w": "white", "r": "red", "g": "green"}


class Pose(NamedTuple):
    """One way up for a piece, in millimetres.

    `width` is that of a square as large as its shadow. `footing` is how far its centre of mass is
    inside its sole, and `room` how far the middle of its best ledge is from the edge. `hole` is the
    distance from below that centre to the nearest wood of the sole, as with a ring.
    """

    height: int
    width: float
    footing: float
    room: float
    hole: float


# What the physics measures of a piece for the `model` referee: a few poses, the firmest first.
Measurements = tuple[Pose, ...]


def colour_of(piece: str) -> Colour | None:
    """Return a piece's colour, or None for a real piece whose colour has not been reported."""
    return _COLOURS.get(piece[0])


def of_colour(colour: Colour, pieces: Iterable[str]) -> list[str]:
    letter = colour[0]
    return [piece for piece in pieces if piece[0] == letter]


def in_order(pieces: Iterable[str]) -> list[str]:
    """Sort pieces as whites, reds and greens, each by number. A seed's draws depend on
    this order.
    """
    return sorted(pieces, key=PLACE_IN_SET.__getitem__)


def read_piece(written: object) -> str:
    """Return the id written as "w07", "W07" or "w7". Raises WordedError for anything else."""
    word = written.strip().lower() if isinstance(written, str) else ""
    piece = word[:1] + word[1:].rjust(2, "0")
    if piece not in PLACE_IN_SET:
        raise WordedError(say("expected.piece", value=quoted(written)))
    return piece
