"""The 70 pieces, as the rules know them: by name and colour. Their shapes are the physics'."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from chiche.core.deals import DealList
from chiche.core.errors import WordedError, quoted
from chiche.core.moves import Kind
from chiche.core.words import Words, say

Colour = Literal["white", "red", "green"]

WORDS = Words(Path(__file__).parent)
WHITES = tuple(f"w{number:02}" for number in range(1, 52))
REDS = tuple(f"r{number:02}" for number in range(1, 17))
GREENS = tuple(f"g{number:02}" for number in range(1, 4))
ALL_PIECES = WHITES + REDS + GREENS
BIG_CUBOID = WHITES[0]
# Every id that a piece may have. Those past the standard ones are for a table's own box.
_IDS = (f"{letter}{number:02}" for letter in "wrg" for number in range(1, 100))
PLACE_IN_SET = {piece: place for place, piece in enumerate(_IDS)}
_COLOURS: dict[str, Colour] = {"w": "white", "r": "red", "g": "green"}


def colour_of(piece: str) -> Colour | None:
    """None for a piece of real wood whose colour has not been told."""
    return _COLOURS.get(piece[0])


def of_colour(colour: Colour, pieces: Iterable[str]) -> list[str]:
    letter = colour[0]
    return [piece for piece in pieces if piece[0] == letter]


def in_order(pieces: Iterable[str]) -> list[str]:
    """Whites, reds and greens, each by number. What a seed draws depends on this order."""
    return sorted(pieces, key=PLACE_IN_SET.__getitem__)


def read_piece(written: object) -> str:
    """A piece's name, from "w07", "W07" or "w7"."""
    word = written.strip().lower() if isinstance(written, str) else ""
    piece = word[:1] + word[1:].rjust(2, "0")
    if piece not in PLACE_IN_SET:
        raise WordedError(say("expected.piece", value=quoted(written)), WORDS)
    return piece


PIECE = Kind("PIECE", read_piece)
PIECES = Kind("PIECES", read_piece, many=True)
BAG = DealList(read_piece, is_order=True)
