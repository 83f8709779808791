"""All that the `model` referee knows of a piece's shape.

Those of the standard set are stored, so that its games load no geometry. A table's own pieces are
measured on demand: this is the one place where a game calls on `chiche.physics`.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any, NamedTuple

from chiche.core.errors import WordedError

_MEASURING = "chiche.physics.measuring"


class Measurements(NamedTuple):
    """In grams and millimetres. `height`, `footing` and `room` are for the piece's firmest side.

    `footing` is how far its centre of mass is inside its sole, and `room` how far the middle of its
    best ledge is from the edge. The `tall_` ones are for the tallest way up that has both.
    """

    mass: float
    width: int
    height: int
    footing: float
    room: float
    tall_height: int
    tall_footing: float
    tall_room: float


@cache
def standard_measurements() -> dict[str, Measurements]:
    stored = json.loads(files(__package__).joinpath("measurements.json").read_bytes())
    return {piece: Measurements(*row) for piece, row in stored.items()}


def measurements_with(own: Mapping[str, Any]) -> dict[str, Measurements]:
    """Of a box's own pieces, and of every standard piece that they do not replace."""
    if not any(table is not False for table in own.values()):
        return standard_measurements()
    measured: dict[str, Measurements] = import_module(_MEASURING).measure_own(own)
    return standard_measurements() | measured


def first_height(piece: str, own: Mapping[str, Any]) -> int:
    """That of the base that a game itself sets down."""
    if piece in own:
        # The rules need no shapes, so a record replays even if this one makes no sense.
        with suppress(WordedError):
            return int(import_module(_MEASURING).first_base_height(piece, own[piece]))
    return standard_measurements()[piece].height
