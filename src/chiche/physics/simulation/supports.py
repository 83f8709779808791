"""Which blocks lean on which, and so which of them a disturbance can reach."""

from collections.abc import Iterable, Sequence

from chiche.physics.geometry.solids import pushes_between
from chiche.physics.pieces.blocks import Block

# This index stands for the table wherever blocks are numbered.
TABLE = -1
# Blocks this many millimetres apart may be pressing on each other.
NEAR = 0.3
# A push that points down more steeply than this comes from a load, not from a support.
_DOWNWARD = -0.7


class Supports:
    """Records what each block leans on: all that touches it, except what only lies on top."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks
        self.under = [supports_of(index, blocks) for index in range(len(blocks))]

    def loaded(self, disturbed: Iterable[int]) -> set[int]:
        """Return the `disturbed` blocks and all the blocks that bear their weight."""
        found: set[int] = set()
        reached = set(disturbed)
        while reached:
            found |= reached
            reached = {under for index in reached for under in self.under[index]} - found - {TABLE}
        return found

    def borne(self, index: int) -> set[int]:
        """Return the blocks that may lean on a block, directly or not."""
        found, reached = set(), {index}
        while reached:
            found |= reached
            reached = {k for k, under in enumerate(self.under) if reached & {*under}} - found
        return found - {index}

    def most_borne(self, index: int) -> float:
        """Return the total mass, in grams, of the blocks that may lean on a block."""
        return sum(self._blocks[k].shape.solid.mass for k in sorted(self.borne(index)))

    def carriers(self, disturbed: Iterable[int]) -> list[int]:
        """Return, for each block, what it moves with: itself, another block, or the table.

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
    return one.is_near(other, NEAR) and bool(_normals_up(one, other))


def _leans_on(block: Block, other: Block) -> bool:
    is_below = block.top < other.bottom + NEAR and block.bottom < other.bottom - NEAR
    return not is_below and any(rise > _DOWNWARD for rise in _normals_up(block, other))


def _normals_up(block: Block, other: Block) -> list[float]:
    """Return the vertical component of each contact normal on `block` from `other`."""
    return [up for _, _, up in pushes_between(block.placed, other.placed, NEAR)]
