"""The 70 pieces, read from `pieces.toml` and from house rules that change the box."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal

from msgspec.structs import asdict, replace

from chiche.core.box import box_of, read_own_pieces
from chiche.core.errors import WordedError, advice, quoted
from chiche.core.reading import tidy
from chiche.core.structs import convert
from chiche.physics.errors import problem
from chiche.physics.pieces.blocks import rounded
from chiche.physics.pieces.designs import WrittenShape, read_design
from chiche.physics.pieces.shapes import Shape, shape_of
from chiche.physics.types import Mesh, Name, PieceInfo

Colour = Literal["white", "red", "green"]

COLOURS: dict[str, Colour] = {"w": "white", "r": "red", "g": "green"}
BARE_WOOD, VARNISH = 0.5, 0.4
THINNEST, LONGEST = 2.0, 200.0
MAX_NAME = 40
# This limits the collision points of a whole set, to about three times the standard set's.
MAX_INTRICACY = 40_000

_PLAIN_NAMES = {
    "box": Name("Block", "Pavé"),
    "cylinder": Name("Cylinder", "Cylindre"),
    "cone": Name("Cone", "Cône"),
    "ball": Name("Ball", "Boule"),
    "dome": Name("Half ball", "Demi-boule"),
    "wedge": Name("Ramp", "Rampe"),
    "prism": Name("Prism", "Prisme"),
    "turned": Name("Turned piece", "Pièce tournée"),
}


class WrittenPiece(WrittenShape, kw_only=True):
    """One piece of a set. `like` names a standard piece, which gives the keys that are left out."""

    like: str | None = None
    en: str | None = None
    fr: str | None = None


@dataclass(frozen=True)
class Piece:
    id: str
    colour: Colour
    name: Name
    shape: Shape

    @property
    def measures(self) -> str:
        return " × ".join(f"{length:.0f}" for length in self.shape.size)


class PieceSet(Mapping[str, Piece]):
    """The pieces by id. Get one from `standard_set` or `piece_set`."""

    def __init__(self, overrides: str) -> None:
        self._overrides = overrides
        standard = _standard_tables()
        own = read_own_pieces(json.loads(overrides))
        self._pieces: dict[str, Piece] = {}
        points = 0
        for id_ in box_of(own):
            self._pieces[id_] = piece = piece_from(id_, own.get(id_, standard.get(id_)))
            if (points := points + piece.shape.intricacy) > MAX_INTRICACY:
                raise problem("intricate_set", limit=MAX_INTRICACY, piece=quoted(piece.name.en))

    def __getitem__(self, piece: str) -> Piece:
        return self._pieces[piece]

    def __iter__(self) -> Iterator[str]:
        return iter(self._pieces)

    def __len__(self) -> int:
        return len(self._pieces)

    def __reduce__(self) -> tuple[Any, ...]:
        return _cached_set, (self._overrides,)

    def catalogue(self) -> list[PieceInfo]:
        first_with = {piece.shape.design: piece.id for piece in reversed(self._pieces.values())}
        return [_described(piece, first_with[piece.shape.design]) for piece in self.values()]


def standard_set() -> PieceSet:
    return piece_set(None)


def piece_set(overrides: Mapping[str, Any] | None) -> PieceSet:
    """Return the standard set with some pieces redefined, added or removed."""
    try:
        text = json.dumps({} if overrides is None else overrides, sort_keys=True, default=dict)
    except (TypeError, ValueError, RecursionError) as error:
        raise problem("piece_values") from error
    return _cached_set(text)


@lru_cache(maxsize=32)
def _cached_set(overrides: str) -> PieceSet:
    return PieceSet(overrides)


@cache
def _standard_tables() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("pieces.toml").read_text("utf-8"))


def piece_from(id_: str, value: object) -> Piece:
    colour = COLOURS[id_[0]]
    try:
        written = _with_like_expanded(convert(value, WrittenPiece))
        usual = VARNISH if colour == "red" else BARE_WOOD
        friction = usual if written.friction is None else written.friction
        shape = shape_of(read_design(written), friction)
        if not THINNEST <= min(shape.size) <= max(shape.size) <= LONGEST:
            raise problem("piece_size", low=f"{THINNEST:g}", high=f"{LONGEST:g}")
        given = [_read_name(name) for name in (written.en, written.fr) if name is not None]
        name = Name(given[0], given[-1]) if given else _PLAIN_NAMES[shape.design.shape]
        return Piece(id_, colour, name, shape)
    except WordedError as error:
        raise problem("in_piece", piece=_called(id_, value), cause=error.message) from error


def _called(id_: str, table: object) -> str:
    """Returns what an error calls a piece: the name that its owner gave it, or else its id."""
    name = table.get("en", table.get("fr")) if isinstance(table, Mapping) else None
    return quoted(name) if isinstance(name, str) and name.strip() else id_


def _with_like_expanded(written: WrittenPiece) -> WrittenPiece:
    """Fill in the keys that `written` leaves out from the standard piece that it is `like`."""
    if written.like is None:
        return written
    standard, model = _standard_tables(), str(tidy(written.like))
    if model not in standard:
        raise problem("unknown_piece", piece=quoted(written.like), advice=advice(model, standard))
    given = {key: value for key, value in asdict(written).items() if value is not None}
    return replace(_with_like_expanded(convert(standard[model], WrittenPiece)), **given)


def _read_name(value: str) -> str:
    name = value.strip()
    if not 0 < len(name) <= MAX_NAME or not name.replace("\xa0", " ").isprintable():
        raise problem("piece_name", limit=MAX_NAME, value=quoted(value))
    return name


def _described(piece: Piece, shape_id: str) -> PieceInfo:
    shape = piece.shape
    vertices, triangles = shape.mesh
    return PieceInfo(
        id=piece.id,
        colour=piece.colour,
        name=piece.name,
        shape=shape_id,
        size=rounded(shape.size, 2),
        mass=round(shape.mass, 1),
        mesh=Mesh((vertices.round(2) + 0.0).ravel().tolist(), triangles.ravel().tolist()),
        rests=shape.rests,
    )
