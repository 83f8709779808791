"""A whole game as one JSON document. The format is in docs/records.md."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from chiche.core.absences import Absence
from chiche.core.errors import IllegalMove, WordedError, problem, quoted
from chiche.core.game import Game
from chiche.core.reading import MAX_FILE_BYTES, parse_json, read_bytes, whole_number
from chiche.core.structs import check_format, convert
from chiche.core.titles import VariantTitle
from chiche.core.words import say

FORMAT = 1
# This leaves room for the longest house rules: 4,000 collapses, with thirty placements before each.
MAX_MOVES = 250_000
MAX_NAME_LENGTH = 100


class Record(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A game's settings and moves. The fields are a record's keys, in the order they are written.

    `bots` lists the seats that no person held, which matters once a person concedes. `builds` has,
    for each verdict of a physics game, the placement and the poses that it led to.
    """

    format: int = FORMAT
    game: str
    variant: VariantTitle | None = None
    players: int
    names: list[str] | None = None
    bots: list[int] | None = None
    recipe: dict[str, Any] | None = None
    options: dict[str, Any] = {}
    referee: str | None = None
    seed: int | None = None
    deal: dict[str, Any] | None = None
    moves: list[str]
    absences: list[Absence] | None = None
    builds: list[Any] | None = None
    # The rule cases use these two keys. Replaying ignores them.
    title: Any = None
    expect: Any = None

    @classmethod
    def of(
        cls, game: Game, *, names: Sequence[str] | None = None, builds: list[Any] | None = None
    ) -> "Record":
        """Return the record of a game so far.

        Every option and draw is written out, so the record replays the same if defaults change.
        """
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
        """Return the record in a file. Raises ChicheError if the file is not a valid record."""
        return cls.parse(read_bytes(Path(path)))

    @classmethod
    def parse(cls, text: bytes | str) -> "Record":
        """Return the record in a JSON text. Options and moves are checked when it is replayed."""
        written = parse_json(text.encode(errors="surrogatepass") if isinstance(text, str) else text)
        check_format(written, FORMAT)
        record = convert(written, cls)
        record._check_move_count()
        record._check_seats()
        if record.variant:
            record.variant.check_lengths()
        return record

    def to_json(self) -> str:
        """Return the text of a record file, with one key on each line.

        To keep within the size limit, a very long physics game loses the motion of its first
        builds, and at worst all of `builds`. The moves and the result are always complete.
        """
        self._check_move_count()
        text = self._text()
        excess = len(text.encode()) - MAX_FILE_BYTES
        if excess > 0 and self.builds:
            return replace(self, builds=_with_less_motion(self.builds, excess))._text()
        return text

    def _text(self) -> str:
        lines = [
            f'  "{key}": {json.dumps(value, ensure_ascii=False, default=msgspec.to_builtins)}'
            for key, value in msgspec.structs.asdict(self).items()
            if value is not None
        ]
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def _check_move_count(self) -> None:
        if len(self.moves) > MAX_MOVES:
            raise problem("many_moves", limit=MAX_MOVES)

    def _check_seats(self) -> None:
        """Check that `names`, `bots` and `absences` agree with the seats and the moves."""
        if self.names is not None and (
            len(self.names) != self.players or any(len(n) > MAX_NAME_LENGTH for n in self.names)
        ):
            raise problem("names", limit=MAX_NAME_LENGTH)
        previous = 0
        for absence in self.absences or ():
            if not previous <= absence.after <= len(self.moves):
                raise problem("absence_after", value=quoted(absence.after), moves=len(self.moves))
            previous = absence.after
        for seat in [*(self.bots or ()), *(absence.seat for absence in self.absences or ())]:
            if not 0 <= seat < self.players:
                raise WordedError(say("refusal.no_seat", seat=quoted(seat), last=self.players - 1))


def split_move(line: str) -> tuple[int, str]:
    """Split a move of a record, such as "0 take 3", into the seat and the rest."""
    seat, *words = line.split(maxsplit=1) or [""]
    number = whole_number(seat)
    if number is None or not words:
        raise IllegalMove(say("error.move_line", move=quoted(line)))
    return number, words[0]


def _with_less_motion(builds: list[Any], excess: int) -> list[Any] | None:
    """Return the builds with `excess` bytes of motion removed, or None if they have too little."""
    smaller = list(builds)
    for index, build in enumerate(builds):
        still = build["motion"] | {"pieces": [], "frames": []}
        smaller[index] = build | {"motion": still}
        excess -= len(json.dumps(build["motion"])) - len(json.dumps(still))
        if excess <= 0:
            return smaller
    return None
