"""A player's list of tables, and the results of their games.

A result is stored in the transaction that ends its game. An ordinary move writes nothing here, so
the summary of a game in play is brought up to date when the list is read.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, Engine, exists, func, select, update

from chiche.core.errors import ChicheError
from chiche.server.protocol.profiles import TableSummary
from chiche.server.storage import profiles, seats
from chiche.server.storage.appending import lock_versions
from chiche.server.storage.database import plain_errors, writing
from chiche.server.storage.schema import history, tables, tries
from chiche.server.tables.summaries import best_of, score_of, summary_of
from chiche.server.tables.table import Table

_WITH_TABLES = history.outerjoin(tables, tables.c.id == history.c.table_id)


class Entry(NamedTuple):
    """A table in a player's list. `is_stale` if the table has changed since its summary."""

    table_id: str
    summary: TableSummary | None
    lines_said: int
    lines_read: int
    is_stale: bool
    is_gone: bool


def entries_of(connection: Connection, profile: str, limit: int | None = None) -> list[Entry]:
    """Return a player's tables: those in play, and then the others from the newest."""
    query = select(history, tables.c.version.label("latest")).select_from(_WITH_TABLES)
    order = (func.coalesce(tables.c.is_over, True), history.c.touched.desc())
    query = query.where(history.c.profile_id == profile).order_by(*order).limit(limit)
    return [
        Entry(
            row.table_id,
            row.summary and msgspec.convert(row.summary, TableSummary),
            row.lines_said,
            row.lines_read,
            is_stale=row.latest not in (None, row.version),
            is_gone=row.latest is None,
        )
        for row in connection.execute(query)
    ]


def note(connection: Connection, table: Table) -> dict[str, TableSummary | None]:
    """Store what a table means for each of its players, and return their summaries.

    A player who no longer has a seat there keeps only the summary of a finished game.
    """
    # An older version must not be stored, as it may have a name that has since been erased.
    is_latest = lock_versions(connection, [table.id]).get(table.id) == table.version
    at = connection.scalar(select(tables.c.touched).where(tables.c.id == table.id)) or 0
    listed = select(history.c.profile_id, history.c.summary).where(history.c.table_id == table.id)
    owners, summaries = seats.owners(connection, table.id), {}
    for profile, stored in connection.execute(listed).all():
        summary = summary_of(table, owners.get(profile, frozenset()), at)
        if summary is None and table.is_over and stored and stored["status"] == "over":
            summary = msgspec.convert(stored, TableSummary)
        summaries[profile] = summary
        if is_latest:
            values = {"summary": msgspec.to_builtins(summary), "lines_said": table.lines_said}
            row = update(history).where(_row(profile, table.id))
            connection.execute(row.values(version=table.version, touched=at, **values))
        if summary and (best := best_of(table, summary)):
            profiles.keep_best(connection, profile, summary.game, best, table.id)
    if table.setup.day and table.is_over:
        this_try = update(tries).where(tries.c.day == table.setup.day, tries.c.table_id == table.id)
        connection.execute(this_try.values(height=score_of(table) or 0))
    return summaries


def note_missing_results(engine: Engine) -> None:
    """Store the results of the finished games that have none.

    Schema 2 stored a result only when someone read it. A table that cannot be read is left as it
    is, since its game may be a plug-in that is not installed now.
    """
    stale = select(history.c.table_id).select_from(_WITH_TABLES)
    stale = stale.where(tables.c.is_over, history.c.version != tables.c.version)
    unscored = select(tries.c.table_id).join(tables, tables.c.id == tries.c.table_id)
    unscored = unscored.where(tables.c.is_over, tries.c.height.is_(None))
    with plain_errors(), writing(engine) as connection:
        score_lost_tries(connection)
        table_ids = list(connection.scalars(stale.union(unscored)))
    for table_id in table_ids:
        with plain_errors(), writing(engine) as connection, suppress(ChicheError, ValueError):
            note(connection, Table.load(table_id, seats.stored_changes(connection, table_id)))


def score_lost_tries(connection: Connection) -> None:
    """Give a height of 0 to the tries whose table was deleted before its game ended."""
    is_lost = tries.c.height.is_(None) & ~exists().where(tables.c.id == tries.c.table_id)
    connection.execute(update(tries).where(is_lost).values(height=0))


def lines_read(connection: Connection, profile: str, table_id: str) -> int | None:
    lines: int | None = connection.scalar(
        select(history.c.lines_read).where(_row(profile, table_id))
    )
    return lines


def note_read(connection: Connection, profile: str, table_id: str, lines: int) -> None:
    row = update(history).where(_row(profile, table_id), history.c.lines_read < lines)
    connection.execute(row.values(lines_read=lines))


def progress_of(connection: Connection, players: Collection[str]) -> dict[str, int]:
    """Return for each player a number that changes whenever one of their tables does."""
    query = select(history.c.profile_id, func.sum(tables.c.version)).select_from(_WITH_TABLES)
    query = query.where(history.c.profile_id.in_(players)).group_by(history.c.profile_id)
    return {profile: total or 0 for profile, total in connection.execute(query)}


def _row(profile: str, table_id: str) -> ColumnElement[bool]:
    return (history.c.profile_id == profile) & (history.c.table_id == table_id)
