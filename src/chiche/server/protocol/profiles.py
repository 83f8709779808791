"""What the server keeps for a player, and how a device asks for it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from chiche.server.protocol import Status, Variant

# A device chooses a token itself, so that an answer lost on the way cannot lose a profile.
TOKEN = "[A-Za-z0-9_-]{32,64}"
VARIANT_ID = "[a-z0-9]{1,32}"


class TableSummary(Struct, omit_defaults=True):
    """`at` and `deadline` are in seconds since 1970. A table that `is_gone` has no replay."""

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


class Best(Struct):
    """`challenge` is a game's id, or `puzzle:` and a puzzle's."""

    challenge: str
    score: int
    table: str | None


class Profile(Struct):
    """The newest table comes first. `variants` has the `at` of each, by its id."""

    name: str
    tables: list[TableSummary]
    bests: list[Best]
    variants: dict[str, float]


class HeldSeats(Struct, forbid_unknown_fields=True):
    table: str
    tokens: Annotated[list[str], Meta(max_length=32)]


class ProfileUpdate(Struct, forbid_unknown_fields=True):
    name: str | None = None
    seats: Annotated[list[HeldSeats], Meta(max_length=200)] = []


class OtherToken(Struct, forbid_unknown_fields=True):
    token: Annotated[str, Meta(pattern=f"^{TOKEN}$")]


class KeptVariant(Struct, forbid_unknown_fields=True):
    """Of two versions, the one with the later `at` stays. One with no `variant` was deleted."""

    id: Annotated[str, Meta(pattern=f"^{VARIANT_ID}$")]
    at: Annotated[float, Meta(ge=0, le=1e15)]
    variant: Variant | None


class Done(Struct):
    status: Literal["ok"] = "ok"
