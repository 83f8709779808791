"""The messages of the tower of the day. Days are written 2031-03-10, and heights are in mm."""

from typing import Annotated

from msgspec import Meta, Struct

from chiche.physics.types import Body


class TimeZone(Struct, forbid_unknown_fields=True):
    """How far the player's clock is ahead of UTC."""

    offset_minutes: Annotated[int, Meta(ge=-12 * 60, le=14 * 60)] = 0


class Today(Struct):
    """The open day. Times are in seconds since 1970. `why_off` says why no try can be started."""

    day: str
    now: float
    ends: float
    why_off: str | None


class DailyTry(Struct):
    """A player's try at a day's tower. `height` is null until the try is over."""

    day: str
    table: str
    height: int | None


class DailyProgress(Struct):
    """A player's streak and `latest` try, which may be from an earlier day.

    `recent` has their tries of the last five weeks, the oldest first.
    """

    today: Today
    streak: int
    latest: DailyTry | None
    recent: list[DailyTry]


class PastTower(Struct, forbid_unknown_fields=True):
    """The name under which to play a past day's tower."""

    name: str


class RankedTry(Struct):
    """A row of the ranking. Equal heights share a rank. `table` is null once it has expired."""

    rank: int
    name: str
    height: int
    table: str | None
    is_yours: bool


class BotTry(Struct):
    height: int
    table: str | None


class BuiltTower(Struct):
    """A tower as it last stood, with its height after each piece that stood."""

    bodies: list[Body]
    heights: list[int]
    has_fallen: bool


class DailyResults(Struct):
    """A day's ranking of the `players` who finished. `bot` is null while it is still building."""

    day: str
    players: int
    best: list[RankedTry]
    yours: RankedTry
    tower: BuiltTower | None
    bot: BotTry | None
