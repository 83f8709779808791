"""A table's own box: the `pieces` option, which redefines, adds and removes pieces."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, get_args

from chiche.core.errors import WordedError, advice, quoted
from chiche.core.options import expected
from chiche.core.pieces import (
    ALL_PIECES,
    BIG_CUBOID,
    PLACE_IN_SET,
    Colour,
    colour_of,
    in_order,
    of_colour,
    read_piece,
)
from chiche.core.reading import tidy
from chiche.core.words import say

MOST_PIECES = 120
COLOURS: tuple[Colour, ...] = get_args(Colour)


def read_own_pieces(written: object) -> dict[str, Any]:
    """Read the option: by id, a piece's table, or False for a standard piece that is taken out.

    An id's letter is its colour, so a piece that is given another `colour` gets a new id.
    """
    if not isinstance(written, Mapping):
        raise expected("table", written)
    if len(written) > len(ALL_PIECES) + MOST_PIECES:
        raise _error("too_many", limit=MOST_PIECES)
    own: dict[str, Any] = {}
    unplaced = []
    for key, value in written.items():
        colour, table = _colour_and_rest(value)
        piece = _id_or_name(key, may_be_name=colour is not None)
        if piece in own:
            raise WordedError(say("error.key_twice", key=quoted(key)))
        if piece in ALL_PIECES and table == {} and colour:
            table = {"like": piece}
        if piece and colour in (None, colour_of(piece)):
            own[piece] = table
            continue
        if piece in ALL_PIECES:
            own[piece] = False
        unplaced.append((colour, table if piece else {"en": str(key)} | table))
    for colour, table in unplaced:
        own[_free_id(colour, own)] = table
    _check_box(own)
    return own


def _check_box(own: Mapping[str, Any]) -> None:
    if absent := [piece for piece in own if own[piece] is False and piece not in ALL_PIECES]:
        raise _error("absent", piece=absent[0])
    if len(box_of(own)) > MOST_PIECES:
        raise _error("too_many", limit=MOST_PIECES)


def box_of(own: Mapping[str, Any]) -> tuple[str, ...]:
    """Return the ids of the pieces that a table plays with."""
    if not own:
        return ALL_PIECES
    return tuple(piece for piece in in_order({*ALL_PIECES, *own}) if own.get(piece) is not False)


def box_as_json(own: Mapping[str, Any]) -> str:
    """Return the option as JSON. A value such as a date becomes text, and is refused later."""

    def plain(value: object) -> object:
        return dict(value) if isinstance(value, Mapping) else str(value)

    return json.dumps(own, default=plain, skipkeys=True) if own else "{}"


def check_enough(box: tuple[str, ...], needs: Iterable[Mapping[str, int]]) -> None:
    """Raise WordedError if the box is too small. `needs` count by colour, "any" or the
    cuboid's id.
    """
    needed: Counter[str] = Counter()
    for need in needs:
        needed.update(need)
    if needed[BIG_CUBOID] and BIG_CUBOID not in box:
        raise _error("no_cuboid")
    for colour in COLOURS:
        if (held := len(of_colour(colour, box))) < needed[colour]:
            raise _error("too_few", colour=colour, needed=needed[colour], held=held)
    if len(box) < needed.total():
        raise _error("too_few", colour="any", needed=needed.total(), held=len(box))


def _colour_and_rest(value: Any) -> tuple[Any, Any]:
    if not isinstance(value, Mapping):
        return None, False if tidy(value) == "false" else value
    keys = [key for key in value if tidy(key) in ("colour", "color")]
    colour = tidy(value[keys[0]]) if keys else None
    if keys and colour not in COLOURS:
        raise expected("choice", value[keys[0]], advice=advice(colour, COLOURS))
    return colour, {key: item for key, item in value.items() if key not in keys[:1]}


def _id_or_name(key: object, may_be_name: bool) -> str | None:
    try:
        return read_piece(key)
    except WordedError:
        if may_be_name:
            return None
        raise _error("no_colour", piece=quoted(key)) from None


def _free_id(colour: Colour, own: Mapping[str, Any]) -> str:
    for piece in of_colour(colour, PLACE_IN_SET):
        if piece not in own and piece not in ALL_PIECES:
            return piece
    raise _error("too_many", limit=MOST_PIECES)


def _error(key: str, **data: Any) -> WordedError:
    return WordedError(say(f"box.{key}", **data))
