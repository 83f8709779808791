"""Backing up and restoring. Each table and profile is checked, and a damaged one left out."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import DBAPIError

from chiche.core.errors import ChicheError
from chiche.games import game_ids
from chiche.server.storage import archive, saved_rows
from chiche.server.storage.appending import Change, append_changes, in_ascii, lock_versions
from chiche.server.storage.archive import DamagedArchive, Saved, SavedRows, SavedTable
from chiche.server.storage.database import plain_errors, snapshot, writing
from chiche.server.storage.schema import changes, tables
from chiche.server.tables import deadlines
from chiche.server.tables.facts import TABLE_ID, Opened, decode_facts
from chiche.server.tables.table import Table

Outcome = Literal["restored", "present", "different", "damaged", "profiles"]


class Backup(NamedTuple):
    """`path` is not the one asked for if tables are damaged and an earlier backup is there."""

    path: Path
    saved: int
    damaged: list[str]
    profiles: int = 0


def back_up(engine: Engine, path: Path) -> Backup:
    """Write every sound table and profile as it was at one instant."""
    damaged: list[str] = []
    try:
        _refuse_to_replace_another_file(path)
        # The old backup stays until the new one has been read back whole.
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".chiche-") as folder:
            draft = Path(folder, path.name)
            with plain_errors(), snapshot(engine) as connection:
                stored = chain[Saved](_stored_tables(connection), saved_rows.stored(connection))
                archive.write(draft, _sound(stored, damaged))
            saved, profiles = _counts(draft)
            if (damaged or not saved + profiles) and _holds_tables(path):
                if not damaged:
                    advice = "Check --db, or choose another name"
                    raise ChicheError(f"The database has no tables, so {path} is kept. {advice}.")
                path = path.with_name(f"partial-{path.name}")
                _refuse_to_replace_another_file(path)
            if saved + profiles or not _holds_tables(path):
                draft.replace(path)
    except OSError as error:
        raise ChicheError(f"Cannot write {path}: {error.strerror}.") from error
    return Backup(path, saved, damaged, profiles)


def restore(engine: Engine, path: Path) -> dict[Outcome, list[str]]:
    """Add the tables, moves and profiles that the database lacks. Nothing in it is overwritten.

    This stops quietly where the file is damaged, so `archive.verify` it first.
    """
    ids: dict[Outcome, list[str]] = defaultdict(list)
    with suppress(DamagedArchive):
        for entry in _sound(archive.read(path), ids["damaged"]):
            # One transaction each: a live server's moves go in between.
            with plain_errors(), writing(engine) as connection:
                if isinstance(entry, SavedTable):
                    ids[_merge(connection, entry)].append(entry.id)
                elif saved_rows.restore(connection, entry):
                    ids["profiles"].append(entry.id)
    return ids


def _counts(path: Path) -> tuple[int, int]:
    """Of tables and of profiles."""
    table_count = profile_count = 0
    for entry in archive.read(path):
        table_count += isinstance(entry, SavedTable)
        profile_count += isinstance(entry, SavedRows) and saved_rows.is_profile(entry)
    return table_count, profile_count


def _refuse_to_replace_another_file(path: Path) -> None:
    is_free = not path.exists() or (path.is_file() and path.stat().st_size == 0)
    if not is_free and not archive.is_archive(path):
        raise ChicheError(f"{path} exists and is not a Chiche backup. Choose another name.")


def _holds_tables(path: Path) -> bool:
    """A backup that cannot be read here may hold some."""
    try:
        return archive.is_archive(path) and next(archive.read(path), None) is not None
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


def _sound(saved: Iterable[Saved], damaged: list[str]) -> Iterator[Saved]:
    """The ids of the others are added to `damaged`."""
    installed = set(game_ids())
    for entry in saved:
        if isinstance(entry, SavedTable) and (table := _played_through(entry, installed)):
            yield table
        elif isinstance(entry, SavedRows) and saved_rows.is_sound(entry):
            yield entry
        else:
            damaged.append(entry.id)


def _played_through(table: SavedTable, installed: set[str]) -> SavedTable | None:
    """With the time at which it is due. None if it is damaged."""
    try:
        facts = list(map(decode_facts, table.changes))
        setup = facts[0][0]
        if not isinstance(setup, Opened) or not re.fullmatch(TABLE_ID, table.id):
            return None
        # A plug-in may be installed only where the server runs, which must then look at it.
        if setup.game not in installed:
            return table._replace(due=0 if setup.clock_days and not table.is_over else None)
        return table._replace(due=deadlines.due(Table.load(table.id, facts)))
    except Exception:
        # A damaged fact can trip the rules in any way.
        return None


def _merge(connection: Connection, table: SavedTable) -> Outcome:
    lock_versions(connection, [table.id])
    query = select(changes.c.facts).where(changes.c.table_id == table.id).order_by(changes.c.number)
    stored = list(connection.scalars(query))
    pairs = zip(stored, table.changes, strict=False)
    if any(not isinstance(old, str) or in_ascii(old) != in_ascii(new) for old, new in pairs):
        return "different"
    if len(stored) >= len(table.changes):
        return "present"
    numbered = enumerate(table.changes, 1)
    whole = [Change(table.id, n, facts, table.is_over, table.due) for n, facts in numbered]
    return "restored" if all(append_changes(connection, whole[len(stored) :])) else "different"
