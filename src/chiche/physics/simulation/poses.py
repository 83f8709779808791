"""Poses as arrays, with a row for each block: its position, then its turn."""

from collections.abc import Sequence

import numpy as np

from chiche.physics.geometry import rotations
from chiche.physics.geometry.rotations import Array
from chiche.physics.pieces.blocks import Block


def poses_of(blocks: Sequence[Block]) -> Array:
    return np.array([(*block.position, *block.turn) for block in blocks])


def distances(blocks: Sequence[Block], before: Array, after: Array) -> Array:
    """Return, for each block, an upper bound on how far any of its points has moved."""
    change = after - before
    # A quaternion and its opposite are the same turn.
    turned = np.minimum(_lengths(change[..., 3:]), _lengths((after + before)[..., 3:]))
    reaches = np.array([block.shape.reach for block in blocks])
    moved: Array = _lengths(change[..., :3]) + 2 * turned * reaches
    return moved


def carried(points: Array, before: Array, after: Array) -> Array:
    """Return where points fixed to a block end up when it moves from one pose to another."""
    start, end = (rotations.matrix(tuple(pose[3:].tolist())) for pose in (before, after))
    moved: Array = (points - before[:3]) @ start @ end.T + after[:3]
    return moved


def _lengths(vectors: Array) -> Array:
    lengths: Array = np.sqrt((vectors * vectors).sum(axis=-1))
    return lengths
