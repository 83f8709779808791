"""Judging a placement by geometry and statics alone, as a careful builder does by eye."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from chiche.physics import statics, turns
from chiche.physics.blocks import Block
from chiche.physics.perches import Perch, beside, find_perches, platforms
from chiche.physics.polygons import Spot, hull, margin, middle
from chiche.physics.shapes import Shape
from chiche.physics.site import held
from chiche.physics.types import Placement, PlacementError, Quaternion
from chiche.physics.yard import TREMORS, Yard, refusal

# More room than this, in millimetres from the load to an edge, is no safer.
AMPLE = 12.0
# Guessed risks where statics has nothing to say.
NESTED_RISK, ROCKING_RISK, SLOPING_RISK = 0.1, 0.3, 0.9


class Option(NamedTuple):
    """A placement, its chance of a collapse, and from 0 to about 1 how good a tower it leaves."""

    placement: Placement
    block: Block
    risk: float
    promise: float
    rises: bool

    @property
    def merit(self) -> float:
        return self.promise - 3 * self.risk


def aimed(shape: Shape, turn: Quaternion, spot: Spot, below: float | None = None) -> Placement:
    """The placement that puts a piece's centre of mass over a spot."""
    piece = held(shape, turns.rounded(turn))
    low, high = piece.bounds
    x, y = (round(spot[k] - piece.centre[k] + (low[k] + high[k]) / 2, 2) + 0.0 for k in (0, 1))
    return Placement((x, y), piece.turn, below)


@lru_cache(maxsize=256)
def useful_rests(shape: Shape) -> list[Quaternion]:
    """A shape's rests, first those that stand firm and leave a good top."""

    def worth(turn: Quaternion) -> float:
        block = held(shape, turn)
        sole = hull(spot for z, face in block.soles if z < block.bottom + 0.1 for spot in face)
        footing = min(margin(sole, block.centre), AMPLE) if sole else 0.0
        tops = [margin(top, block.centre) for z, top in platforms(block) if z > block.top - 0.1]
        return footing + min(max([0.0, *tops]), 2 * footing, AMPLE)

    return sorted(shape.rests, key=lambda turn: -round(worth(turn), 1))


class Survey:
    """One piece and the tower that it must go on."""

    def __init__(self, yard: Yard, piece: str, tower: int, must_rise: bool) -> None:
        self.yard, self.tower, self.must_rise = yard, tower, must_rise
        self.shape = yard.pieces[piece].shape
        self.rests = useful_rests(self.shape)
        self.site = yard.site(tower)
        self.own = [block for block in self.site.blocks if block.tower == tower]
        # Roughly what one simulated frame costs, in plain blocks.
        shapes = [self.shape, *(block.shape for block in self.site.blocks)]
        self.effort = sum(1 + shape.rolls + len(shape.parts) // 8 for shape in shapes)

    @cached_property
    def perches(self) -> list[Perch]:
        perches = find_perches(self.site.blocks, self.tower)
        return sorted(perches, key=lambda perch: -perch.height) if self.must_rise else perches

    @cached_property
    def summit(self) -> Perch:
        block = max(self.own, key=lambda block: block.top)
        peak = [(x, y) for part in block.parts for x, y, z in part.tolist() if z > block.top - 0.3]
        return Perch(middle(hull(peak)), block.top, 0.0, 0.0)

    @cached_property
    def _loads(self) -> list[statics.Load]:
        return statics.find_loads(self.own, statics.find_joints(self.own))

    def balancing(self, perches: Sequence[Perch]) -> Iterator[Perch]:
        """The perches again, moved to lean the tower back over its weakest joint."""
        joints = statics.find_joints(self.own)
        weakest = min(range(len(self.own)), key=lambda index: abs(self._loads[index].margin))
        corners = hull(spot for joint in joints[weakest] for spot in joint.outline)
        for perch in perches if corners else ():
            (x, y), (to_x, to_y) = perch.spot, middle(corners)
            if (far := math.dist(perch.spot, (to_x, to_y))) > 1:
                share = min(1.5, 0.4 * perch.room / far)
                yield perch._replace(spot=(x + share * (to_x - x), y + share * (to_y - y)))

    def weigh(self, placement: Placement) -> Option | None:
        """The option, unless the yard would refuse it."""
        try:
            contact = self.site.lower(self.shape, self.tower, placement)
        except PlacementError:
            return None
        if refusal(self.site, contact):
            return None
        block = contact.block
        blocks = [*self.own, block]
        loads = statics.find_loads(blocks, statics.find_joints(blocks))
        risk, slack = self._risk(block, placement, loads)
        rises = not self.must_rise or block.top > self.summit.height + 1.5
        gain = max(0.0, block.top - self.summit.height)
        promise = (0.3 * slack + 0.7 * self._room_left(block, slack)) / AMPLE + gain / 400
        return Option(placement, block, risk, promise - (0 if rises else 4), rises)

    def _risk(
        self, block: Block, placement: Placement, loads: Sequence[statics.Load]
    ) -> tuple[float, float]:
        """The chance of a collapse, and the least margin of the loads that the block adds to."""
        error = max(TREMORS[self.yard.tremor], 0.5)
        *below, own = loads
        if own.margin == -math.inf:
            return self._risk_unproven(block, placement, error), 1.0
        slack = min(own.margin, self._footing(block), AMPLE)
        safe = _chance_within(slack, error)
        for load, before in zip(below, self._loads, strict=True):
            if (added := load.mass - before.mass) < 1e-6:
                continue
            if load.margin == -math.inf:
                safe, slack = safe * (1 - ROCKING_RISK), min(slack, 2.0)
            else:
                safe *= _chance_within(load.margin, error * added / load.mass)
                slack = min(slack, load.margin)
        return 1 - safe, max(slack, 0.0)

    def _footing(self, block: Block) -> float:
        """How far a piece that rests on a curve is from rolling off its face."""
        if not block.rolls_freely and any(z < block.bottom + 0.1 for z, _ in block.soles):
            return math.inf
        faces = (face for under in self.own for face in platforms(under))
        level = [outline for z, outline in faces if abs(z - block.bottom) < 0.2]
        return max((margin(outline, block.centre) for outline in level), default=-math.inf)

    def _risk_unproven(self, block: Block, placement: Placement, error: float) -> float:
        if -math.inf < (footing := self._footing(block)) < math.inf:
            return 1 - (1 - NESTED_RISK) * _chance_within(footing - 2, error)
        x, y = placement.at
        for at in ((x + 1.5, y), (x - 1.5, y), (x, y + 1.5), (x, y - 1.5)):
            shifted = self.site.lower(self.shape, self.tower, Placement(at, placement.turn)).block
            if shifted.position[2] < block.position[2] - 0.02:
                return SLOPING_RISK
        # It can slip nowhere lower: it sits in a hollow, or its own hollow sits on a point.
        return NESTED_RISK if block.bottom < self.summit.height - 1 else SLOPING_RISK

    def _room_left(self, block: Block, slack: float) -> float:
        """The room on the best perch that the next piece will find."""
        rooms = [beside(perch, block).room for perch in self.perches[:4] if not self.must_rise]
        rooms += [
            min(margin(outline, middle(outline)), 1.5 * slack) * (1 if z > block.top - 1 else 0.5)
            for z, outline in platforms(block)
        ]
        return min(max([0.0, *rooms]), AMPLE)


def _chance_within(distance: float, error: float) -> float:
    return 1 - math.erfc((distance - 0.3) / error / math.sqrt(2)) / 2
