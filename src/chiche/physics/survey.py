"""Judging a placement by geometry and statics alone, as a careful builder does by eye."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from chiche.physics.firmness import AMPLE, useful_rests
from chiche.physics.geometry import rotations
from chiche.physics.geometry.polygons import Spot, hull, margin, middle
from chiche.physics.ledges import Ledge, beside, find_ledges, ledges_on, platforms
from chiche.physics.pieces.blocks import Block, held
from chiche.physics.pieces.shapes import Shape
from chiche.physics.referee import TREMORS, Referee, refusal
from chiche.physics.simulation import statics
from chiche.physics.types import Placement, PlacementError, Point, Quaternion

# These risks are estimates, for placements that statics cannot judge.
NESTED_RISK, ROCKING_RISK, SLOPING_RISK = 0.12, 0.3, 0.9
RISK_WEIGHT = 1.5


class Candidate(NamedTuple):
    """A placement that has been judged.

    `risk` is its chance of a collapse. `promise`, from 0 to about 1, says how good the tower that
    it leaves is for the next piece. `is_guess` is true if statics could not judge it.
    """

    placement: Placement
    block: Block
    touch: Point
    risk: float
    is_guess: bool
    promise: float
    rises: bool

    @property
    def merit(self) -> float:
        return (1 - self.risk) * self.promise - RISK_WEIGHT * self.risk - (0 if self.rises else 9)


def aimed(shape: Shape, turn: Quaternion, spot: Spot, below: float | None = None) -> Placement:
    """Return the placement that puts a piece's centre of mass over a spot."""
    piece = held(shape, rotations.rounded(turn))
    low, high = piece.bounds
    x, y = (round(spot[k] - piece.centre[k] + (low[k] + high[k]) / 2, 2) + 0.0 for k in (0, 1))
    return Placement((x, y), piece.turn, below)


class Survey:
    """Judges the placements of one piece on one tower.

    `prize` is the gain in height that the builder values as much as a perfect top.
    """

    def __init__(
        self, referee: Referee, piece: str, tower: int, prize: float, must_rise: bool
    ) -> None:
        self.referee, self.tower, self._prize, self.must_rise = referee, tower, prize, must_rise
        self.shape = referee.pieces[piece].shape
        self.rests = useful_rests(self.shape)
        self.tabletop = referee.tabletop(tower)
        self.own = [block for block in self.tabletop.blocks if block.tower == tower]

    @cached_property
    def ledges(self) -> list[Ledge]:
        ledges = find_ledges(self.tabletop.blocks, self.tower)
        lowest = self.summit.height - max(self.shape.size) if self.must_rise else 0
        return [ledge for ledge in ledges if ledge.height > lowest]

    @cached_property
    def summit(self) -> Ledge:
        block = max(self.own, key=lambda block: block.top)
        peak = [(x, y) for part in block.parts for x, y, z in part.tolist() if z > block.top - 0.3]
        return Ledge(middle(hull(peak)), block.top, 0.0, 0.0)

    @cached_property
    def _loads(self) -> list[statics.Load]:
        return statics.find_loads(self.own, statics.find_joints(self.own, len(self.own)))

    def weigh(self, placement: Placement) -> Candidate | None:
        """Judge a placement. Returns None if the referee would refuse it."""
        try:
            contact = self.tabletop.lower(self.shape, self.tower, placement)
        except PlacementError:
            return None
        if refusal(self.tabletop, contact):
            return None
        block = contact.block
        risk, slack = self._risk(block, placement)
        is_guess, slack = slack == -math.inf, max(slack, 1.0)
        gain = max(0.0, block.top - self.summit.height)
        promise = (0.25 * slack + 0.75 * self._room_left(block, slack)) / AMPLE
        # Height is worth little if nothing can go on top of it.
        promise += gain / self._prize * (1 if ledges_on(block) else 0.1)
        rises = gain > 1.5 or not self.must_rise
        return Candidate(placement, block, contact.touch, risk, is_guess, promise, rises)

    def _risk(self, block: Block, placement: Placement) -> tuple[float, float]:
        """Return the chance of a collapse, and the least margin among the loaded joints."""
        blocks = [*self.own, block]
        *below, own = statics.find_loads(blocks, statics.find_joints(blocks, len(self.own)))
        error, footing = max(TREMORS[self.referee.tremor], 0.5), self._footing(block)
        if own.margin == -math.inf:
            if footing > 0 and block.shape.rolls:
                return 1 - (1 - NESTED_RISK) * _chance_within(footing - 2, error), own.margin
            return (NESTED_RISK if self._is_nested(block, placement) else SLOPING_RISK), own.margin
        safe = _chance_within(min(footing, 2 * own.margin), error)
        slack = min(own.margin, footing, AMPLE)
        for load, before in zip(below, self._loads, strict=True):
            if (added := load.mass - before.mass) < 1e-6:
                continue
            if load.margin == -math.inf:
                safe *= 1 - ROCKING_RISK
            else:
                safe *= _chance_within(load.margin, error * added / load.mass)
            slack = min(slack, load.margin)
        return 1 - safe, slack

    def _footing(self, block: Block) -> float:
        """Return how far the block's centre is inside the level faces that it lands on."""
        levels = [block.bottom, *(height for height, _ in block.soles)]
        corners = [
            corner
            for under in self.own
            for height, outline in platforms(under)
            if any(abs(height - level) < 0.2 for level in levels)
            for corner in outline
        ]
        return margin(hull(corners), block.centre) if corners else -math.inf

    def _is_nested(self, block: Block, placement: Placement) -> bool:
        """Return whether the block is seated, as in a hollow: any small shift would lift it."""
        x, y = placement.at
        for at in ((x + 2, y), (x - 1, y + 1.7), (x - 1, y - 1.7)):
            shifted = self.tabletop.lower(
                self.shape, self.tower, Placement(at, placement.turn)
            ).block
            if shifted.position[2] < block.position[2] + 0.1:
                return False
        return True

    def _room_left(self, block: Block, slack: float) -> float:
        """Return the room that the next piece finds: the best ledge plus a fifth of another."""
        lowest = block.top - 20 if self.must_rise else 0
        old = _most_room(beside((p for p in self.ledges if p.height > lowest), block))
        new = min(_most_room(ledges_on(block)), 1.5 * slack)
        return max(old, new) + 0.2 * min(old, new)


def _most_room(ledges: Sequence[Ledge]) -> float:
    return min(max((ledge.room for ledge in ledges), default=0.0), AMPLE)


def _chance_within(distance: float, error: float) -> float:
    """Return the chance that a tremor of standard deviation `error` stays within `distance`."""
    return 1 - math.erfc((distance - 0.3) / error / math.sqrt(2)) / 2
