"""A shape as people write it, in a scene or in a set of pieces."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from chiche.core.errors import ChicheError, quoted, suggestion
from chiche.core.reading import tidy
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
        raise ChicheError(f"Unknown shape {quoted(table.get('shape'))}. {suggestion(shape, _KEYS)}")
    for key in ("size", "outline", "depth"):
        if (key in table) != (key in _KEYS[shape]):
            raise ChicheError(f"A {shape} {'takes no' if key in table else 'needs its'} {key}.")
    lean = number(table.get("lean", 0), "lean", -45, 45)
    if shape in SIZES:
        size = numbers(table["size"], f"The size of a {shape}", SIZES[shape], SMALLEST, LARGEST)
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
        raise ChicheError(f"An outline is a list of 2 to {MAX_CORNERS} corners.")
    corners = tuple(_read_corner(corner) for corner in value)
    if sum(abs(corner[2]) for corner in corners) > MAX_CURVE:
        raise ChicheError(f"An outline may curve by {MAX_CURVE} degrees in all.")
    corners = anticlockwise(corners)
    outline = traced(corners, 5)
    if crosses_itself(outline):
        raise ChicheError("The outline crosses itself.")
    extents = [max(values) - min(values) for values in zip(*outline, strict=True)]
    if not outline or area(outline) < SMALLEST * max(*extents, 1):
        raise ChicheError("The outline is too thin to be made of wood.")
    if turned and min(radius for radius, _ in outline) < 0:
        raise ChicheError("The outline of a turned piece cannot cross its axis, where x is 0.")
    return corners


def _read_corner(value: object) -> Corner:
    is_curved = isinstance(value, list | tuple) and len(value) == 3
    names = ("x", "z", "degrees") if is_curved else ("x", "z")
    x, z, bend, *_ = (*numbers(value, "A corner", names, -LARGEST, LARGEST), 0.0)
    if bend and not 1 <= abs(bend) <= 340:
        raise ChicheError("A side may curve by 1 to 340 degrees, either way.")
    return (x, z, bend)


def word(value: object) -> str:
    return str(tidy(value)) if isinstance(value, str) else ""


def number(value: object, what: str, low: float, high: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise ChicheError(f"{what} must be a number from {low:g} to {high:g}, not {quoted(value)}.")
    return float(value)


def numbers(
    value: object, what: str, names: tuple[str, ...], low: float, high: float
) -> tuple[float, ...]:
    if not isinstance(value, list | tuple) or len(value) != len(names):
        raise ChicheError(f"{what} must be [{', '.join(names)}], not {quoted(value)}.")
    return tuple(
        number(item, f"{what}: {name}", low, high) for item, name in zip(value, names, strict=True)
    )


def read_table(value: object, what: str, known: tuple[str, ...]) -> dict[str, Any]:
    """A table with its keys in lower case, all of them known."""
    if not isinstance(value, Mapping):
        raise ChicheError(f"{what} must be a table of keys and values, not {quoted(value)}.")
    table: dict[str, Any] = {}
    for key, item in value.items():
        if word(key) not in known:
            raise ChicheError(f"Unknown key {quoted(key)}. {suggestion(key, known)}")
        if word(key) in table:
            raise ChicheError(f"The key {quoted(key)} is written twice.")
        table[word(key)] = item
    return table
