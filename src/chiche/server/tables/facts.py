"""What is stored. A table is the facts that happened at it, and nothing else.

Every later release must read these: add facts, or fields with defaults, and never change a meaning.
"""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from chiche.physics.types import Body, Build, Placement
from chiche.server.protocol import Level, TableReferee, VariantTitle

TABLE_ID = "[a-z0-9]{12}"
# What is left of a chat line of someone who has deleted their profile.
ERASED_LINE = "…"


class _Fact(Struct, omit_defaults=True, tag_field="fact", tag=str.lower):
    pass


class Opened(_Fact):
    """`options` and `recipe` are complete, so new defaults change no game.

    `bodies` stand at the start. A try at the tower of the day has its `day`.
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


class Sat(_Fact):
    """A bot, or a person known by `key`, the hash of their token."""

    seat: int
    name: str
    key: str | None = None
    bot: Level | None = None


class Unseated(_Fact):
    seat: int


class Started(_Fact):
    """Whoever sat in seat `lot[0]` plays seat 0, and so on."""

    lot: list[int]


class Moved(_Fact):
    """It is `automatic` if a bot chose it, or if there was no other."""

    seat: int
    move: str
    build: Build | None = None
    automatic: bool = False


class Released(_Fact):
    """A piece has been let go, and is seen to move. Its verdict is the next `Moved`.

    A piece that plainly stands has only the `Moved`.
    """

    seat: int
    placement: Placement


class Withdrawn(_Fact):
    """The physics could reach no verdict on the piece that was let go. It is in hand again."""

    seat: int


class Undone(_Fact):
    """Only the first `kept` moves still count. `seat` asked for it.

    Chance goes on from `seed`, so that what was seen of the future is worth nothing.
    """

    kept: int
    seat: int | None = None
    seed: str | None = None


class UndoWanted(_Fact, tag="undo_wanted"):
    """These seats ask, or agree, that the last entry be undone. Others have yet to."""

    seats: list[int]


class UndoDeclined(_Fact, tag="undo_declined"):
    seat: int


class Limited(_Fact):
    seat: int
    limit: int | None


class Left(_Fact):
    seat: int
    concede: bool = False
    why: Literal["left", "timed_out", "offline"] = "left"


class Returned(_Fact):
    seat: int


class Said(_Fact):
    name: str
    text: str
    id: str | None = None


class Rematched(_Fact):
    table: str


class Dated(_Fact):
    """When its change was made, in seconds since 1970, at a table with a clock of days."""

    at: float


class Postponed(_Fact):
    """The server was down, so no deadline that is running comes before `until`."""

    until: float


class Rekeyed(_Fact):
    """The token of the key `old` no longer holds its seat. Only a profile knows the key `new`."""

    old: str
    new: str


class Forgotten(_Fact):
    """The player with `key` has deleted their profile. `name` replaces theirs, and their chat goes.

    The earlier facts are rewritten too. This one tells a process that has them in memory.
    """

    key: str
    name: str


Fact = (
    Opened
    | Sat
    | Unseated
    | Started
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
    | Rematched
    | Dated
    | Postponed
    | Rekeyed
    | Forgotten
)

_decoder = msgspec.json.Decoder(list[Fact])


def encode_facts(facts: list[Fact]) -> str:
    return msgspec.json.encode(facts).decode()


def decode_facts(text: str | bytes) -> list[Fact]:
    return _decoder.decode(text)
