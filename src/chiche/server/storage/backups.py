"""Backing up and restoring. Each table is played through first, and a damaged one is left out."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import DBAPIError

from chiche.core.errors import ChicheError
from chiche.games import game_ids
from chiche.server.storage import archive
from chiche.server.storage.appending import Change, append_changes, in_ascii, lock_versions
from chiche.server.storage.archive import DamagedArchive, SavedTable
from chiche.server.storage.database import plain_errors, snapshot, writing
from chiche.server.storage.schema import changes, tables
from chiche.server.tables.facts import TABLE_ID, Opened, decode_facts
from chiche.server.tables.table import Table

Outcome = Literal["restored", "present", "different", "damaged"]


class Backup(NamedTuple):
    """`path` is not the one asked for if tables are damaged and an earlier backup is there."""

    path: Path
    saved: int
    damaged: list[str]


def back_up(engine: Engine, path: Path) -> Backup:
    """Write every sound table as it was at one instant."""
    damaged: list[str] = []
    try:
        _refuse_to_replace_another_file(path)
        # The old backup stays until the new one has been read back whole.
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".chiche-") as folder:
            draft = Path(folder, path.name)
            with plain_errors(), snapshot(engine) as connection:
                archive.write(draft, _sound(_stored_tables(connection), damaged))
            saved = archive.verify(draft)
            if (damaged or not saved) and _holds_tables(path):
                if not damaged:
                    advice = "Check --db, or choose another name"
                    raise ChicheError(f"The database has no tables, so {path} is kept. {advice}.")
                path = path.with_name(f"partial-{path.name}")
                _refuse_to_replace_another_file(path)
            if saved or not _holds_tables(path):
                draft.replace(path)
    except OSError as error:
        raise ChicheError(f"Cannot write {path}: {error.strerror}.") from error
    return Backup(path, saved, damaged)


def restore(engine: Engine, path: Path) -> dict[Outcome, list[str]]:
    """Add the tables and moves that the database lacks. Nothing in it is ever overwritten.

    This stops quietly where the file is damaged, so `archive.verify` it first.
    """
    ids: dict[Outcome, list[str]] = defaultdict(list)
    with suppress(DamagedArchive):
        for table in _sound(archive.read(path), ids["damaged"]):
            # One transaction a table: a live server's moves go in between.
            with plain_errors(), writing(engine) as connection:
                ids[_merge(connection, table)].append(table.id)
    return ids


def _refuse_to_replace_another_file(path: Path) -> None:
    is_free = not path.exists() or (path.is_file() and path.stat().st_size == 0)
    if not is_free and not archive.is_archive(path):
        raise ChicheError(f"{path} exists and is not a Chiche backup. Choose another name.")


def _holds_tables(path: Path) -> bool:
    """A backup that cannot be read here may hold some."""
    try:
        return archive.is_archive(path) and any(archive.read(path))
    except ChicheError:
        return True


def _stored_tables(connection: Connection) -> Iterator[SavedTable]:
    listed = select(tables.c.id, tables.c.is_over, tables.c.version).order_by(tables.c.id)
    known = connection.execute(listed).all()
    for table_id, is_over, version in known:
        stored = _stored_changes(connection, table_id)
        is_whole = len(stored) == version and list(stored) == list(range(1, version + 1))
        yield SavedTable(str(table_id), is_over, list(stored.values()) if is_whole else [])
    with suppress(DBAPIError):
        owners = set(connection.scalars(select(changes.c.table_id).distinct()))
        for orphan in owners.difference(row.id for row in known):
            yield SavedTable(str(orphan), False, [])


def _stored_changes(connection: Connection, table_id: str) -> dict[int, str]:
    """By their numbers. There are none if the database cannot read its own pages."""
    query = select(changes.c.number, changes.c.facts).where(changes.c.table_id == table_id)
    try:
        with connection.begin_nested():
            return dict(connection.execute(query.order_by(changes.c.number)).all())
    except DBAPIError as error:
        if error.connection_invalidated:
            raise
        return {}


def _sound(saved: Iterable[SavedTable], damaged: list[str]) -> Iterator[SavedTable]:
    """The ids of the others are added to `damaged`."""
    installed = set(game_ids())
    for table in saved:
        if _is_sound(table, installed):
            yield table
        else:
            damaged.append(table.id)


def _is_sound(table: SavedTable, installed: set[str]) -> bool:
    try:
        facts = list(map(decode_facts, table.changes))
        setup = facts[0][0]
        if not isinstance(setup, Opened) or not re.fullmatch(TABLE_ID, table.id):
            return False
        # A plug-in may be installed only where the server runs.
        if setup.game in installed:
            Table.load(table.id, facts)
    except Exception:
        # A damaged fact can trip the rules in any way.
        return False
    return True


def _merge(connection: Connection, table: SavedTable) -> Outcome:
    lock_versions(connection, [table.id])
    query = select(changes.c.facts).where(changes.c.table_id == table.id).order_by(changes.c.number)
    stored = list(connection.scalars(query))
    pairs = zip(stored, table.changes, strict=False)
    if any(not isinstance(old, str) or in_ascii(old) != in_ascii(new) for old, new in pairs):
        return "different"
    if len(stored) >= len(table.changes):
        return "present"
    whole = [Change(table.id, n, facts, table.is_over) for n, facts in enumerate(table.changes, 1)]
    return "restored" if all(append_changes(connection, whole[len(stored) :])) else "different"
