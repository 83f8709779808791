"""The state of a party.

The structs are stored as JSON, and every later release must read them: add fields with defaults,
and never change a meaning. Times are in seconds since 1970.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import Struct

from chiche.server.protocol import TableReferee, Variant
from chiche.server.protocol.parties import GameChoice, Phase
from chiche.server.refusals import Refused
from chiche.server.tables.facts import TABLE_ID

PARTY_ID = TABLE_ID

Stage = Literal["choosing", "game", "podium"]


class Member(Struct, omit_defaults=True):
    """A person who has joined. The games that they played refer to their `id`."""

    id: str
    name: str
    since: float
    status: Literal["in", "left", "removed"] = "in"
    sits_out: bool = False
    has_played: bool = False
    is_erased: bool = False


class Line(Struct, omit_defaults=True):
    member: str
    text: str
    id: str | None = None


class Roster(Struct, omit_defaults=True):
    """The members, in their order round the table, and all that they have decided.

    `host` is the appointed host, who may be away. `awaited` is a game that starts once enough
    people have joined. No variant is kept with its author, so that a deleted author's name need
    not be looked for here.
    """

    active_at: float
    members: list[Member] = []
    host: str | None = None
    is_open: bool = True
    evening: int = 1
    stage: Stage = "choosing"
    considering: str | None = None
    considered_variant: Variant | None = None
    last_table: str | None = None
    last_choice: GameChoice | None = None
    last_seat_count: int = 0
    awaited: GameChoice | None = None
    chat: list[Line] = []


class Lineup(Struct, omit_defaults=True):
    """What was played at a table, and by whom. `seats` has a member's id, or None for a bot."""

    game: str
    variant: str | None
    referee: TableReferee | None
    seats: list[str | None]
    sat_out: list[str] = []
    is_by_the_day: bool = False
    is_abandoned: bool = False


class Tower(Struct):
    """The tallest tower of a game, as it stood in frame `number`, and the `seats` that built it."""

    number: int
    height: int
    seats: list[int]


class Result(Struct):
    """`call_points` are what members earned by calling "stands" or "falls"."""

    winners: list[int]
    tower: Tower | None
    call_points: dict[str, int] = {}


class Game(NamedTuple):
    """One of a party's games. Its table was last `touched` then, or has been deleted if None."""

    table: str
    evening: int
    started: float
    lineup: Lineup
    result: Result | None = None
    touched: float | None = None

    @property
    def is_gone(self) -> bool:
        return self.touched is None


class Code(NamedTuple):
    text: str
    until: float


@dataclass
class Party:
    """A party as it was loaded at the time `now`. Commands change it in place.

    `games` are those of the present evening, the earliest first. `owners` gives each member's
    player, and `seen` the time at which that player was last connected.
    """

    id: str
    roster: Roster
    now: float
    absence_seconds: float
    games: list[Game] = field(default_factory=list)
    owners: dict[str, str] = field(default_factory=dict)
    seen: dict[str, float] = field(default_factory=dict)
    code: Code | None = None

    @property
    def members(self) -> list[Member]:
        """The members who have not left, and whose player still exists."""
        everyone = self.roster.members
        return [each for each in everyone if each.status == "in" and each.id in self.owners]

    @property
    def present(self) -> list[Member]:
        since = self.now - self.absence_seconds
        return [member for member in self.members if self.seen[member.id] > since]

    @property
    def host(self) -> str | None:
        """The appointed host or, while they are away, the longest-standing member who is here."""
        candidates = self.present or self.members
        if any(member.id == self.roster.host for member in candidates):
            return self.roster.host
        return min(candidates, key=lambda member: member.since).id if candidates else None

    @property
    def game_in_play(self) -> Game | None:
        last = self.games[-1] if self.games else None
        is_over = not last or last.result or last.lineup.is_abandoned or last.is_gone
        return None if is_over else last

    @property
    def phase(self) -> Phase:
        if self.game_in_play:
            return "playing"
        if self.roster.stage == "game":
            return "result" if self.games and not self.games[-1].is_gone else "choosing"
        return self.roster.stage

    @property
    def table(self) -> str | None:
        """The table at which every phone should be, if any."""
        return self.games[-1].table if self.phase in ("playing", "result") else None

    def member(self, member_id: str) -> Member:
        for member in self.roster.members:
            if member.id == member_id:
                return member
        raise Refused("no_member")

    def members_of(self, player: str | None) -> list[Member]:
        return [member for member in self.members if self.owners[member.id] == player]
