"""All the towers of one game, and the referee that judges each new piece."""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

from chiche.core.errors import advice, quoted
from chiche.physics.errors import problem
from chiche.physics.geometry import rotations
from chiche.physics.geometry.polygons import overlap
from chiche.physics.pieces.blocks import Block
from chiche.physics.pieces.sets import PieceSet, piece_set
from chiche.physics.simulation.motion import motion_of
from chiche.physics.simulation.settling import Outcome, settle, simulate
from chiche.physics.simulation.statics import is_proven
from chiche.physics.simulation.tabletop import Contact, Tabletop
from chiche.physics.types import Body, Build, Landing, Placement, PlacementError

# The standard deviation of the hand's error: millimetres along each axis, and degrees of spin.
TREMORS = {"off": 0.0, "steady": 1.5, "shaky": 3.0}
MAX_DEVIATIONS = 2.5
# A base goes within this many millimetres of the middle of the table.
TABLE_RADIUS = 300.0
# A player's own tower stands on a round mat, and the middle of its base stays over that.
MAT_RADIUS = 58.0

_shared_block = lru_cache(maxsize=2048)(Block)


@dataclass(frozen=True)
class Referee:
    """Towers that share one table, or stand each on its own. A tower's first body is its base."""

    shared: bool
    tremor: str
    pieces: PieceSet
    bodies: list[Body]

    @classmethod
    def start(
        cls,
        shared: bool,
        first_base: str | None = None,
        tremor: str = "off",
        pieces: Mapping[str, Any] | None = None,
    ) -> Self:
        if tremor not in TREMORS:
            raise problem("unknown_tremor", tremor=quoted(tremor), advice=advice(tremor, TREMORS))
        referee = cls(shared, tremor, piece_set(pieces), [])
        if first_base is None:
            return referee
        flat = Placement((0.0, 0.0), referee.pieces[first_base].shape.rests[0])
        return referee.after(referee.build(first_base, 1, flat, 0))

    def tabletop(self, tower: int) -> Tabletop:
        """The table that a tower stands on."""
        blocks, founded = [], set()
        for body in self._around(tower):
            shape, is_base = self.pieces[body.piece].shape, body.tower not in founded
            blocks.append(_shared_block(shape, body.position, body.turn, body.tower, is_base))
            founded.add(body.tower)
        return Tabletop(blocks, is_mat=not self.shared)

    def preview(self, piece: str, tower: int, placement: Placement) -> Landing:
        """Where a piece would first touch. For a base, `on_tower` says that it may go there."""
        tabletop = self.tabletop(tower)
        contact = tabletop.lower(self.pieces[piece].shape, tower, placement)
        return Landing(_body(piece, contact.block), contact.touch, not refusal(tabletop, contact))

    def build(self, piece: str, tower: int, placement: Placement, seed: int) -> Build:
        """Lower a piece with the hand error that `seed` gives, let go, and see what happens."""
        tabletop, shape = self.tabletop(tower), self.pieces[piece].shape
        contact = tabletop.lower(shape, tower, placement)
        if refused := refusal(tabletop, contact):
            raise refused
        if contact.block.is_base:
            names, outcome = [piece], set_down(tabletop, contact.block)
        else:
            block = self.trembling(tabletop, contact.block, placement, random.Random(seed))
            names = [body.piece for body in self._around(tower)] + [piece]
            outcome = _after_clearing(settle([*tabletop.blocks, block], aftermath=True), tower)
        return self._told(names, tower, placement, outcome)

    def after(self, build: Build) -> Self:
        return replace(self, bodies=build.standing(self.bodies))

    def trembling(
        self, tabletop: Tabletop, aimed: Block, aim: Placement, rng: random.Random
    ) -> Block:
        """Where a piece really lands."""
        dx, dy, spin = (TREMORS[self.tremor] * _deviation(rng) for _ in range(3))
        # A hand that brushes a neighbour on the way down is guided by it, not stopped on top.
        for share in (1, 0.5, 0.25) if dx or dy else ():
            at = (aim.at[0] + share * dx, aim.at[1] + share * dy)
            shaken = Placement(at, rotations.spun(aim.turn, share * spin), aim.below)
            try:
                block = tabletop.lower(aimed.shape, aimed.tower, shaken).block
            except PlacementError:
                continue
            rise = block.position[2] - aimed.position[2]
            if rise < 1 + 2 * share * math.hypot(dx, dy) and (aim.below is None or rise > -5):
                return block
        return aimed

    def _around(self, tower: int) -> list[Body]:
        return [body for body in self.bodies if self.shared or body.tower == tower]

    def _told(self, names: list[str], tower: int, placement: Placement, outcome: Outcome) -> Build:
        ended = [_body(name, block) for name, block in zip(names, outcome.blocks, strict=True)]
        unmoved = set(self.bodies)
        bodies = [b for b in ended[:-1] if b.tower not in outcome.fallen and b not in unmoved]
        top = max(block.top for block in outcome.blocks if block.tower == tower)
        return Build(
            piece=names[-1],
            tower=tower,
            placement=placement,
            height=0 if outcome.fallen else measured(top),
            fallen=sorted(outcome.fallen),
            bodies=[*bodies, ended[-1]],
            motion=motion_of(names, outcome),
        )


def measured(top: float) -> int:
    """A tower's height as the rules count it."""
    return max(1, round(top))


def refusal(tabletop: Tabletop, contact: Contact) -> PlacementError | None:
    block = contact.block
    if not block.is_base:
        missed = contact.tower != block.tower
        return PlacementError("misses-tower") if missed else None
    if math.hypot(*block.position[:2]) > TABLE_RADIUS:
        return PlacementError("out-of-reach")
    if tabletop.is_mat and math.hypot(*block.position[:2]) > MAT_RADIUS:
        return PlacementError("off-mat")
    if contact.tower or any(overlap(block.shadow, other.shadow) for other in tabletop.blocks):
        return PlacementError("base-not-clear")
    return None


def set_down(tabletop: Tabletop, base: Block) -> Outcome:
    """Let go of a base, which may topple or roll but not off its mat or into another tower."""
    outcome = settle([base], aftermath=False)
    for poses in outcome.frames if tabletop.blocks or tabletop.is_mat else ():
        refused = refusal(tabletop, Contact(base.moved(poses[0]), base.position, None))
        if refused:
            raise refused
    return outcome


def _deviation(rng: random.Random) -> float:
    # Only `random()` is promised to give the same numbers in every version of Python.
    size = math.sqrt(-2 * math.log(1 - rng.random())) * math.cos(math.tau * rng.random())
    return max(-MAX_DEVIATIONS, min(size, MAX_DEVIATIONS))


def _after_clearing(outcome: Outcome, tower: int) -> Outcome:
    """Clear fallen towers away; whatever leant on them or lay on them may follow."""
    if not outcome.fallen:
        return outcome
    blocks, frames = list(outcome.blocks), list(outcome.frames)
    fallen: frozenset[int] = frozenset()
    newly = outcome.fallen | {tower}
    while newly:
        fallen |= newly
        left = [index for index, block in enumerate(blocks) if block.tower not in fallen]
        rest = [blocks[index] for index in left]
        sequel = Outcome(rest) if is_proven(rest, 0) else simulate(rest, aftermath=True)
        for index, block in zip(left, sequel.blocks, strict=True):
            blocks[index] = block
        for poses in sequel.frames:
            frames.append(frames[-1].copy())
            frames[-1][left] = poses
        newly = sequel.fallen
    return Outcome(blocks, fallen, frames)


def _body(piece: str, block: Block) -> Body:
    return Body(piece, block.tower, block.position, block.turn)
