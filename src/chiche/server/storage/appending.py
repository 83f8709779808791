"""Adding a batch of changes in three statements, unless it is very large.

A driver lets go of the interpreter for each row that it writes or reads, and on a busy server must
then wait to get it back. So the rows of a batch travel together, both ways.
"""

import json
import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, Text, bindparam, cast, func, select

from chiche.server import wall_clock
from chiche.server.storage.schema import tables

# SQLite before 3.32 takes 999 parameters in a statement.
ROWS_AT_ONCE = 190
# The key, in a connection's `info`, which says that its database is not in UTF-8.
ASCII_ONLY = "ascii_only"

_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]+")

# Locking in one order keeps two processes from waiting for each other.
_LOCKED = (
    select(tables.c.id, tables.c.version)
    .where(tables.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(tables.c.id)
    .with_for_update()
    .subquery()
)
_LOCK = select(func.aggregate_strings(_LOCKED.c.id + ":" + cast(_LOCKED.c.version, Text), " "))
_ADVANCE = """
    INSERT INTO chiche_tables (id, version, is_over, touched, due) VALUES {}
    ON CONFLICT (id) DO UPDATE SET version = excluded.version, is_over = excluded.is_over,
    touched = excluded.touched, due = excluded.due
"""
_APPEND = "INSERT INTO chiche_changes (table_id, number, facts) VALUES {}"


class Change(NamedTuple):
    """What takes a table to version `number`. Number 1 opens it.

    `due` is when the table must be looked at even if nobody is connected.
    """

    table_id: str
    number: int
    facts: str
    is_over: bool
    due: float | None = None


def in_ascii(facts: str) -> str:
    """The same JSON, with escapes for the characters that some encodings lack."""
    return _BEYOND_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], facts)


def storable(connection: Connection, facts: str) -> str:
    return in_ascii(facts) if connection.info.get(ASCII_ONLY) else facts


def lock_versions(connection: Connection, table_ids: list[str]) -> dict[str, int]:
    listing = connection.scalar(_LOCK, {"ids": table_ids}) or ""
    pairs = (entry.split(":") for entry in listing.split())
    return {table_id: int(version) for table_id, version in pairs}


def append_changes(connection: Connection, batch: Sequence[Change]) -> list[bool]:
    """The rows of the tables stay locked until the commit, so a table cannot fork."""
    versions = lock_versions(connection, list({change.table_id for change in batch}))
    accepted, rows, latest, now = [], [], {}, wall_clock.now()
    for table_id, number, facts, is_over, due in batch:
        accepted.append(number == versions.get(table_id, 0) + 1)
        if accepted[-1]:
            versions[table_id] = number
            latest[table_id] = (table_id, number, is_over, now, due)
            rows.append((table_id, number, storable(connection, facts)))
    _insert(connection, _ADVANCE, list(latest.values()))
    _insert(connection, _APPEND, rows)
    return accepted


def _insert(connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> None:
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        marks = ",".join([f"({','.join([mark] * len(some[0]))})"] * len(some))
        connection.exec_driver_sql(statement.format(marks), tuple(chain.from_iterable(some)))
