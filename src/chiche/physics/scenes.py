"""Scenes: placements on an empty table, judged as in a game but without tremor."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from chiche.core.errors import WordedError, advice, quoted
from chiche.core.reading import whole_number
from chiche.core.words import say
from chiche.physics.errors import problem
from chiche.physics.geometry import rotations
from chiche.physics.pieces.blocks import Block
from chiche.physics.pieces.designs import (
    DESIGN_KEYS,
    MAX_FRICTION,
    number,
    numbers,
    read_design,
    read_table,
    word,
)
from chiche.physics.pieces.sets import BARE_WOOD, standard_set
from chiche.physics.pieces.shapes import Shape, shape_of
from chiche.physics.simulation.settling import Outcome, settle
from chiche.physics.simulation.tabletop import Tabletop
from chiche.physics.types import FARTHEST, Placement

FORMAT = 1
MAX_PIECES = 200

_KEYS = ("piece", *DESIGN_KEYS, "turn", "at", "friction")

Step = tuple[Shape, Placement]


class Verdict(NamedTuple):
    stands: bool
    height: float
    fell_at: int | None


def read_scene(scene: object) -> list[Step]:
    if not isinstance(scene, Mapping):
        raise problem("not_scene")
    table = {word(key): value for key, value in scene.items()}
    if "format" not in table:
        raise problem("no_format", format=FORMAT)
    if whole_number(table["format"]) != FORMAT:
        raise problem("scene_format", format=FORMAT, value=quoted(table["format"]))
    pieces = table.get("pieces")
    if not isinstance(pieces, list) or not pieces:
        raise problem("no_placements")
    if len(pieces) > MAX_PIECES:
        raise problem("many_placements", limit=MAX_PIECES)
    steps = []
    for count, piece in enumerate(pieces, 1):
        try:
            steps.append(_read_step(read_table(piece, say("field.placement"), _KEYS)))
        except WordedError as error:
            raise problem("in_piece", piece=count, cause=error.message) from error
    return steps


def _read_step(table: dict[str, Any]) -> Step:
    shape = _read_shape(table)
    if "at" not in table:
        raise problem("no_position")
    x, y = numbers(table["at"], "at", ("x", "y"), -FARTHEST / 2, FARTHEST / 2)
    turn = numbers(table.get("turn", (0, 0, 0)), "turn", ("x", "y", "z"), -36_000, 36_000)
    return shape, Placement((x, y), rotations.from_degrees(*turn))


def _read_shape(table: dict[str, Any]) -> Shape:
    if "piece" not in table:
        if "shape" not in table:
            raise problem("no_shape")
        design, usual = read_design(table), BARE_WOOD
    elif extra := [key for key in DESIGN_KEYS if key in table]:
        raise problem("piece_and_shape", key=extra[0])
    elif (name := word(table["piece"])) in (pieces := standard_set()):
        design, usual = pieces[name].shape.design, pieces[name].shape.friction
    else:
        raise problem("unknown_piece", piece=quoted(table["piece"]), advice=advice(name, pieces))
    return shape_of(design, number(table.get("friction", usual), "friction", 0, MAX_FRICTION))


def play(steps: Sequence[Step]) -> Iterator[Outcome]:
    """What comes of each placement, up to the first collapse."""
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
