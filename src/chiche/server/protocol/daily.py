"""The tower of the day: what crosses the wire. Days are written 2031-03-10, and heights in mm."""

from typing import Annotated

from msgspec import Meta, Struct

from chiche.physics.types import Body


class TimeZone(Struct, forbid_unknown_fields=True):
    """How far the player's clock is ahead of UTC."""

    offset_minutes: Annotated[int, Meta(ge=-12 * 60, le=14 * 60)] = 0


class Today(Struct):
    """`now` and `ends` are in seconds since 1970. `why_off` says why no try can be started."""

    day: str
    now: float
    ends: float
    why_off: str | None


class DailyTry(Struct):
    """It has a `height` once it is over."""

    day: str
    table: str
    height: int | None


class DailyProgress(Struct):
    """`latest` may be of an earlier day."""

    today: Today
    streak: int
    latest: DailyTry | None


class RankedTry(Struct):
    """Equal heights share a rank. There is no `table` to replay once it has expired."""

    rank: int
    name: str
    height: int
    table: str | None
    is_yours: bool


class BotTry(Struct):
    height: int
    table: str | None


class BuiltTower(Struct):
    """As it last stood, with its height after each piece that stood."""

    bodies: list[Body]
    heights: list[int]
    has_fallen: bool


class DailyResults(Struct):
    """`players` have finished. There is no `bot` while `hard` is still building."""

    day: str
    players: int
    best: list[RankedTry]
    yours: RankedTry
    tower: BuiltTower | None
    bot: BotTry | None
