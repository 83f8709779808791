"""Ten boxes unlike ours, each with a shared goal, on which the lab is checked against the physics.

The boxes and their targets were written down before the model was fitted, and have no part in the
fit. Do not change them to improve a result.
"""

import tomllib
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from chiche.core.pieces import ALL_PIECES, BIG_CUBOID
from chiche.games.variants import Variant

Design = dict[str, Any]

_STANDARD = tomllib.loads(files("chiche.physics.pieces").joinpath("pieces.toml").read_text("utf-8"))


def scaled(piece: str, factor: float) -> Design:
    """Return the design of a standard piece at another size."""
    design = dict(_STANDARD[_STANDARD[piece].get("like", piece)])
    if "size" in design:
        design["size"] = [round(factor * length, 2) for length in design["size"]]
    if "depth" in design:
        design["depth"] = round(factor * design["depth"], 2)
    if "outline" in design:
        corners = design["outline"]
        design["outline"] = [[factor * x, factor * z, *arc] for x, z, *arc in corners]
    return design


def _of(shape: str, *sizes: Sequence[float]) -> list[Design]:
    return [{"shape": shape, "size": list(size)} for size in sizes]


def _box(designs: Sequence[Design], count: int = 30) -> dict[str, Any]:
    """Return a box with the big cuboid, and `count` pieces that repeat `designs`."""
    own: dict[str, Any] = dict.fromkeys(ALL_PIECES[1:], False)
    return own | {ALL_PIECES[1 + n]: designs[n % len(designs)] for n in range(count)}


def _goal(name: str, height: int, pieces: dict[str, Any]) -> Variant:
    """Return the rules of The Cathedral with another box and target."""
    recipe = {
        "bases": {"kind": "cuboid"},
        "supply": {"kind": "slots"},
        "winner": {"kind": "target", "height": height},
    }
    return Variant("babel", 3, {"pieces": pieces}, recipe=recipe, name=name)


_ROLLERS = _of("ball", [24], [36]) + _of("cylinder", [16, 50], [28, 28], [24, 70], [40, 14])
_POINTED = _of("cone", [36, 40]) + _of("dome", [44]) + _of("wedge", [50, 30, 25], [40, 40, 40])
_BRICKS = _of("box", [60, 30, 15], [30, 30, 30])

BOXES = (
    _goal("Large cubes", 350, _box(_of("box", [100, 100, 100]), 20)),
    _goal("Ours, doubled", 700, {piece: scaled(piece, 2) for piece in ALL_PIECES}),
    _goal("Ours, halved", 150, {piece: scaled(piece, 0.5) for piece in ALL_PIECES}),
    _goal("Tiny cubes", 110, _box(_of("box", [10, 10, 10], [8, 8, 8]))),
    _goal("Flat tiles", 130, _box(_of("box", [60, 60, 5], [80, 50, 6]) + _of("cylinder", [60, 4]))),
    _goal("All rollers", 300, _box(_ROLLERS)),
    _goal("Thin planks", 400, _box(_of("box", [120, 24, 8]))),
    _goal("Poles", 450, _box(_of("box", [12, 12, 90], [15, 15, 60]) + _of("cylinder", [14, 100]))),
    _goal("Points and slopes", 200, _box(_POINTED + _BRICKS)),
    _goal(
        "Giants and dwarfs",
        600,
        _box(
            _of("box", [150, 90, 40], [12, 12, 12], [20, 14, 9])
            + _of("cylinder", [90, 70], [12, 20])
        )
        | {BIG_CUBOID: {"shape": "box", "size": [40, 40, 40]}},
    ),
)
