"""What the server keeps for a player, and how a device asks for it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from chiche.puzzles.types import MAX_PIECES, PuzzleStep
from chiche.server.protocol import Level, Ping, Status, Variant
from chiche.server.protocol.parties import PartySummary

TOKEN = "[A-Za-z0-9_-]{32,64}"
VARIANT_ID = "[a-z0-9]{1,32}"

_Token = Annotated[str, Meta(pattern=f"^{TOKEN}$")]
_VariantVersion = Annotated[float, Meta(ge=0, le=1e15)]

# Whom a game was played against: only bots, the strongest of which had this level; other people,
# or people who shared the player's device; or nobody, in a game played alone or all together.
Rivals = Level | Literal["people", "shared", "nobody"]


class TableSummary(Struct, omit_defaults=True):
    """One of a player's tables. `at` and `deadline` are in seconds since 1970.

    `stand_in` is true while a bot plays for the player, and `unread` counts chat lines. A table
    that `is_gone` has no replay. `party` is given to a party's members while it is at this table.
    """

    id: str
    game: str
    status: Status
    names: list[str]
    yours: list[str]
    at: float
    variant: str | None = None
    won: bool = False
    your_turn: bool = False
    deadline: float | None = None
    score: int | None = None
    day: str | None = None
    is_gone: bool = False
    stand_in: bool = False
    unread: int = 0
    party: str | None = None
    rivals: Rivals | None = None
    is_practice: bool = False


class GameRecord(Struct):
    """A player's results in one game against one kind of `rivals`, which is null if not known."""

    game: str
    variant: str | None
    rivals: Rivals | None
    played: int
    won: int


class PlayerProgress(Struct):
    """A player's results, without practice games, and their longest streak of daily towers."""

    records: list[GameRecord]
    best_streak: int


class Best(Struct):
    """`challenge` is a game's id, or `puzzle:` and a puzzle's."""

    challenge: str
    score: int
    table: str | None


class Profile(Struct):
    """A player. `now` is the server's time, and the newest table comes first.

    `variants` and `attempts` give the version of each variant and of each attempt at a puzzle.
    """

    id: str
    name: str
    now: float
    tables: list[TableSummary]
    bests: list[Best]
    variants: dict[str, float]
    attempts: dict[str, int]
    parties: list[PartySummary] = []


class HeldSeats(Struct, forbid_unknown_fields=True):
    table: str
    tokens: Annotated[list[str], Meta(max_length=32)]


class ProfileUpdate(Struct, forbid_unknown_fields=True):
    name: str | None = None
    seats: Annotated[list[HeldSeats], Meta(max_length=200)] = []


class OtherToken(Struct, forbid_unknown_fields=True):
    token: _Token


class Done(Struct):
    status: Literal["ok"] = "ok"


# Devices and links


class SignIn(Struct, forbid_unknown_fields=True):
    """Make a browser a device of the player whose private `link` this is, or of a new player.

    If the browser is another player's already, `joins` makes the two players one. Otherwise the
    earlier player comes back when this one signs out.
    """

    link: _Token | None = None
    joins: bool = False


class DeviceInfo(Struct):
    """A browser that is signed in. `since` and `seen` are in seconds since 1970."""

    id: str
    browser: str
    system: str
    since: float
    seen: float
    is_this: bool
    has_notices: bool


class Devices(Struct):
    """A player's devices, and the token of their private link."""

    link: str
    devices: list[DeviceInfo]


class NewLink(Struct, forbid_unknown_fields=True):
    """A program chooses the new token itself, so that a lost answer cannot lock it out."""

    token: _Token | None = None


class SeatWanted(Struct, forbid_unknown_fields=True):
    table: str
    seat: int


class SeatLink(Struct):
    """The token of the link `/t/ID#seat=TOKEN`, which hands a seat over once."""

    token: str


# Variants and puzzles


class KeptVariant(Struct):
    """`at` is the version: the server's time in milliseconds. No `variant` means deleted."""

    id: str
    at: float
    variant: Variant | None


class VariantEdit(Struct, forbid_unknown_fields=True):
    """`base` is the version that this edit changes, or 0 for a new variant. No `variant` deletes.

    An import gives its own version in `at` instead, and replaces only an earlier one.
    """

    id: Annotated[str, Meta(pattern=f"^{VARIANT_ID}$")]
    variant: Variant | None
    base: _VariantVersion = 0
    at: _VariantVersion | None = None


class SavedVariant(KeptVariant):
    """After a `conflict` the stored variant is unchanged, and the edit is kept under a new `id`."""

    conflict: bool = False


class Attempt(Struct):
    """A player's steps in a puzzle. `others` are attempts that an edit in conflict displaced."""

    version: int
    steps: list[PuzzleStep]
    others: list[list[PuzzleStep]]


class AttemptEdit(Struct, forbid_unknown_fields=True):
    """`base` is the version that this edit changes."""

    base: int
    steps: Annotated[list[PuzzleStep], Meta(max_length=MAX_PIECES)]


# The socket on which a page follows its player


class ProfileHello(Struct, tag_field="type", tag="hello", forbid_unknown_fields=True):
    """With `tables`, every change at one of the player's tables is reported too."""

    tables: bool = False


class ProfileChanged(Struct, tag_field="type", tag="changed"):
    """The page should read the profile again."""


ProfileRequest = ProfileHello | Ping
ProfileReply = ProfileChanged
