"""Proof, without simulating, that pieces lying level on each other stand.

Each piece hands its weight, and all it carries, down to the faces under it. If every load falls
inside its support, the forces balance and nothing moves. A piece that came to rest earlier on a
curve or a slope is a passenger: it stays put while it has one carrier and takes no new weight.

The proof can only say "stands". A tower that fails it is simulated.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

import numpy as np

from chiche.physics.geometry.polygons import Polygon, Spot, hull, margin, overlap
from chiche.physics.pieces.blocks import Block
from chiche.physics.simulation.supports import TABLE, supports_of

# Faces this close touch, and a load this close to an edge is left to the simulation.
TOUCHING = 0.12
SAFE_MARGIN = 0.1
# A simulated tower leans a little, so a tall load needs this share of its height more, to a limit.
LEAN = 0.003
AMPLE_MARGIN = 0.4


class Joint(NamedTuple):
    """Where a block lies on block number `under`, or on the table. A passenger has no outline."""

    under: int
    height: float
    outline: Polygon


class Load(NamedTuple):
    """The grams that a block hands down, where, and how far inside its support that is."""

    mass: float
    spot: Spot
    margin: float


def find_joints(blocks: Sequence[Block], settled: int) -> list[list[Joint]]:
    """Return the joints under each block. The first `settled` blocks are known to be at rest."""
    # Sorting the faces by height keeps the search linear in a tall tower.
    levels: dict[int, set[int]] = {}
    for index, block in enumerate(blocks):
        for height, _ in block.tops:
            for level in {round(height - TOUCHING), round(height + TOUCHING)}:
                levels.setdefault(level, set()).add(index)
    return [
        list(_joints_under(index, blocks, levels)) or _carried(index, blocks[:settled])
        for index in range(len(blocks))
    ]


def _carried(index: int, blocks: Sequence[Block]) -> list[Joint]:
    under = supports_of(index, blocks) if index < len(blocks) else []
    return [Joint(under[0], blocks[index].bottom, [])] if len(under) == 1 else []


def _joints_under(
    index: int, blocks: Sequence[Block], levels: dict[int, set[int]]
) -> Iterator[Joint]:
    block = blocks[index]
    on_table = [spot for height, sole in block.soles if height < TOUCHING for spot in sole]
    if on_table and block.is_base:
        yield Joint(TABLE, block.bottom, hull(on_table))
    near = {under for height, _ in block.soles for under in levels.get(round(height), ())}
    for under in sorted(near - {index}):
        if shared := _shared_face(block, blocks[under]):
            yield Joint(under, *shared)


# Without this cache, a bot takes three times as long to place a piece.
@lru_cache(maxsize=2048)
def _shared_face(upper: Block, lower: Block) -> tuple[float, Polygon] | None:
    touching = [
        (height, spot)
        for height, sole in upper.soles
        for level, top in lower.tops
        if abs(height - level) < TOUCHING
        for spot in overlap(sole, top)
    ]
    if not touching:
        return None
    # Steps at other heights are left out, which can only make the proof more cautious.
    height = touching[0][0]
    return height, hull(spot for level, spot in touching if abs(level - height) < TOUCHING)


def find_loads(blocks: Sequence[Block], joints: Sequence[Sequence[Joint]]) -> list[Load]:
    """Return each block's load. Its margin is minus infinity if the block is on no level face."""
    sums = [[block.shape.solid.mass * value for value in (1, *block.centre)] for block in blocks]
    loads = [
        Load(total[0], block.centre, -math.inf) for total, block in zip(sums, blocks, strict=True)
    ]
    supports = {index: [joint.under for joint in own] for index, own in enumerate(joints)}
    try:
        upwards = [index for index in TopologicalSorter(supports).static_order() if index != TABLE]
    except CycleError:
        return loads
    for index in reversed(upwards):
        if not (own := joints[index]):
            continue
        mass, x, y = sums[index]
        spot = (x / mass, y / mass)
        support = own[0].outline if len(own) == 1 else hull(s for j in own for s in j.outline)
        shares = [(mass, x, y)] if len(own) == 1 else _shares(own, mass, spot)
        if not support:
            loads[index] = Load(mass, spot, -math.inf)
        elif blocks[index].rolls_freely:
            # Nothing level can lie on it, and on a level face it has no reason to roll.
            loads[index] = Load(mass, spot, math.inf)
        else:
            loads[index] = Load(mass, spot, margin(support, spot) if shares else -math.inf)
        for joint, share in zip(own, shares, strict=False):
            if joint.under != TABLE:
                sums[joint.under] = [a + b for a, b in zip(sums[joint.under], share, strict=True)]
    return loads


def _shares(joints: Sequence[Joint], mass: float, spot: Spot) -> list[tuple[float, float, float]]:
    """Divide a load among several joints, as if each corner of each were an equal spring.

    Returns the force and its two moments for each joint, or nothing if no balance exists.
    """
    corners = np.array([(1, *corner) for joint in joints for corner in joint.outline])
    owners = np.repeat(range(len(joints)), [len(joint.outline) for joint in joints])
    arms, wanted = corners - (0, *spot), np.array([mass, 0, 0])
    pressed = np.ones(len(corners), dtype=bool)
    while True:
        forces = np.linalg.lstsq((arms * pressed[:, None]).T, wanted)[0]
        if forces.min() > -1e-9:
            break
        # Wood cannot pull: that corner lifts off.
        pressed[forces.argmin()] = False
    if np.abs(forces @ arms - wanted).max() > 1e-6 * mass:
        return []
    return [tuple(((forces * (owners == k)) @ corners).tolist()) for k in range(len(joints))]


def is_proven(blocks: Sequence[Block], settled: int) -> bool:
    """Whether nothing will move when the blocks after the first `settled` are let go."""
    joints = find_joints(blocks, settled)
    loads, burdened = find_loads(blocks, joints), _burdened(joints, settled)
    top = max((block.top for block in blocks[settled:]), default=0.0)
    return all(
        load.margin > _needed_margin(blocks[index], top)
        if index in burdened
        else load.margin > 0 or _is_passenger(joints[index])
        for index, load in enumerate(loads)
    )


def is_close_call(block: Block, load: Load, top: float) -> bool:
    """Whether a load that reaches up to `top` is too near an edge, on either side, to judge."""
    return abs(load.margin) <= _needed_margin(block, top)


def _needed_margin(block: Block, top: float) -> float:
    return min(SAFE_MARGIN + LEAN * max(top - block.bottom, 0.0), AMPLE_MARGIN)


def _burdened(joints: Sequence[Sequence[Joint]], settled: int) -> set[int]:
    """Return the blocks after the first `settled`, and all that bear their weight."""
    found, reached = set(), set(range(settled, len(joints)))
    while reached:
        found |= reached
        reached = {joint.under for index in reached for joint in joints[index]} - found - {TABLE}
    return found


def _is_passenger(joints: Sequence[Joint]) -> bool:
    return len(joints) == 1 and not joints[0].outline
