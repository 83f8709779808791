"""The tower of each day: its seed, the players' tries, and the try of the `hard` bot."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, func, select, update

from chiche.server.protocol.daily import BotTry, DailyTry, RankedTry
from chiche.server.refusals import Refused
from chiche.server.storage import profiles, seats
from chiche.server.storage.appending import Change, append_changes
from chiche.server.storage.schema import days, insert, tables, tries
from chiche.server.storage.schema import profiles as profile_rows
from chiche.server.tables.keys import new_seed

BOARD_LENGTH = 10

_TRIES_AND_TABLES = tries.outerjoin(tables, tables.c.id == tries.c.table_id)


class Start(NamedTuple):
    """When a try began: the server's date, the player's local date, and the time."""

    day: str
    local_day: str
    started: float


class Board(NamedTuple):
    players: int
    best: list[RankedTry]
    yours: RankedTry


def draw_seed(connection: Connection, day: str) -> str:
    """Return the day's seed, which is drawn on the first call."""
    row = {"day": day, "seed": new_seed()}
    connection.execute(insert(connection, days).values(row).on_conflict_do_nothing())
    return str(connection.scalar(select(days.c.seed).where(days.c.day == day)))


def find_try(connection: Connection, profile: str, day: str | None = None) -> DailyTry | None:
    """Return a player's try at that day's tower or, without a day, their latest try."""
    query = select(tries.c.day, tries.c.table_id, tries.c.height)
    query = query.where(tries.c.profile_id == profile).order_by(tries.c.day.desc()).limit(1)
    row = connection.execute(query.where(tries.c.day == day) if day else query).first()
    return DailyTry(*row) if row else None


def tries_since(connection: Connection, profile: str, day: str) -> list[DailyTry]:
    query = select(tries.c.day, tries.c.table_id, tries.c.height).order_by(tries.c.day)
    query = query.where(tries.c.profile_id == profile, tries.c.day >= day)
    return [DailyTry(*row) for row in connection.execute(query)]


def starts_of(connection: Connection, profile: str) -> list[Start]:
    query = select(tries.c.day, tries.c.local_day, tries.c.started).order_by(tries.c.day)
    return [Start(*row) for row in connection.execute(query.where(tries.c.profile_id == profile))]


def start_try(
    connection: Connection, profile: str, start: Start, first: Change, key: str
) -> DailyTry:
    """Store the try, its table and its seat together, unless the profile has one for the day."""
    profiles.lock(connection, profile)
    if earlier := find_try(connection, profile, start.day):
        return earlier
    _add_table(connection, [first])
    row = {"profile_id": profile, "table_id": first.table_id}
    connection.execute(tries.insert().values(row | start._asdict()))
    seats.add(connection, profile, first.table_id, key)
    return DailyTry(start.day, first.table_id, None)


def board(connection: Connection, day: str, profile: str) -> Board:
    """Return the day's ranking. Raises Refused unless the player's own try is over."""
    is_finished = (tries.c.day == day) & tries.c.height.is_not(None)
    finished = (
        select(tries.c.profile_id, profile_rows.c.name, tries.c.height, tables.c.id)
        .select_from(_TRIES_AND_TABLES.join(profile_rows))
        .where(is_finished)
    )

    def count(*conditions: ColumnElement[bool]) -> int:
        query = select(func.count()).select_from(tries).where(is_finished, *conditions)
        return connection.scalar(query) or 0

    def ranked(row: Row[str, str, int, str | None], higher: int) -> RankedTry:
        return RankedTry(higher + 1, row.name, row.height, row.id, row.profile_id == profile)

    own = connection.execute(finished.where(tries.c.profile_id == profile)).first()
    if own is None:
        raise Refused("try_first")
    order = (tries.c.height.desc(), tries.c.started, tries.c.profile_id)
    top = connection.execute(finished.order_by(*order).limit(BOARD_LENGTH)).all()
    best = [ranked(row, sum(other.height > row.height for other in top)) for row in top]
    yours = ranked(own, count(tries.c.height > own.height))
    return Board(count(), best, yours)


def bot_try(connection: Connection, day: str) -> BotTry | None:
    joined = days.outerjoin(tables, tables.c.id == days.c.bot_table_id)
    query = select(days.c.bot_height, tables.c.id).select_from(joined).where(days.c.day == day)
    row = connection.execute(query.where(days.c.bot_height.is_not(None))).first()
    return BotTry(*row) if row else None


def keep_bot_try(connection: Connection, day: str, changes: Sequence[Change], height: int) -> None:
    """Store the bot's try for the day, unless another process has already done so."""
    row = update(days).where(days.c.day == day, days.c.bot_height.is_(None))
    if connection.execute(row.values(bot_table_id=changes[0].table_id, bot_height=height)).rowcount:
        _add_table(connection, changes)


def _add_table(connection: Connection, changes: Sequence[Change]) -> None:
    if not all(append_changes(connection, changes)):
        raise Refused("busy")
