"""The blocks of one table, and how one more is lowered among them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from chiche.physics.geometry import rotations
from chiche.physics.geometry.solids import Obstacles
from chiche.physics.pieces.blocks import Block, held, rounded
from chiche.physics.pieces.shapes import Shape
from chiche.physics.types import Nudge, Placement, PlacementError, Point

_SEARCH_STEP = 0.5
# A piece slides this far above what it would lie on.
_CLEARANCE = 0.5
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
        """Lower a piece straight down until it first touches something, by way of its nudge."""
        block = self._above(shape, tower, placement)
        if not placement.nudge or block.is_base:
            return self.drop(block)
        return self._slide(self._hovering(block, placement.nudge), placement.nudge)

    def hold(self, shape: Shape, tower: int, placement: Placement) -> Block:
        """Return the block where it is let go or, with a nudge, where it starts to slide."""
        block = self._above(shape, tower, placement)
        return self._hovering(block, placement.nudge) if placement.nudge else self.drop(block).block

    def drop(self, block: Block) -> Contact:
        """Take a block that is in the clear straight down to its first contact."""
        piece, (x, y, z) = held(block.shape, block.turn), block.position
        hit = self._obstacles.cast(*block.placed, (0, 0, -1), z + piece.bottom)
        if hit is None:
            block = replace(block, position=rounded((x, y, -piece.bottom)))
            return Contact(block, (*block.centre, 0.0), None)
        distance, index, touch = hit
        position = rounded((x, y, _flush(piece, z - distance, self.blocks[index])))
        return Contact(
            replace(block, position=position), rounded(touch, 2), self.blocks[index].tower
        )

    def _above(self, shape: Shape, tower: int, placement: Placement) -> Block:
        piece = held(shape, rotations.rounded(placement.turn))
        low, high = piece.bounds
        x, y = (placement.at[axis] - (low[axis] + high[axis]) / 2 for axis in (0, 1))
        z = self._free_underside(piece, x, y, placement.below) - low[2]
        is_base = all(block.tower != tower for block in self.blocks)
        return replace(piece, position=(x, y, z), tower=tower, is_base=is_base)

    def _hovering(self, block: Block, nudge: Nudge) -> Block:
        x, y, lowest = self.drop(block).block.position
        asked = nudge.height - held(block.shape, block.turn).bottom
        z = min(max(lowest + _CLEARANCE, asked), block.position[2])
        return replace(block, position=rounded((x, y, z)))

    def _slide(self, block: Block, nudge: Nudge) -> Contact:
        """Return the first contact of a sliding block: what it pushes, or else what it lands on."""
        (x, y, z), (dx, dy), length = block.position, nudge.by, math.hypot(*nudge.by)
        way = (dx / length, dy / length, 0.0) if length else None
        if not (way and (hit := self._obstacles.cast(*block.placed, way, length))):
            return self.drop(replace(block, position=(x + dx, y + dy, z)))
        distance, index, touch = hit
        position = rounded((x + distance * way[0], y + distance * way[1], z))
        return Contact(
            replace(block, position=position), rounded(touch, 2), self.blocks[index].tower
        )

    def _free_underside(self, piece: Block, x: float, y: float, below: float | None) -> float:
        """Return the highest level at or under `below` where the piece fits. Raises if there is
        none.
        """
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
    """Correct the engine's approximate height `z`, so that level faces touch exactly."""
    exact = (level - sole for sole, _ in piece.soles for level, _ in under.tops)
    return next((value for value in exact if abs(value - z) < _CAST_ERROR), z)
