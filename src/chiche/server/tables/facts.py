"""The facts that are stored. A table is rebuilt from its facts alone.

Every later release must read these: add facts, or fields with defaults, and never change a meaning.
"""

from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from chiche.physics.types import Body, Build, Placement
from chiche.server.protocol import Level, TableReferee, VariantTitle, Verdict

TABLE_ID = "[a-z0-9]{12}"
# What is left of a chat line of someone who has deleted their profile.
ERASED_LINE = "…"


class _Fact(Struct, omit_defaults=True, tag_field="fact", tag=str.lower):
    pass


class Opened(_Fact):
    """A table was opened. `options` and `recipe` are complete, so new defaults change no game.

    `bodies` stand at the start. A try at the tower of the day has its `day`. All tries of a day
    share a `seed`, and so their pieces, but each has its own `tremor_seed`.
    """

    game: str
    players: int
    options: dict[str, Any]
    referee: TableReferee | None
    seed: str
    clock_seconds: int | None = None
    bodies: list[Body] = []
    recipe: dict[str, Any] | None = None
    variant: VariantTitle | None = None
    clock_days: int | None = None
    day: str | None = None
    tremor_seed: str | None = None

    def without_author(self) -> "Opened":
        return replace(self, variant=self.variant and replace(self.variant, author=None))


class Sat(_Fact):
    """A bot or a person sat down. A person is known by `key`, the hash of their token.

    At a party's table, whose lot keeps the order, a person who sits after the start replaces a bot.
    """

    seat: int
    name: str
    key: str | None = None
    bot: Level | None = None


class Unseated(_Fact):
    seat: int


class Started(_Fact):
    """The game started. Whoever sat in seat `lot[0]` plays seat 0, and so on.

    At a practice table, `deal` has the draws for the moves that are copied from another game.
    """

    lot: list[int]
    deal: dict[str, Any] | None = None


class Practice(_Fact):
    """The game is practice from here on, and counts for no best, streak, record or evening.

    Later draws come from the new `seed`, if there is one. A past day's tower has its `day`.
    """

    seed: str | None = None
    day: str | None = None


class Moved(_Fact):
    """A move was played. It is `automatic` if a bot chose it, or if it was the only legal one."""

    seat: int
    move: str
    build: Build | None = None
    automatic: bool = False


class Released(_Fact):
    """A piece was released and started to move. Its verdict is the next `Moved`.

    A piece that stands without moving has only the `Moved`.
    """

    seat: int
    placement: Placement


class Withdrawn(_Fact):
    """The physics reached no verdict on the released piece, so the builder holds it again."""

    seat: int


class Undone(_Fact):
    """Moves were taken back at the request of `seat`. Only the first `kept` still count.

    Later draws come from the new `seed`, so having seen the undone draws gives no advantage.
    """

    kept: int
    seat: int | None = None
    seed: str | None = None


class UndoWanted(_Fact, tag="undo_wanted"):
    """These seats asked or agreed to undo the last entry, and others have not answered yet."""

    seats: list[int]


class UndoDeclined(_Fact, tag="undo_declined"):
    seat: int


class Limited(_Fact):
    seat: int
    limit: int | None


class Left(_Fact):
    """`by` is the seat that entered a concession with real wood, which can then be undone.

    If `by` is another seat than `seat`, that player put out someone who had gone.
    """

    seat: int
    concede: bool = False
    why: Literal["left", "timed_out", "offline"] = "left"
    by: int | None = None


class Returned(_Fact):
    seat: int


class Said(_Fact):
    name: str
    text: str
    id: str | None = None


class Watched(_Fact):
    """Someone with no seat began to call. At a party's table, `member` is their id in the party."""

    key: str
    name: str
    member: str | None = None


class Called(_Fact):
    """A call on the piece in hand. `caller` counts through the seats, and then the watchers."""

    caller: int
    verdict: Verdict


class Rematched(_Fact):
    table: str


class Dated(_Fact):
    """The time of this change in seconds since 1970, stored at tables with a clock of days."""

    at: float


class Postponed(_Fact):
    """The server was down, so every running deadline is put off until at least `until`."""

    until: float


class Extended(_Fact):
    """The player in seat `by` added a day to the clock of `seat`."""

    seat: int
    by: int


class Reminded(_Fact):
    """These seats have been told that their deadline is near."""

    seats: list[int]


class Rekeyed(_Fact):
    """The seat with the key `old` has the key `new` from now on, which ends its old token."""

    old: str
    new: str


class Forgotten(_Fact):
    """The player with `key` has deleted their profile. `name` replaces theirs, and their chat goes.

    The earlier facts are rewritten too. This one tells a process that has them in memory. A seat
    that `stays_seated` had been handed over, and only loses the name.
    """

    key: str
    name: str
    stays_seated: bool = False


class AuthorErased(_Fact, tag="author_erased"):
    """The author of the table's variant has deleted their profile. `Opened` is rewritten too."""


Fact = (
    Opened
    | Sat
    | Unseated
    | Started
    | Practice
    | Moved
    | Released
    | Withdrawn
    | Undone
    | UndoWanted
    | UndoDeclined
    | Limited
    | Left
    | Returned
    | Said
    | Watched
    | Called
    | Rematched
    | Dated
    | Postponed
    | Rekeyed
    | Forgotten
    | AuthorErased
    | Extended
    | Reminded
)

_decoder = msgspec.json.Decoder(list[Fact])


def encode_facts(facts: list[Fact]) -> str:
    return msgspec.json.encode(facts).decode()


def decode_facts(text: str | bytes) -> list[Fact]:
    return _decoder.decode(text)
