"""A whole game as one JSON document. The format is in docs/records.md."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from chiche.core.absences import Absence, read_absences, read_seat
from chiche.core.errors import IllegalMove, problem, quoted
from chiche.core.game import Game
from chiche.core.reading import MAX_FILE_BYTES, parse_json, read_bytes, table_of, tidy, whole_number
from chiche.core.words import say

FORMAT = 1
# Room for the longest house rules: 4,000 collapses, with thirty placements before each.
MAX_MOVES = 250_000
MAX_NAME_LENGTH = 100
MAX_TITLE_LENGTHS = {"name": 100, "author": 100, "about": 500}
_REQUIRED = ("format", "game", "players", "moves")
_OPTIONAL = (
    "variant",
    "options",
    "recipe",
    "referee",
    "seed",
    "deal",
    "names",
    "absences",
    "bots",
    "builds",
    "title",
    "expect",
)


@dataclass(frozen=True)
class Record:
    """`builds` has, for each verdict of a physics game, the placement and the poses it led to.

    `bots` are the seats that no person held, which matters once a person concedes. `variant` has
    the name, author and line of the variant that was played.
    """

    game: str
    players: int
    moves: list[str]
    options: dict[str, Any] = field(default_factory=dict)
    referee: str | None = None
    seed: int | None = None
    deal: dict[str, Any] | None = None
    names: list[str] | None = None
    builds: list[Any] | None = None
    absences: list[Absence] | None = None
    bots: list[int] | None = None
    recipe: dict[str, Any] | None = None
    variant: dict[str, str] | None = None

    @classmethod
    def of(
        cls, game: Game, *, names: Sequence[str] | None = None, builds: list[Any] | None = None
    ) -> "Record":
        """The game so far, with every option and draw written out, so that it outlives defaults."""
        ruleset = game.ruleset
        return cls(
            game=game.id,
            players=game.players,
            moves=[f"{seat} {move}" for seat, move in game.history],
            options={o.name: game.options[o.name] for o in ruleset.house_rules if o.in_records},
            recipe=ruleset.recipe(game.options),
            referee=getattr(game, "referee", None),
            deal={
                name: list(map(game.deal_lists[name].write, draws))
                for name, draws in game.draws_as_deal().items()
            },
            names=None if names is None else list(names),
            builds=builds,
        )

    @classmethod
    def read(cls, path: str | Path) -> "Record":
        return cls.parse(read_bytes(Path(path)))

    @classmethod
    def parse(cls, text: bytes | str) -> "Record":
        written = parse_json(text.encode() if isinstance(text, str) else text)
        _check_format(written)
        table = table_of(written, _REQUIRED + _OPTIONAL, "record")
        for key in _REQUIRED:
            if table.get(key) is None:
                raise problem("missing_key", key=key)
        record = cls(
            game=_field(table, "game", str),
            players=_field(table, "players", int),
            moves=_field(table, "moves", list),
            options=_field(table, "options", dict) or {},
            recipe=_field(table, "recipe", dict),
            referee=_field(table, "referee", str),
            seed=_field(table, "seed", int),
            deal=_field(table, "deal", dict),
            names=_field(table, "names", list),
            builds=_field(table, "builds", list),
            variant=read_title(_field(table, "variant", dict) or {}) or None,
        )
        if len(record.moves) > MAX_MOVES:
            raise problem("many_moves", limit=MAX_MOVES)
        if record.names is not None and not _are_names(record.names, record.players):
            raise problem("names", limit=MAX_NAME_LENGTH)
        absences, bots = _field(table, "absences", list), _field(table, "bots", list)
        return replace(
            record,
            absences=absences and read_absences(absences, record.players, len(record.moves)),
            bots=bots and [read_seat(seat, record.players) for seat in bots],
        )

    def as_dict(self) -> dict[str, Any]:
        order = (
            "game",
            "variant",
            "players",
            "names",
            "bots",
            "recipe",
            "options",
            "referee",
            "seed",
            "deal",
            "moves",
            "absences",
            "builds",
        )
        values = {key: getattr(self, key) for key in order}
        values["absences"] = self.absences and [absence._asdict() for absence in self.absences]
        return {"format": FORMAT} | {k: v for k, v in values.items() if v is not None}

    def to_json(self) -> str:
        """A file that `parse` reads, with one key a line so that a person can too.

        To keep within the size limit, a very long physics game loses the motion of its first
        builds, and at worst its `builds`. The moves and the result are never touched.
        """
        if len(self.moves) > MAX_MOVES:
            raise problem("many_moves", limit=MAX_MOVES)
        text = self._written()
        excess = len(text.encode()) - MAX_FILE_BYTES
        if excess > 0 and self.builds:
            return replace(self, builds=_lightened(self.builds, excess))._written()
        return text

    def _written(self) -> str:
        lines = [
            f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
            for key, value in self.as_dict().items()
        ]
        return "{\n" + ",\n".join(lines) + "\n}\n"


def read_title(written: object) -> dict[str, str]:
    """Those that are given of a variant's name, author and line about it."""
    table = table_of(written, MAX_TITLE_LENGTHS, "variant")
    texts = {key: text for key, text in table.items() if text is not None}
    for key, text in texts.items():
        if not isinstance(text, str):
            raise problem("field", key=key, kind="str", value=quoted(text))
        if len(text) > MAX_TITLE_LENGTHS[key]:
            raise problem("long_text", key=key, limit=MAX_TITLE_LENGTHS[key])
    return texts


def split_move(line: object) -> tuple[int, str]:
    """The seat and the words of a move as a record writes it."""
    seat, *words = (line.split(maxsplit=1) if isinstance(line, str) else None) or [""]
    number = whole_number(seat)
    if number is None or not words:
        raise IllegalMove(say("error.move_line", move=quoted(line)))
    return number, words[0]


def _lightened(builds: list[Any], excess: int) -> list[Any] | None:
    """The builds with `excess` bytes of motion taken out, if they have as much."""
    lighter = list(builds)
    for index, build in enumerate(builds):
        still = build["motion"] | {"pieces": [], "frames": []}
        lighter[index] = build | {"motion": still}
        excess -= len(json.dumps(build["motion"])) - len(json.dumps(still))
        if excess <= 0:
            return lighter
    return None


def _check_format(written: object) -> None:
    # First of all, since a later format may have keys that this one would call mistakes.
    if isinstance(written, dict):
        for key, value in written.items():
            if tidy(key) == "format" and whole_number(value) != FORMAT:
                raise problem("format", value=quoted(value), known=FORMAT)


def _field(table: dict[str, Any], key: str, kind: type) -> Any:
    written = table.get(key)
    value = whole_number(written) if kind is int else tidy(written)
    if written is not None and not isinstance(value, kind):
        raise problem("field", key=key, kind=kind.__name__, value=quoted(written))
    return value


def _are_names(names: list[Any], players: int) -> bool:
    return len(names) == players and all(
        isinstance(name, str) and len(name) <= MAX_NAME_LENGTH for name in names
    )
