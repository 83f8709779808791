"""The game's referee, set up for a puzzle, and the judge of its goal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from chiche.physics.geometry.solids import Obstacles
from chiche.physics.pieces.blocks import Block
from chiche.physics.pieces.designs import WrittenShape, read_design
from chiche.physics.pieces.sets import BARE_WOOD, standard_set
from chiche.physics.pieces.shapes import shape_of
from chiche.physics.referee import Referee
from chiche.physics.simulation.tabletop import Tabletop
from chiche.physics.types import UPRIGHT, Body
from chiche.puzzles.poses import placement_of
from chiche.puzzles.types import (
    STAR_RADIUS,
    TOWER,
    CeilingMark,
    HeightMark,
    Mark,
    Puzzle,
    PuzzleStage,
    ReachMark,
    StarMark,
)

_STAR = shape_of(read_design(WrittenShape(shape="ball", size=[2 * STAR_RADIUS])), BARE_WOOD)


@dataclass(frozen=True)
class PuzzleReferee(Referee):
    """One tower with several `bases`, such as a bridge's piers. Only they may touch the table."""

    bases: frozenset[str] = frozenset()

    def tabletop(self, tower: int = TOWER) -> Tabletop:
        return Tabletop([block_of(body, body.piece in self.bases) for body in self.bodies])


@lru_cache(maxsize=1024)
def block_of(body: Body, is_base: bool = False) -> Block:
    return Block(standard_set()[body.piece].shape, body.position, body.turn, TOWER, is_base)


@cache
def set_up(puzzle: Puzzle) -> PuzzleReferee:
    """Return a referee with the given pieces in place. Those that touch the table are bases."""
    referee = PuzzleReferee(shared=True, tremor="off", pieces=standard_set(), bodies=[])
    for pose in puzzle.given:
        tabletop, shape = referee.tabletop(), referee.pieces[pose.piece].shape
        block, _, under = tabletop.lower(shape, TOWER, placement_of(pose, tabletop))
        referee = replace(
            referee,
            bodies=[*referee.bodies, Body(pose.piece, TOWER, block.position, block.turn)],
            bases=referee.bases if under else referee.bases | {pose.piece},
        )
    return referee


def are_twins(one: str, other: str) -> bool:
    """Return whether two pieces have the same shape, and so are interchangeable in a puzzle."""
    return standard_set()[one].shape.design == standard_set()[other].shape.design


def referee_at(puzzle: Puzzle, bodies: list[Body]) -> PuzzleReferee:
    return replace(set_up(puzzle), bodies=bodies)


def judge(puzzle: Puzzle, bodies: list[Body]) -> PuzzleStage:
    built = {body.piece for body in bodies}
    left = [piece for piece in puzzle.pieces if piece not in built]
    met = [_is_met(mark, bodies) for mark in puzzle.goal]
    return PuzzleStage(bodies, met, left[:1] if puzzle.in_order else left, all(met) and not left)


def _is_met(mark: Mark, bodies: Sequence[Body]) -> bool:
    if isinstance(mark, CeilingMark):
        return all(block_of(body).top <= mark.z for body in bodies)
    blocks = [
        block_of(body) for body in bodies if not mark.piece or are_twins(mark.piece, body.piece)
    ]
    match mark:
        case HeightMark(z=z):
            return any(block.top >= z for block in blocks)
        case ReachMark(x=x) if x < 0:
            return any(block.bounds[0][0] <= x for block in blocks)
        case ReachMark(x=x):
            return any(block.bounds[1][0] >= x for block in blocks)
        case StarMark(at=at):
            obstacles = Obstacles([block.placed for block in blocks])
            return not obstacles.is_free(_STAR.solid, at, UPRIGHT)
