"""The blocks of one table, and how one more is lowered among them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from chiche.physics.geometry import rotations
from chiche.physics.geometry.solids import Obstacles
from chiche.physics.pieces.blocks import Block, held, rounded
from chiche.physics.pieces.shapes import Shape
from chiche.physics.types import Placement, PlacementError, Point

_SEARCH_STEP = 0.5
# The engine finds a contact to within this distance; level faces then give it exactly.
_CAST_ERROR = 0.05


class Contact(NamedTuple):
    """A lowered block, where it touches, and which tower that is, or None for the table."""

    block: Block
    touch: Point
    tower: int | None


class Tabletop:
    def __init__(self, blocks: Sequence[Block], is_mat: bool = False) -> None:
        self.blocks = blocks
        self.is_mat = is_mat
        self.top = max((block.top for block in blocks), default=0.0)
        self._obstacles = Obstacles([block.placed for block in blocks])

    def height(self, tower: int) -> float:
        return max((block.top for block in self.blocks if block.tower == tower), default=0.0)

    def lower(self, shape: Shape, tower: int, placement: Placement) -> Contact:
        """Lower a piece straight down until it first touches something."""
        piece = held(shape, rotations.rounded(placement.turn))
        low, high = piece.bounds
        x, y = (placement.at[axis] - (low[axis] + high[axis]) / 2 for axis in (0, 1))
        start = self._free_underside(piece, x, y, placement.below)
        hit = self._obstacles.lower(shape.solid, (x, y, start - low[2]), piece.turn, start)
        is_base = all(block.tower != tower for block in self.blocks)
        piece_at = replace(piece, tower=tower, is_base=is_base)
        if hit is None:
            block = replace(piece_at, position=rounded((x, y, -low[2])))
            return Contact(block, (*block.centre, 0.0), None)
        drop, index, touch = hit
        z = _flush(piece, start - low[2] - drop, self.blocks[index])
        block = replace(piece_at, position=rounded((x, y, z)))
        return Contact(block, rounded(touch, 2), self.blocks[index].tower)

    def _free_underside(self, piece: Block, x: float, y: float, below: float | None) -> float:
        if below is None or below > self.top:
            return self.top + 1
        for step in range(math.ceil(below / _SEARCH_STEP) + 1):
            height = max(below - step * _SEARCH_STEP, 0.0)
            if self._obstacles.is_free(
                piece.shape.solid, (x, y, height - piece.bottom), piece.turn
            ):
                return height
        raise PlacementError("no-room")


def _flush(piece: Block, z: float, under: Block) -> float:
    exact = (level - sole for sole, _ in piece.soles for level, _ in under.tops)
    return next((value for value in exact if abs(value - z) < _CAST_ERROR), z)
