"""Scenes: placements on an empty table, judged as in a game but without tremor."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from chiche.core.errors import WordedError, advice, quoted
from chiche.core.reading import tidy
from chiche.core.structs import check_format, convert
from chiche.physics.errors import problem
from chiche.physics.geometry import rotations
from chiche.physics.pieces.blocks import Block
from chiche.physics.pieces.designs import DESIGN_KEYS, WrittenShape, read_design
from chiche.physics.pieces.sets import BARE_WOOD, standard_set
from chiche.physics.pieces.shapes import Shape, shape_of
from chiche.physics.simulation.settling import Outcome, settle
from chiche.physics.simulation.tabletop import Tabletop
from chiche.physics.types import FARTHEST, Placement

FORMAT = 1
MAX_PIECES = 200

Step = tuple[Shape, Placement]
_Coordinate = Annotated[float, Meta(ge=-FARTHEST / 2, le=FARTHEST / 2)]
_Degrees = Annotated[float, Meta(ge=-36_000, le=36_000)]


class ScenePiece(WrittenShape, kw_only=True):
    """One placement of a scene: a `piece` of the standard set or a shape, and where it goes."""

    piece: str | None = None
    at: Annotated[list[_Coordinate], Meta(min_length=2, max_length=2)]
    turn: Annotated[list[_Degrees], Meta(min_length=3, max_length=3)] | None = None


class Scene(Struct):
    """A scene file. Other keys, such as a `title`, are allowed and ignored."""

    pieces: Annotated[list[ScenePiece], Meta(min_length=1, max_length=MAX_PIECES)]


class Verdict(NamedTuple):
    stands: bool
    height: float
    fell_at: int | None


def read_scene(written: object) -> list[Step]:
    """Return the shape and placement of each piece in a parsed scene file, or raise WordedError."""
    check_format(written, FORMAT)
    steps = []
    for number, piece in enumerate(convert(written, Scene).pieces, 1):
        try:
            shape = _read_shape(piece)
        except WordedError as error:
            raise problem("in_piece", piece=number, cause=error.message) from error
        x, y = piece.at
        steps.append((shape, Placement((x, y), rotations.from_degrees(*piece.turn or (0, 0, 0)))))
    return steps


def _read_shape(written: ScenePiece) -> Shape:
    if written.piece is None:
        if written.shape is None:
            raise problem("no_piece")
        design, usual = read_design(written), BARE_WOOD
    elif extra := [key for key in DESIGN_KEYS if getattr(written, key) is not None]:
        raise problem("piece_and_shape", key=extra[0])
    elif (name := str(tidy(written.piece))) in (pieces := standard_set()):
        design, usual = pieces[name].shape.design, pieces[name].shape.friction
    else:
        raise problem("unknown_piece", piece=quoted(written.piece), advice=advice(name, pieces))
    return shape_of(design, usual if written.friction is None else written.friction)


def play(steps: Sequence[Step]) -> Iterator[Outcome]:
    """Yield the outcome of each placement, up to the first collapse."""
    # The engine is most precise near the origin, so the base goes there.
    x, y = steps[0][1].at
    blocks: Sequence[Block] = []
    for shape, placement in steps:
        moved = Placement((placement.at[0] - x, placement.at[1] - y), placement.turn)
        outcome = settle([*blocks, Tabletop(blocks).lower(shape, 1, moved).block], aftermath=False)
        yield outcome
        if outcome.fallen:
            return
        blocks = outcome.blocks


def judge(steps: Sequence[Step]) -> Verdict:
    *before, last = play(steps)
    if last.fallen:
        return Verdict(False, 0.0, len(before) + 1)
    return Verdict(True, round(max(block.top for block in last.blocks), 1), None)
