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
from chiche.physics.pieces.shapes import Shape
from chiche.physics.simulation.motion import in_chunks, motion_of
from chiche.physics.simulation.nudging import slide
from chiche.physics.simulation.settling import Outcome, Run, clear_away, finish, let_go, settle
from chiche.physics.simulation.tabletop import Contact, Tabletop
from chiche.physics.types import Body, Build, Landing, MotionChunk, Nudge, Placement, PlacementError

# The standard deviation of the hand's error: millimetres along each axis, and degrees of spin.
TREMORS = {"off": 0.0, "steady": 1.5, "shaky": 3.0}
MAX_DEVIATIONS = 2.5
# A base goes within this many millimetres of the middle of the table, or else beside the outermost
# piece, with at most this gap.
TABLE_RADIUS, WIDEST_GAP = 300.0, 60.0
# A player's own tower stands on a round mat, and the middle of its base stays over that.
MAT_RADIUS = 58.0

# A block keeps its computed faces. Without this cache, the preview of a placement takes 69% longer.
_shared_block = lru_cache(maxsize=2048)(Block)


@dataclass(frozen=True)
class Referee:
    """Holds the towers of a game, and judges each new piece.

    The towers share one table if `shared` is true, and otherwise each stands on its own. A tower's
    first body is its base.
    """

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
        """Return the table that a tower stands on, with every block on it."""
        blocks, founded = [], set()
        for body in self.around(tower):
            shape, is_base = self.pieces[body.piece].shape, body.tower not in founded
            blocks.append(_shared_block(shape, body.position, body.turn, body.tower, is_base))
            founded.add(body.tower)
        return Tabletop(blocks, is_mat=not self.shared)

    def preview(self, piece: str, tower: int, placement: Placement) -> Landing:
        """Return where a piece would first touch. For a base, `on_tower` means it may go there."""
        tabletop = self.tabletop(tower)
        contact = tabletop.lower(self.pieces[piece].shape, tower, placement)
        return Landing(_body(piece, contact.block), contact.touch, not refusal(tabletop, contact))

    def build(self, piece: str, tower: int, placement: Placement, seed: int) -> Build:
        """Lower a piece with the hand error that `seed` gives, let go, and see what happens."""
        names, _, run = self._place(piece, tower, placement, seed)
        return self._as_build(names, tower, placement, finish(run))

    def stream(
        self, piece: str, tower: int, placement: Placement, seed: int
    ) -> Iterator[MotionChunk | Build]:
        """Yield the motion in chunks as it is computed, and then the same result as `build`.

        A refusal comes before any chunk. A base, or a piece that plainly stands, has no chunks.
        """
        names, blocks, run = self._place(piece, tower, placement, seed)
        outcome = yield from in_chunks(names, blocks, run)
        yield self._as_build(names, tower, placement, outcome)

    def _place(
        self, piece: str, tower: int, placement: Placement, seed: int
    ) -> tuple[list[str], list[Block], Run]:
        """Start a placement. Returns the pieces' ids, their blocks and the simulation's run.

        The new piece is last in both lists. Raises PlacementError if the placement is refused.
        """
        tabletop, shape = self.tabletop(tower), self.pieces[piece].shape
        contact = tabletop.lower(shape, tower, placement)
        if refused := refusal(tabletop, contact):
            raise refused
        if contact.block.is_base:
            return [piece], [contact.block], _without_frames(set_down(tabletop, contact.block))
        aimed = tabletop.hold(shape, tower, placement) if placement.nudge else contact.block
        block = self.trembling(tabletop, aimed, placement, random.Random(seed))
        names = [body.piece for body in self.around(tower)]
        blocks = [*tabletop.blocks, block]
        bases = [math.hypot(*each.position[:2]) for each in tabletop.blocks if each.is_base]
        rim = MAT_RADIUS if tabletop.is_mat else max(TABLE_RADIUS, *bases)
        return [*names, piece], blocks, _release_and_clear(blocks, placement.nudge, rim)

    def after(self, build: Build) -> Self:
        return replace(self, bodies=build.standing(self.bodies))

    def trembling(
        self, tabletop: Tabletop, aimed: Block, aim: Placement, rng: random.Random
    ) -> Block:
        """Apply the tremor, and return the block where it is let go or starts to slide."""
        dx, dy, spin = (TREMORS[self.tremor] * _deviation(rng) for _ in range(3))
        # If the tremor would land the piece on top of a neighbour, it is reduced, since a real hand
        # would slide down that neighbour's side.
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

    def around(self, tower: int) -> list[Body]:
        """Return the bodies on the table that a tower stands on, in the order of `tabletop`."""
        return [body for body in self.bodies if self.shared or body.tower == tower]

    def _as_build(
        self, names: list[str], tower: int, placement: Placement, outcome: Outcome
    ) -> Build:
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
    """Return the error for a placement that is not allowed, or None."""
    block = contact.block
    if not block.is_base:
        missed = contact.tower != block.tower
        return PlacementError("misses-tower") if missed else None
    if math.hypot(*block.position[:2]) > max(TABLE_RADIUS, beyond_all(tabletop, block.shape)):
        return PlacementError("out-of-reach")
    if tabletop.is_mat and math.hypot(*block.position[:2]) > MAT_RADIUS:
        return PlacementError("off-mat")
    if contact.tower or any(overlap(block.shadow, other.shadow) for other in tabletop.blocks):
        return PlacementError("base-not-clear")
    return None


def beyond_all(tabletop: Tabletop, shape: Shape) -> float:
    """Return a distance from the middle of the table at which a base is clear of every piece.

    A base may always go that far, so that a table of large pieces is never full.
    """
    reaches = (math.hypot(*block.position[:2]) + block.shape.reach for block in tabletop.blocks)
    return max(reaches, default=0.0) + shape.reach + WIDEST_GAP


def set_down(tabletop: Tabletop, base: Block) -> Outcome:
    """Let go of a base. Raises PlacementError if it rolls off its mat or into another tower."""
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


def _release_and_clear(blocks: Sequence[Block], nudge: Nudge | None, rim: float) -> Run:
    outcome = yield from slide(blocks, nudge.by, rim) if nudge else let_go(blocks, aftermath=True)
    return (yield from clear_away(outcome, blocks[-1].tower))


def _without_frames(outcome: Outcome) -> Run:
    """Return a run that has no frames and ends with `outcome`."""
    yield from ()
    return outcome


def _body(piece: str, block: Block) -> Body:
    return Body(piece, block.tower, block.position, block.turn)
