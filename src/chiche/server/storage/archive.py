"""Backups: gzipped JSON lines, the same for both databases.

The first line gives the format, each next one a table, and the last their number, so that a file
cut short is never taken for a whole one.
"""

import gzip
import os
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from io import BufferedIOBase
from itertools import groupby
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct
from sqlalchemy import Connection, Engine, select

from chiche.core.errors import ChicheError
from chiche.server.storage.appending import Change, append_changes, lock_versions
from chiche.server.storage.database import plain_errors, writing
from chiche.server.storage.schema import changes, tables
from chiche.server.tables.facts import TABLE_ID, decode_facts

FORMAT = 1
MAX_LINE_BYTES = 256_000_000

Outcome = Literal["restored", "present", "different"]


class _Header(Struct):
    chiche_backup: int


class _Table(Struct, tag="table"):
    id: Annotated[str, Meta(pattern=f"^{TABLE_ID}$")]
    is_over: bool
    changes: Annotated[list[Raw], Meta(min_length=1)]


class _End(Struct, tag="end"):
    tables: int


def back_up(engine: Engine, path: Path) -> int:
    """Write every table as it was at one instant, and return their number."""
    try:
        if path.exists() and not _is_backup(path):
            raise ChicheError(f"{path} exists and is not a Chiche backup. Choose another name.")
        # The old backup stays until the new one is whole. Only its owner may read it.
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".chiche-") as folder:
            draft = Path(folder, path.name)
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6) as zipped:
                    count = _write(engine, zipped)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise ChicheError(f"Cannot write {path}: {error.strerror}.") from error
    return count


def verify(path: Path) -> None:
    for _ in _read(path):
        pass


def restore(engine: Engine, path: Path) -> Counter[Outcome]:
    """Add the tables and moves that the database lacks. Nothing in it is ever overwritten."""
    outcomes: Counter[Outcome] = Counter()
    for table in _read(path):
        # One transaction a table: a live server's moves go in between.
        with plain_errors(), writing(engine) as connection:
            outcomes[_merge(connection, table)] += 1
    return outcomes


def _write(engine: Engine, file: BufferedIOBase) -> int:
    everything = (
        select(tables.c.id, tables.c.is_over, changes.c.facts)
        .join(changes)
        .order_by(tables.c.id, changes.c.number)
        .execution_options(yield_per=200)
    )
    count = 0
    file.write(msgspec.json.encode(_Header(FORMAT)) + b"\n")
    with plain_errors(), engine.connect() as connection:
        # A single statement sees a single snapshot, in both databases.
        for (table_id, is_over), rows in groupby(connection.execute(everything), lambda r: r[:2]):
            table = _Table(table_id, is_over, [Raw(row.facts) for row in rows])
            file.write(msgspec.json.encode(table) + b"\n")
            count += 1
    file.write(msgspec.json.encode(_End(count)) + b"\n")
    return count


def _is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return path.stat().st_size == 0 or _format(file) is not None
    except IsADirectoryError:
        return False


def _format(file: BufferedIOBase) -> int | None:
    try:
        return msgspec.json.decode(file.readline(100), type=_Header).chiche_backup
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError):
        return None


def _read(path: Path) -> Iterator[_Table]:
    try:
        with gzip.open(path) as file:
            version = _format(file)
            if version is None:
                raise ChicheError(f"{path} is not a Chiche backup.")
            if version > FORMAT:
                raise ChicheError(f"{path} was written by a later release of Chiche.")
            yield from _tables(file)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise ChicheError(f"{path} is damaged or cut short: {error}.") from error
    except OSError as error:
        raise ChicheError(f"Cannot read {path}: {error.strerror}.") from error


def _tables(file: BufferedIOBase) -> Iterator[_Table]:
    decoder = msgspec.json.Decoder(_Table | _End)
    count = 0
    while isinstance(line := decoder.decode(file.readline(MAX_LINE_BYTES)), _Table):
        for facts in line.changes:
            decode_facts(bytes(facts))
        count += 1
        yield line
    # Reading to the very end is what makes gzip check its sum.
    if line.tables != count or file.read(1):
        raise ValueError("its count of tables is wrong")


def _merge(connection: Connection, table: _Table) -> Outcome:
    lock_versions(connection, [table.id])
    query = select(changes.c.facts).where(changes.c.table_id == table.id).order_by(changes.c.number)
    stored = list(connection.scalars(query))
    saved = [bytes(facts).decode() for facts in table.changes]
    if stored[: len(saved)] != saved[: len(stored)]:
        return "different"
    if len(stored) >= len(saved):
        return "present"
    whole = [Change(table.id, n, facts, table.is_over) for n, facts in enumerate(saved, 1)]
    append_changes(connection, whole[len(stored) :])
    return "restored"
