"""Where blocks are left once they have stopped.

The engine's contacts are springs, so a tower sags a little. If that were stored, level faces would
be level no more, and statics could prove nothing of the tower again.
"""

from collections.abc import Sequence

import numpy as np

from chiche.physics.geometry import rotations
from chiche.physics.geometry.rotations import Array
from chiche.physics.pieces.blocks import Block
from chiche.physics.simulation import statics
from chiche.physics.simulation.pads import pad_for
from chiche.physics.simulation.poses import carried, distances, poses_of
from chiche.physics.simulation.supports import TABLE, supports_of

# A block that moves less than `UNMOVED` millimetres counts as still. A joint that gives less than
# `_SAG` has only sagged.
UNMOVED, _SAG = 0.02, 0.1


def moved_to(blocks: Sequence[Block], poses: Array) -> list[Block]:
    moves = zip(blocks, poses, distances(blocks, poses_of(blocks), poses), strict=True)
    return [block.moved(pose) if far > UNMOVED else block for block, pose, far in moves]


def without_sag(blocks: Sequence[Block], poses: Array) -> list[Block]:
    """Return the blocks at `poses`, with the sag of contacts taken out.

    A block that only sagged returns to its start, and the blocks on it move with it.
    """
    start, ended = poses_of(blocks), moved_to(blocks, poses)
    firm, mended = _firm(blocks, start, poses), poses.copy()
    for index in (k for k, block in enumerate(blocks) if ended[k] is not block):
        under = _first_under(index, ended, firm)
        if under == index:
            mended[index] = start[index]
        elif under != TABLE:
            mended[index] = _taken_along(poses[index], poses[under], start[under])
    return moved_to(blocks, mended)


def _firm(blocks: Sequence[Block], start: Array, poses: Array) -> set[int]:
    """Return the table and the blocks that stand on it through level joints that stayed shut."""
    joints, firm = statics.find_joints(blocks, 0), {TABLE}
    for index in sorted(range(len(blocks)), key=lambda k: blocks[k].bottom):
        faces = [pad_for(index, j, start, j.outline) for j in joints[index] if len(j.outline) > 2]
        if faces and all(
            face.lower in firm and np.abs(face.shifts(face.outline, poses)).max() < _SAG
            for face in faces
        ):
            firm.add(index)
    return firm


def _first_under(index: int, blocks: Sequence[Block], wanted: set[int]) -> int:
    """Follow supports down from a block, and return the first in `wanted`, which may be itself."""
    seen = set()
    while index not in wanted:
        seen.add(index)
        index = next((k for k in supports_of(index, blocks) if k not in seen), TABLE)
    return index


def _taken_along(pose: Array, before: Array, after: Array) -> Array:
    """Return a block's pose after its carrier has moved from `before` to `after`."""
    x, y, z, w = before[3:].tolist()
    own = rotations.then(tuple(pose[3:].tolist()), (-x, -y, -z, w))
    turn = rotations.then(own, tuple(after[3:].tolist()))
    return np.array([*carried(pose[:3], before, after), *turn])
