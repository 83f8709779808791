"""Which blocks lean on which, and so which of them a disturbance can reach."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from chiche.physics.geometry.solids import pushes_between
from chiche.physics.pieces.blocks import Block

# Stands for the table among the numbers of blocks.
TABLE = -1
# Blocks this many millimetres apart may be pressing on each other.
NEAR = 0.3
# A push that points down more steeply than this comes from a load, not from a support.
_DOWNWARD = -0.7


class Supports:
    """What each of some blocks leans on: all that touches it, but for what only lies on it."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks
        self.under = [supports_of(index, blocks) for index in range(len(blocks))]

    def loaded(self, disturbed: Iterable[int]) -> set[int]:
        """Some blocks, and all that bear their weight."""
        found: set[int] = set()
        reached = set(disturbed)
        while reached:
            found |= reached
            reached = {under for index in reached for under in self.under[index]} - found - {TABLE}
        return found

    def most_borne(self, index: int) -> float:
        """The grams of all the other blocks that may lean on a block."""
        found, reached = set(), {index}
        while reached:
            found |= reached
            reached = {k for k, under in enumerate(self.under) if reached & {*under}} - found
        return sum(self._blocks[k].shape.solid.mass for k in sorted(found - {index}))

    def carriers(self, disturbed: Iterable[int]) -> list[int]:
        """For each block, the block that it moves with: itself, another, or the table.

        A block that bears nothing disturbed has no reason to move on what carries it. But one
        that spans two carriers may hand weight from one to the other, so it moves by itself.
        """
        free = self.loaded(disturbed)
        while True:
            found = [self._carriers_of(index, free) for index in range(len(self._blocks))]
            spanning = [index for index, carriers in enumerate(found) if len(carriers) > 1]
            if not spanning:
                return [min(carriers, default=TABLE) for carriers in found]
            free |= self.loaded([min(spanning, key=lambda index: self._blocks[index].bottom)])

    def _carriers_of(self, index: int, free: set[int]) -> set[int]:
        seen, reached = set(), {index}
        while reached:
            seen |= reached
            reached = {under for k in reached - free - {TABLE} for under in self.under[k]} - seen
        return seen & (free | {TABLE})


def supports_of(index: int, blocks: Sequence[Block]) -> list[int]:
    block = blocks[index]
    near = (k for k, other in enumerate(blocks) if k != index and block.is_near(other, NEAR))
    return [k for k in near if _leans_on(block, blocks[k])] + [TABLE] * (block.bottom < NEAR)


def touches(one: Block, other: Block) -> bool:
    return one.is_near(other, NEAR) and bool(_rises(one, other))


def _leans_on(block: Block, other: Block) -> bool:
    is_below = block.top < other.bottom + NEAR and block.bottom < other.bottom - NEAR
    return not is_below and any(rise > _DOWNWARD for rise in _rises(block, other))


@lru_cache(maxsize=2048)
def _rises(block: Block, other: Block) -> list[float]:
    """The upward share of each push that a block may get from another."""
    return [up for _, _, up in pushes_between(block.placed, other.placed, NEAR)]
