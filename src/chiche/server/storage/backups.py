"""Backing up and restoring. Each table and profile is checked, and left out if it is damaged."""

import os
import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import IO, Literal, NamedTuple

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import DBAPIError

from chiche.core.errors import ChicheError
from chiche.games import game_ids
from chiche.server.storage import archive, erasing, history, saved_rows
from chiche.server.storage.appending import (
    Change,
    append_changes,
    in_ascii,
    lock_versions,
    read_changes,
)
from chiche.server.storage.archive import DamagedArchive, Saved, SavedRows, SavedTable
from chiche.server.storage.database import plain_errors, revision_of, snapshot, writing
from chiche.server.storage.schema import changes, tables
from chiche.server.storage.stored_rows import stored_rows
from chiche.server.tables import deadlines
from chiche.server.tables.facts import TABLE_ID, Opened, decode_facts
from chiche.server.tables.table import Table

Outcome = Literal["restored", "present", "different", "erased", "damaged", "profiles"]


class Backup(NamedTuple):
    """What `back_up` wrote. `path` differs if a partial backup would replace an earlier one."""

    path: Path
    saved: int
    damaged: list[str]
    profiles: int = 0


def back_up(engine: Engine, path: Path) -> Backup:
    """Write every sound table and profile as it was at one instant.

    The backup has the format of the release that wrote the database, which can restore it too.
    """
    damaged: list[str] = []
    try:
        _refuse_to_replace_another_file(path)
        # The earlier backup stays until the new one has been read back whole. The draft is a file
        # without a name, so the system removes it even if this process is killed.
        with tempfile.TemporaryFile(dir=path.parent) as draft:
            with plain_errors(), snapshot(engine) as connection:
                revision = str(revision_of(connection))
                stored = chain[Saved](_stored_tables(connection), stored_rows(connection, revision))
                archive.write(draft, _sound(stored, damaged), version=int(revision))
            draft.seek(0)
            saved, profiles = _counts(draft)
            if (damaged or not saved + profiles) and _holds_tables(path):
                if not damaged:
                    advice = "Check --db, or choose another name"
                    raise ChicheError(f"The database has no tables, so {path} is kept. {advice}.")
                path = path.with_name(f"partial-{path.name}")
                _refuse_to_replace_another_file(path)
            if saved + profiles or not _holds_tables(path):
                _put_in_place(draft, path)
    except OSError as error:
        raise ChicheError(f"Cannot write {path}: {error.strerror}.") from error
    return Backup(path, saved, damaged, profiles)


def restore(engine: Engine, path: Path) -> dict[Outcome, list[str]]:
    """Add the tables, moves and profiles that the database lacks. Nothing is overwritten.

    Restoring stops without an error where the file is damaged, so call `archive.verify` first.
    """
    ids: dict[Outcome, list[str]] = defaultdict(list)
    of_format_2: list[SavedRows] = []

    def restore_rows(saved: SavedRows) -> None:
        with plain_errors(), writing(engine) as connection:
            if saved_rows.restore(connection, saved, ids["restored"]):
                ids["profiles"].append(saved.id)

    with suppress(DamagedArchive):
        for entry in _sound(archive.read(path), ids["damaged"]):
            # Each entry has its own transaction, so that a live server's moves can go in between.
            if isinstance(entry, SavedTable):
                with plain_errors(), writing(engine) as connection:
                    ids[_merge(connection, entry)].append(entry.id)
            elif saved_rows.is_of_format_2(entry):
                of_format_2.append(entry)
            else:
                restore_rows(entry)
    with plain_errors(), snapshot(engine) as connection:
        upgraded = saved_rows.upgraded(connection, of_format_2)
    for saved in upgraded:
        restore_rows(saved)
    with plain_errors(), writing(engine) as connection:
        saved_rows.repeat_removals(connection)
    history.note_missing_results(engine)
    return ids


def _put_in_place(draft: IO[bytes], path: Path) -> None:
    """Copy the draft beside `path` and rename it, so that `path` is never half written."""
    copy = path.with_name(f"{path.name}.unfinished")
    copy.unlink(missing_ok=True)
    # Only its owner may read a backup, as it holds the seeds of games in play.
    copy.touch(mode=0o600, exist_ok=False)
    try:
        with copy.open("wb") as file:
            draft.seek(0)
            shutil.copyfileobj(draft, file)
            file.flush()
            os.fsync(file.fileno())
        copy.replace(path)
    finally:
        copy.unlink(missing_ok=True)


def _counts(draft: IO[bytes]) -> tuple[int, int]:
    """Return the numbers of tables and of profiles in a backup."""
    table_count = profile_count = 0
    for entry in archive.read(draft):
        table_count += isinstance(entry, SavedTable)
        profile_count += isinstance(entry, SavedRows) and saved_rows.is_profile(entry)
    return table_count, profile_count


def _refuse_to_replace_another_file(path: Path) -> None:
    is_free = not path.exists() or (path.is_file() and path.stat().st_size == 0)
    if not is_free and not archive.is_archive(path):
        raise ChicheError(f"{path} exists and is not a Chiche backup. Choose another name.")


def _holds_tables(path: Path) -> bool:
    """Return whether `path` is a backup with something in it. An unreadable one may be."""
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
    """Return a table's changes by their numbers, or none if their database pages are damaged."""
    query = select(changes.c.number, changes.c.facts).where(changes.c.table_id == table_id)
    try:
        with connection.begin_nested():
            return dict(connection.execute(query.order_by(changes.c.number)).all())
    except DBAPIError as error:
        if error.connection_invalidated:
            raise
        return {}


def _sound(saved: Iterable[Saved], damaged: list[str]) -> Iterator[Saved]:
    """Yield the entries that are sound, and add the ids of the others to `damaged`."""
    installed = set(game_ids())
    for entry in saved:
        if isinstance(entry, SavedTable) and (table := _replayed(entry, installed)):
            yield table
        elif isinstance(entry, SavedRows) and saved_rows.is_sound(entry):
            yield entry
        else:
            damaged.append(entry.id)


def _replayed(table: SavedTable, installed: set[str]) -> SavedTable | None:
    """Replay a table, and return it with the time at which it is due, or None if it is damaged."""
    try:
        facts = list(map(decode_facts, table.changes))
        setup = facts[0][0]
        if not isinstance(setup, Opened) or not re.fullmatch(TABLE_ID, table.id):
            return None
        # The game's plug-in may be installed only on the server. A `due` of 0 makes the server load
        # the table and work out its deadline.
        if setup.game not in installed:
            return table._replace(due=0 if setup.clock_days and not table.is_over else None)
        return table._replace(due=deadlines.due(Table.load(table.id, facts)))
    except Exception:
        # A damaged fact can make the rules raise any exception.
        return None


def _merge(connection: Connection, table: SavedTable) -> Outcome:
    lock_versions(connection, [table.id])
    if len(table.changes) < erasing.erased_at(connection, table.id):
        return "erased"
    stored = read_changes(connection, table.id)
    pairs = zip(stored, table.changes, strict=False)
    if any(not isinstance(old, str) or in_ascii(old) != in_ascii(new) for old, new in pairs):
        return "different"
    if len(stored) >= len(table.changes):
        return "present"
    numbered = enumerate(table.changes, 1)
    whole = [Change(table.id, n, facts, table.is_over, table.due) for n, facts in numbered]
    return "restored" if all(append_changes(connection, whole[len(stored) :])) else "different"
