"""A shape as people write it, in a scene or in a set of pieces."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from chiche.core.errors import advice, quoted
from chiche.core.reading import tidy
from chiche.core.words import Message, say
from chiche.physics.errors import problem
from chiche.physics.geometry.outlines import Corner, anticlockwise, crosses_itself, traced
from chiche.physics.geometry.polygons import area

SMALLEST, LARGEST = 0.5, 2000.0
MAX_CORNERS = 40
MAX_CURVE = 1080
MAX_FRICTION = 10.0

SIZES = {
    "box": ("x", "y", "z"),
    "cylinder": ("diameter", "height"),
    "cone": ("diameter", "height"),
    "ball": ("diameter",),
    "dome": ("diameter",),
    "wedge": ("x", "y", "z"),
}
_KEYS = {
    **dict.fromkeys(SIZES, ("size",)),
    "prism": ("outline", "depth"),
    "turned": ("outline",),
}
DESIGN_KEYS = ("shape", "size", "outline", "depth", "lean")
_QUOTED_NUMBER = re.compile(r"-?[0-9]{1,20}([.,][0-9]{1,20})?")


@dataclass(frozen=True)
class Design:
    """An outline in x and z: sawn from a board `depth` thick, or with no depth turned about z."""

    shape: str
    outline: tuple[Corner, ...]
    depth: float | None = None
    lean: float = 0.0


def read_design(table: Mapping[str, Any]) -> Design:
    shape = word(table.get("shape"))
    if shape not in _KEYS:
        raise problem(
            "unknown_shape", shape=quoted(table.get("shape")), advice=advice(shape, _KEYS)
        )
    for key in ("size", "outline", "depth"):
        if (key in table) != (key in _KEYS[shape]):
            raise problem("needless_key" if key in table else "needed_key", shape=shape, key=key)
    lean = number(table.get("lean", 0), "lean", -45, 45)
    if shape in SIZES:
        size = numbers(
            table["size"], say("field.size", shape=shape), SIZES[shape], SMALLEST, LARGEST
        )
        return Design(shape, _outline_of(shape, size), size[1] if len(size) == 3 else None, lean)
    depth = number(table["depth"], "depth", SMALLEST, LARGEST) if shape == "prism" else None
    return Design(shape, _read_outline(table["outline"], turned=depth is None), depth, lean)


def _outline_of(shape: str, size: tuple[float, ...]) -> tuple[Corner, ...]:
    wide, radius, tall = size[0], size[0] / 2, size[-1]
    outlines: dict[str, tuple[Corner, ...]] = {
        "box": ((0, 0), (wide, 0), (wide, tall), (0, tall)),
        "wedge": ((0, 0), (wide, 0), (0, tall)),
        "cylinder": ((0, 0), (radius, 0), (radius, tall), (0, tall)),
        "cone": ((0, 0), (radius, 0), (0, tall)),
        "ball": ((0, 0, 180), (0, tall)),
        "dome": ((0, 0), (radius, 0, 90), (0, radius)),
    }
    return outlines[shape]


def _read_outline(value: object, *, turned: bool) -> tuple[Corner, ...]:
    if not isinstance(value, list | tuple) or not 2 <= len(value) <= MAX_CORNERS:
        raise problem("corner_count", limit=MAX_CORNERS)
    corners = tuple(_read_corner(corner) for corner in value)
    if sum(abs(corner[2]) for corner in corners) > MAX_CURVE:
        raise problem("total_curve", limit=MAX_CURVE)
    corners = anticlockwise(corners)
    outline = traced(corners, 5)
    if crosses_itself(outline):
        raise problem("crossed_outline")
    extents = [max(values) - min(values) for values in zip(*outline, strict=True)]
    if not outline or area(outline) < SMALLEST * max(*extents, 1):
        raise problem("thin_outline")
    if turned and min(radius for radius, _ in outline) < 0:
        raise problem("crossed_axis")
    return corners


def _read_corner(value: object) -> Corner:
    is_curved = isinstance(value, list | tuple) and len(value) == 3
    names = ("x", "z", "degrees") if is_curved else ("x", "z")
    x, z, bend, *_ = (*numbers(value, say("field.corner"), names, -LARGEST, LARGEST), 0.0)
    if bend and not 1 <= abs(bend) <= 340:
        raise problem("side_curve")
    return (x, z, bend)


def word(value: object) -> str:
    return str(tidy(value)) if isinstance(value, str) else ""


def number(value: object, what: str | Message, low: float, high: float) -> float:
    if _QUOTED_NUMBER.fullmatch(text := word(value)):
        key = "quoted_comma" if "," in text else "quoted_number"
        raise problem(key, what=what, number=text.replace(",", "."))
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise problem(
            "not_number", what=what, low=f"{low:g}", high=f"{high:g}", value=quoted(value)
        )
    return float(value)


def numbers(
    value: object, what: str | Message, names: tuple[str, ...], low: float, high: float
) -> tuple[float, ...]:
    if not isinstance(value, list | tuple) or len(value) != len(names):
        is_long = isinstance(value, list | tuple) and len(value) > len(names)
        key = "many_numbers" if is_long else "not_numbers"
        raise problem(key, what=what, names=", ".join(names), value=quoted(value))
    return tuple(
        number(item, say("field.item", what=what, name=name), low, high)
        for item, name in zip(value, names, strict=True)
    )


def read_table(value: object, what: str | Message, known: tuple[str, ...]) -> dict[str, Any]:
    """A table with its keys in lower case, all of them known."""
    if not isinstance(value, Mapping):
        raise problem("not_keys", what=what, value=quoted(value))
    table: dict[str, Any] = {}
    for key, item in value.items():
        if word(key) not in known:
            raise problem("stray_key", key=quoted(key), advice=advice(key, known))
        if word(key) in table:
            raise problem("key_twice", key=quoted(key))
        table[word(key)] = item
    return table
