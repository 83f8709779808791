"""The pieces' measurements, which are all that the `model` referee knows of their shapes.

The standard set's are stored, so that its games load no geometry. A table's own pieces are measured
on demand: this is the one place where a game calls `chiche.physics`.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import Any

from chiche.core.errors import WordedError
from chiche.core.pieces import Measurements, Pose


@cache
def standard_measurements() -> dict[str, Measurements]:
    stored = json.loads(files(__package__).joinpath("measurements.json").read_bytes())
    return {piece: tuple(Pose(*row) for row in rows) for piece, rows in stored.items()}


def measurements_with(own: Mapping[str, Any]) -> dict[str, Measurements]:
    """Return the measurements of a box's own pieces, and of the standard ones not replaced."""
    if not any(table is not False for table in own.values()):
        return standard_measurements()
    from chiche.physics.measuring import measure_own

    return standard_measurements() | measure_own(own)


def first_height(piece: str, own: Mapping[str, Any]) -> int:
    """Return the height of a base that the game itself sets down."""
    if piece in own:
        from chiche.physics.measuring import first_base_height

        # The rules need no shapes, so a record must replay even if this shape is invalid.
        with suppress(WordedError):
            return first_base_height(piece, own[piece])
    return standard_measurements()[piece][0].height
