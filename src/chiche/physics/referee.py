"""All the towers of one game, and the referee that judges each new piece."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

from chiche.core.errors import advice, quoted
from chiche.physics.errors import problem
from chiche.physics.geometry import rotations
from chiche.physics.geometry.polygons import overlap
from chiche.physics.pieces.blocks import Block, measured
from chiche.physics.pieces.sets import PieceSet, piece_set
from chiche.physics.simulation.motion import in_chunks, motion_of
from chiche.physics.simulation.nudging import slide
from chiche.physics.simulation.settling import Outcome, Run, clear_away, finish, let_go, settle
from chiche.physics.simulation.tabletop import Contact, Tabletop
from chiche.physics.types import Body, Build, Landing, MotionChunk, Nudge, Placement, PlacementError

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
        names, _, run = self._place(piece, tower, placement, seed)
        return self._told(names, tower, placement, finish(run))

    def stream(
        self, piece: str, tower: int, placement: Placement, seed: int
    ) -> Iterator[MotionChunk | Build]:
        """The motion in chunks as it is computed, and last the same as `build` gives.

        A refusal comes before any chunk. A base, or a piece that plainly stands, has no chunks.
        """
        names, blocks, run = self._place(piece, tower, placement, seed)
        outcome = yield from in_chunks(names, blocks, run)
        yield self._told(names, tower, placement, outcome)

    def _place(
        self, piece: str, tower: int, placement: Placement, seed: int
    ) -> tuple[list[str], list[Block], Run]:
        """The pieces that may move, with the new one last; their blocks; and what they do."""
        tabletop, shape = self.tabletop(tower), self.pieces[piece].shape
        contact = tabletop.lower(shape, tower, placement)
        if refused := refusal(tabletop, contact):
            raise refused
        if contact.block.is_base:
            return [piece], [contact.block], _unseen(set_down(tabletop, contact.block))
        aimed = tabletop.hold(shape, tower, placement) if placement.nudge else contact.block
        block = self.trembling(tabletop, aimed, placement, random.Random(seed))
        names = [body.piece for body in self._around(tower)]
        blocks = [*tabletop.blocks, block]
        rim = MAT_RADIUS if tabletop.is_mat else TABLE_RADIUS
        return [*names, piece], blocks, _to_the_end(blocks, placement.nudge, rim)

    def after(self, build: Build) -> Self:
        return replace(self, bodies=build.standing(self.bodies))

    def trembling(
        self, tabletop: Tabletop, aimed: Block, aim: Placement, rng: random.Random
    ) -> Block:
        """Where a piece is really let go, or starts to slide."""
        dx, dy, spin = (TREMORS[self.tremor] * _deviation(rng) for _ in range(3))
        # A hand that brushes a neighbour on the way down is guided by it, not stopped on top.
        for share in (1, 0.5, 0.25) if dx or dy else ():
            at = (aim.at[0] + share * dx, aim.at[1] + share * dy)
            shaken = Placement(at, rotations.spun(aim.turn, share * spin), aim.below, aim.nudge)
            try:
                block = tabletop.hold(aimed.shape, aimed.tower, shaken)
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


def _to_the_end(blocks: Sequence[Block], nudge: Nudge | None, rim: float) -> Run:
    outcome = yield from slide(blocks, nudge.by, rim) if nudge else let_go(blocks, aftermath=True)
    return (yield from clear_away(outcome, blocks[-1].tower))


def _unseen(outcome: Outcome) -> Run:
    """A run that is already over."""
    yield from ()
    return outcome


def _body(piece: str, block: Block) -> Body:
    return Body(piece, block.tower, block.position, block.turn)
