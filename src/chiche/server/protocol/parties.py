"""The messages of a party: people who join once and play one game after another."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from chiche.core.words import Language
from chiche.server.protocol import (
    Chat,
    Error,
    Level,
    Ping,
    Pong,
    Say,
    TableReferee,
    Variant,
    VariantTitle,
)

Phase = Literal["choosing", "playing", "result", "podium"]
MemberStatus = Literal["here", "away", "left", "removed"]

_MemberIds = Annotated[list[str], Meta(max_length=100)]


class MemberInfo(Struct):
    """A person in a party. People on the same phone have the same `phone` number."""

    id: str
    name: str
    status: MemberStatus
    sits_out: bool
    phone: int


class PartySeat(Struct):
    """A seat in a party's game. A bot has no `member`. `points` are 0 until the game is over."""

    member: str | None
    won: bool
    points: int


class PartyGame(Struct):
    """One game of an evening. Those who `sat_out` were there, and found no seat.

    `at` is in seconds since 1970. A game that `is_gone` has expired, and has no replay.
    """

    table: str
    game: str
    variant: str | None
    referee: TableReferee | None
    status: Literal["playing", "over", "abandoned"]
    at: float
    seats: list[PartySeat]
    sat_out: list[str]
    is_gone: bool


class Standing(Struct):
    """A person's score in an evening. Equal points give an equal `place`, counted from 1."""

    member: str
    name: str
    place: int
    points: int
    games: int
    wins: int


class BestTower(Struct):
    """The tallest tower built on screen, in millimetres, as it stood in frame `number`.

    `members` built it: one person, or all who shared it.
    """

    table: str
    number: int
    height: int
    members: list[str]


class Oracle(Struct):
    """The members who have earned the most `points` by calling "stands" or "falls"."""

    members: list[str]
    points: int


class Evening(Struct):
    """The games of one evening, the earliest first, and the standings, the best first."""

    number: int
    games: list[PartyGame]
    standings: list[Standing]
    best_tower: BestTower | None
    oracle: Oracle | None


class PartyInfo(Struct):
    """A party, as anyone with its link sees it.

    `table` is where every phone should be, in the phases `playing` and `result`. `last_table` is
    that of the party's latest game in any phase. `queue` has those who are ready to play, in the
    order in which they get seats. `considering` is the id of the game that the host is looking at.
    That game starts by itself once `waiting_for` more people have joined, if this is not None.
    """

    id: str
    phase: Phase
    code: str | None
    is_open: bool
    host: str | None
    members: list[MemberInfo]
    queue: list[str]
    table: str | None
    last_table: str | None
    considering: str | None
    considered_variant: Variant | None
    waiting_for: int | None
    evening: Evening


class PartySummary(Struct):
    """One of a player's parties. `at` is when it was last used, in seconds since 1970."""

    id: str
    names: list[str]
    yours: list[str]
    at: float
    table: str | None


# Opening and joining


class NewParty(Struct, forbid_unknown_fields=True):
    """`name` is the host's. Without one, the first person to join is the host."""

    name: str | None = None


class NewMember(Struct, forbid_unknown_fields=True):
    """With `returns`, take the place and the score of the absent person who has this name."""

    name: str
    returns: bool = False


class Joined(Struct):
    """A caller who was no player yet is made one, and is given the `token` of its private link."""

    party: str
    member: str | None
    token: str | None


class FoundParty(Struct):
    party: str


# Commands


class _Command(Struct, tag_field="type", forbid_unknown_fields=True):
    pass


class GameChoice(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A game to play. `bots` take seats that people leave free.

    `players` fixes the number of seats, for a variant that needs it.
    """

    game: str
    bots: Annotated[list[Level], Meta(max_length=32)] = []
    players: int | None = None
    options: dict[str, Any] = {}
    referee: TableReferee = "physics"
    clock_seconds: int | None = None
    recipe: dict[str, Any] | None = None
    variant: VariantTitle | None = None
    clock_days: int | None = None


class NextGame(_Command, tag="next_game"):
    """Start a game, or without a `choice`, the last one again.

    `after` is the `last_table` that the sender saw. If the party has had a game since, nothing
    happens. `members` replaces the `queue`. `abandons` gives up a game that is still in play.
    With `waits`, a game that has too few people starts by itself once enough have joined.
    """

    after: str | None
    choice: GameChoice | None = None
    members: _MemberIds | None = None
    abandons: bool = False
    waits: bool = False


class Consider(_Command, tag="consider"):
    """Go to the phase `choosing`, and tell every phone which game to load, if any.

    `variant` has the game's changed rules, for the others to read. It is passed on without its
    author, and not at all if it is too long.
    """

    game: str | None = None
    variant: Variant | None = None


class TakeOver(_Command, tag="take_over"):
    """Give a member who has no seat that of a bot in the game in play."""

    member: str
    seat: int


class SitOut(_Command, tag="sit_out"):
    member: str
    sits_out: bool = True


class Rename(_Command, tag="rename"):
    member: str
    name: str


class Remove(_Command, tag="remove"):
    """Leave the party or, as the host, remove someone. They concede the game in play."""

    member: str


class Readmit(_Command, tag="readmit"):
    member: str


class SetDoor(_Command, tag="set_door"):
    is_open: bool


class SetHost(_Command, tag="set_host"):
    member: str


class Arrange(_Command, tag="arrange"):
    """Put these members first, in the order in which they sit round the table."""

    members: _MemberIds


class EndEvening(_Command, tag="end_evening"):
    """Go to the phase `podium`. `consider` goes back to the same evening."""


class NewEvening(_Command, tag="new_evening"):
    """Keep this evening with the earlier ones, and start the scores again."""


PartyCommand = (
    NextGame
    | Consider
    | TakeOver
    | SitOut
    | Rename
    | Remove
    | Readmit
    | SetDoor
    | SetHost
    | Arrange
    | EndEvening
    | NewEvening
)


# The socket


class PartyHello(Struct, tag_field="type", tag="hello", forbid_unknown_fields=True):
    """`profile` is a program's token. A `screen` is treated as a stranger, whatever its cookie."""

    language: Language = "en"
    profile: str | None = None
    screen: bool = False


class PartyState(Struct, tag_field="type", tag="party"):
    """Sent on hello and after every change. `yours` are the reader's own members."""

    party: PartyInfo
    yours: list[str]


PartyRequest = PartyHello | Say | Ping
PartyReply = PartyState | Chat | Error | Pong
