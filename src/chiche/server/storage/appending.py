"""Reading a table's changes, and appending a batch of changes to many tables."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from chiche.server import wall_clock
from chiche.server.storage.driver import Cursor, cursor_in
from chiche.server.storage.schema import changes

# The key, in a connection's `info`, which says that its database is not in UTF-8.
ASCII_ONLY = "ascii_only"

_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]+")

_READ = (
    select(changes.c.facts)
    .where(changes.c.table_id == bindparam("table_id"), changes.c.number > bindparam("after"))
    .order_by(changes.c.number)
)
_UPSERT_TABLE = """
    INSERT INTO chiche_tables (id, version, is_over, touched, due) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET version = excluded.version, is_over = excluded.is_over,
    touched = excluded.touched, due = excluded.due
"""
_INSERT_CHANGE = "INSERT INTO chiche_changes (table_id, number, facts) VALUES (?, ?, ?)"


class Change(NamedTuple):
    """The facts, as JSON, that take a table to version `number`. Number 1 opens the table.

    `due` is when the table must next be loaded, even if nobody is connected.
    """

    table_id: str
    number: int
    facts: str
    is_over: bool
    due: float | None = None


def in_ascii(facts: str) -> str:
    """Return the same JSON with every character beyond ASCII escaped."""
    return _BEYOND_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], facts)


def storable(connection: Connection | Cursor, facts: str) -> str:
    """Return the JSON in a form that this database's encoding can hold."""
    return in_ascii(facts) if connection.info.get(ASCII_ONLY) else facts


def read_changes(connection: Connection, table_id: str, after: int = 0) -> list[str]:
    """Return the JSON of each change that a table has had since version `after`, in order."""
    return list(connection.scalars(_READ, {"table_id": table_id, "after": after}))


def lock_versions(connection: Connection, table_ids: list[str]) -> dict[str, int]:
    """Lock the rows of these tables until the commit, and return the version of each."""
    with cursor_in(connection) as cursor:
        return _lock_versions(cursor, table_ids)


def append_changes(connection: Connection, batch: Sequence[Change]) -> list[bool]:
    """Do what `append` does, as part of the transaction that `connection` has open."""
    with cursor_in(connection) as cursor:
        return append(cursor, batch)


def append(cursor: Cursor, batch: Sequence[Change]) -> list[bool]:
    """Store each change that directly follows its table's last, and return which ones did."""
    versions = _lock_versions(cursor, list({change.table_id for change in batch}))
    accepted, change_rows, table_rows, now = [], [], {}, wall_clock.now()
    for table_id, number, facts, is_over, due in batch:
        accepted.append(number == versions.get(table_id, 0) + 1)
        if accepted[-1]:
            versions[table_id] = number
            table_rows[table_id] = (table_id, number, is_over, now, due)
            change_rows.append((table_id, number, storable(cursor, facts)))
    cursor.execute_many(_UPSERT_TABLE, list(table_rows.values()))
    cursor.execute_many(_INSERT_CHANGE, change_rows)
    return accepted


def _lock_versions(cursor: Cursor, table_ids: list[str]) -> dict[str, int]:
    if not table_ids:
        return {}
    query = f"SELECT id, version FROM chiche_tables WHERE id IN ({','.join('?' * len(table_ids))})"
    # Rows are locked in order, so that two processes cannot deadlock. SQLite locks the whole file.
    locking = "" if cursor.is_sqlite else " ORDER BY id FOR UPDATE"
    return dict(cursor.execute(query + locking, table_ids))
