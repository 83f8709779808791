"""A shape as people write it, in a scene or in a set of pieces."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, Struct

from chiche.core.errors import quoted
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

ShapeName = Literal["box", "cylinder", "cone", "ball", "dome", "wedge", "prism", "turned"]
_Length = Annotated[float, Meta(ge=SMALLEST, le=LARGEST)]
_Coordinate = Annotated[float, Meta(ge=-LARGEST, le=LARGEST)]
_WrittenCorner = Annotated[list[_Coordinate], Meta(min_length=2, max_length=3)]


class WrittenShape(Struct, kw_only=True, forbid_unknown_fields=True):
    """The keys that describe a shape, in a scene or in a set of pieces. See docs/pieces.md."""

    shape: ShapeName | None = None
    size: list[_Length] | None = None
    outline: Annotated[list[_WrittenCorner], Meta(min_length=2, max_length=MAX_CORNERS)] | None = (
        None
    )
    depth: _Length | None = None
    lean: Annotated[float, Meta(ge=-45, le=45)] | None = None
    friction: Annotated[float, Meta(ge=0, le=MAX_FRICTION)] | None = None


@dataclass(frozen=True)
class Design:
    """An outline in x and z: sawn from a board `depth` thick, or with no depth turned about z."""

    shape: str
    outline: tuple[Corner, ...]
    depth: float | None = None
    lean: float = 0.0


def read_design(written: WrittenShape) -> Design:
    """Return the design that these keys describe. Raises WordedError if they do not go together."""
    shape, lean = written.shape, written.lean or 0.0
    if shape is None:
        raise problem("missing_key", key="shape")
    for key in ("size", "outline", "depth"):
        is_given = getattr(written, key) is not None
        if is_given != (key in _KEYS[shape]):
            raise problem("needless_key" if is_given else "needed_key", shape=shape, key=key)
    if written.outline is not None:
        outline = _read_outline(written.outline, turned=shape == "turned")
        return Design(shape, outline, written.depth, lean)
    size, names = written.size or [], SIZES[shape]
    if len(size) != len(names):
        key = "long_size" if len(size) > len(names) else "short_size"
        raise problem(key, shape=shape, names=", ".join(names), value=quoted(size))
    return Design(shape, _outline_of(shape, size), size[1] if len(size) == 3 else None, lean)


def _outline_of(shape: str, size: list[float]) -> tuple[Corner, ...]:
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


def _read_outline(written: list[list[float]], *, turned: bool) -> tuple[Corner, ...]:
    corners = tuple(map(_read_corner, written))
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


def _read_corner(written: list[float]) -> Corner:
    x, z, bend, *_ = (*written, 0.0)
    if bend and not 1 <= abs(bend) <= 340:
        raise problem("side_curve")
    return (x, z, bend)
