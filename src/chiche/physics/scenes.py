"""Scenes: placements on an empty table, judged as in a game but without tremor."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from chiche.core.errors import ChicheError, quoted, suggestion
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
        raise ChicheError('A scene is a JSON object with "format" and "pieces".')
    table = {word(key): value for key, value in scene.items()}
    if "format" not in table:
        raise ChicheError(f'The scene needs "format": {FORMAT}.')
    if table["format"] != FORMAT or table["format"] is True:
        raise ChicheError(f"This release reads format {FORMAT}, not {quoted(table['format'])}.")
    pieces = table.get("pieces")
    if not isinstance(pieces, list) or not pieces:
        raise ChicheError('The scene needs "pieces", a list of at least one placement.')
    if len(pieces) > MAX_PIECES:
        raise ChicheError(f"The scene has more than the limit of {MAX_PIECES} pieces.")
    steps = []
    for count, piece in enumerate(pieces, 1):
        try:
            steps.append(_read_step(read_table(piece, "A placement", _KEYS)))
        except ChicheError as error:
            raise ChicheError(f"Piece {count}: {error}") from error
    return steps


def _read_step(table: dict[str, Any]) -> Step:
    shape = _read_shape(table)
    if "at" not in table:
        raise ChicheError('It needs "at": [x, y].')
    x, y = numbers(table["at"], "at", ("x", "y"), -FARTHEST / 2, FARTHEST / 2)
    turn = numbers(table.get("turn", (0, 0, 0)), "turn", ("x", "y", "z"), -36_000, 36_000)
    return shape, Placement((x, y), rotations.from_degrees(*turn))


def _read_shape(table: dict[str, Any]) -> Shape:
    if "piece" not in table:
        if "shape" not in table:
            raise ChicheError('It needs a "piece" of the set, or a "shape" and a "size".')
        design, usual = read_design(table), BARE_WOOD
    elif extra := [key for key in DESIGN_KEYS if key in table]:
        raise ChicheError(f'Give either "piece" or "{extra[0]}", not both.')
    elif (name := word(table["piece"])) in (pieces := standard_set()):
        design, usual = pieces[name].shape.design, pieces[name].shape.friction
    else:
        raise ChicheError(f"Unknown piece {quoted(table['piece'])}. {suggestion(name, pieces)}")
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
