"""The queries that delete what has been unused for longer than the host allows.

Age is measured in uptime. Nobody can play while the server is off, so that time does not count.
"""

import math
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, case, delete, select

from chiche.server.storage import parties, schema
from chiche.server.storage.appending import lock_versions
from chiche.server.storage.schema import insert, profiles, revoked, tables, uptime
from chiche.server.wall_clock import DAY


class Cutoffs(NamedTuple):
    """A table has expired if its last change came before the time given for its kind."""

    unfinished: float
    finished: float


def note_uptime(connection: Connection, since: float, until: float) -> None:
    """Record that a server has been running without a break from `since` to `until`."""
    row = insert(connection, uptime).values(since=since, until=until)
    connection.execute(row.on_conflict_do_update(index_elements=["since"], set_={"until": until}))


def cutoff(connection: Connection, days: float) -> float:
    """Return the time since which servers have run for `days`, or minus infinity if they have not.

    A period in which several processes were running counts once.
    """
    seconds_left, counted_back_to = days * DAY, math.inf
    for since, until in connection.execute(select(uptime).order_by(uptime.c.until.desc())).all():
        end = min(until, counted_back_to)
        if end - since >= seconds_left:
            return float(end - seconds_left)
        seconds_left -= max(end - since, 0)
        counted_back_to = min(since, counted_back_to)
    return -math.inf


def expired_tables(connection: Connection, cutoffs: Cutoffs) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(_has_expired(cutoffs))))


def delete_tables(connection: Connection, table_ids: list[str], cutoffs: Cutoffs) -> list[str]:
    """Delete those of the tables that are still expired, and return their ids."""
    lock_versions(connection, table_ids)
    # The condition is selected as a column. In a WHERE clause, it would make SQLite search the
    # index on `due` and so read every table for each batch.
    query = select(tables.c.id, _has_expired(cutoffs)).where(tables.c.id.in_(table_ids))
    expired = [table_id for table_id, has_expired in connection.execute(query) if has_expired]
    connection.execute(delete(tables).where(tables.c.id.in_(expired)))
    return expired


def delete_profiles(connection: Connection, before: float) -> None:
    """Delete the profiles and parties last used before a time, and the links revoked before it."""
    for table in (profiles, revoked):
        connection.execute(delete(table).where(table.c.touched < before))
    parties.remove(connection, schema.parties.c.touched < before)


def _has_expired(cutoffs: Cutoffs) -> ColumnElement[bool]:
    oldest_kept = case((tables.c.is_over, cutoffs.finished), else_=cutoffs.unfinished)
    return (tables.c.touched < oldest_kept) & tables.c.due.is_(None)
