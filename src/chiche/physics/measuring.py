"""Measuring pieces for the `model` referee. It takes geometry alone, and no engine."""

import math
from collections.abc import Mapping
from typing import Any

from chiche.core.pieces import Measurements, Pose
from chiche.physics.firmness import AMPLE, firmness, useful_rests
from chiche.physics.geometry.polygons import area, margin
from chiche.physics.ledges import ledges_on
from chiche.physics.pieces.blocks import held, measured
from chiche.physics.pieces.sets import piece_from, piece_set
from chiche.physics.pieces.shapes import Shape
from chiche.physics.types import Quaternion

# A builder thinks of no more ways to turn a piece than these.
RESTS_TRIED = 3


def measure(shape: Shape) -> Measurements:
    return tuple(dict.fromkeys(_pose(shape, turn) for turn in useful_rests(shape)[:RESTS_TRIED]))


def measure_own(own: Mapping[str, Any]) -> dict[str, Measurements]:
    """The pieces that a `pieces` option defines."""
    return {id_: measure(piece.shape) for id_, piece in piece_set(own).items() if id_ in own}


def first_base_height(piece: str, table: object) -> int:
    """That of a piece that the game itself sets down, on its steadiest side."""
    shape = piece_from(piece, table).shape
    return _height(shape, shape.rests[0])


def _pose(shape: Shape, turn: Quaternion) -> Pose:
    return Pose(
        height=_height(shape, turn),
        width=_tidy(math.sqrt(area(held(shape, turn).shadow))),
        footing=_tidy(firmness(shape, turn)[0]),
        room=_tidy(_room(shape, turn)),
        hole=_tidy(_hole(shape, turn)),
    )


def _height(shape: Shape, turn: Quaternion) -> int:
    block = held(shape, turn)
    return measured(block.top - block.bottom)


def _room(shape: Shape, turn: Quaternion) -> float:
    """A top that overhangs the sole, as that of a leaning piece does, cannot all be used."""
    room = max((ledge.room for ledge in ledges_on(held(shape, turn))), default=0.0)
    footing, _ = firmness(shape, turn)
    return room if footing >= AMPLE else min(room, 1.5 * footing)


def _hole(shape: Shape, turn: Quaternion) -> float:
    block = held(shape, turn)
    soles = [face for z, face in block.soles if z < block.bottom + 0.1]
    return -max((margin(face, block.centre) for face in soles), default=0.0)


def _tidy(length: float) -> float:
    return round(max(0.0, length), 1) + 0.0
