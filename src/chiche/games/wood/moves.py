"""What people tell the engine of their blocks. A piece is known by its place, and never named."""

from typing import get_args

from chiche.core.moves import AMOUNT, NUMBER, Kind, Verb
from chiche.games.towers.pieces import Colour

COLOURS: tuple[Colour, ...] = get_args(Colour)
# A piece of which nothing is known. One whose colour is known is "w?", "r?" or "g?".
UNKNOWN = "?"

READY = Verb("ready")
SMALL_RING = Verb("ring", AMOUNT)
EMPTY = Verb("empty")
EMPTY_LINE = Verb("empty", NUMBER)

AUCTION_ONE = Verb("auction")
IMPOSE_ONE = Verb("impose")
OPEN_ONE = Verb("open")
PICK_ONE = Verb("pick")

IT_STANDS = Verb("stands")
NO_TALLER = Verb("level")
REACHES = Verb("reaches")
COLOUR = Verb("colour", Kind("COLOUR", str))
HEIGHT = Verb("height", AMOUNT)


def some(colour: Colour) -> str:
    """A piece of this colour."""
    return f"{colour[0]}{UNKNOWN}"
