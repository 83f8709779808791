"""All that the `model` referee knows of a piece's shape.

Those of the standard set are stored, so that its games load no geometry. A table's own pieces are
measured on demand: this is the one place where a game calls on `chiche.physics`.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from chiche.core.errors import WordedError


class Measurements(NamedTuple):
    """In millimetres, on a piece's firmest side; `tall_` is the tallest way up that leaves room.

    `hole` is how far the wood of its sole is from under its centre of mass, as with a ring.
    `footing` is how far that centre is inside the sole, and `room` how far the middle of its best
    ledge is from the edge.
    """

    width: int
    hole: float
    height: int
    footing: float
    room: float
    tall_height: int
    tall_room: float


@cache
def standard_measurements() -> dict[str, Measurements]:
    stored = json.loads(files(__package__).joinpath("measurements.json").read_bytes())
    return {piece: Measurements(*row) for piece, row in stored.items()}


def measurements_with(own: Mapping[str, Any]) -> dict[str, Measurements]:
    """Of a box's own pieces, and of every standard piece that they do not replace."""
    if not any(table is not False for table in own.values()):
        return standard_measurements()
    from chiche.physics.measuring import measure_own

    return standard_measurements() | measure_own(own)


def first_height(piece: str, own: Mapping[str, Any]) -> int:
    """That of the base that a game itself sets down."""
    if piece in own:
        from chiche.physics.measuring import first_base_height

        # The rules need no shapes, so a record replays even if this one makes no sense.
        with suppress(WordedError):
            return first_base_height(piece, own[piece])
    return standard_measurements()[piece].height
