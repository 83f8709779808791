"""The backup file: gzipped JSON lines, the same for both databases.

The first line gives the format, each next one a table, and the last their number, so that a file
cut short is never taken for a whole one.
"""

import gzip
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from chiche.core.errors import ChicheError

FORMAT = 1
MAX_LINE_BYTES = 256_000_000

_TABLE_START = re.compile(rb'\{"type":"table","id":"([^"]{0,40})')
_UNREADABLE = (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError)


class SavedTable(NamedTuple):
    """`changes` are JSON texts, and there are none if they could not be read."""

    id: str
    is_over: bool
    changes: list[str]


class DamagedArchive(ChicheError):
    """The file itself is cut short or altered, and not just a table in it."""


class _Header(Struct):
    chiche_backup: int


class _Table(Struct, tag="table"):
    id: str
    is_over: bool
    changes: list[Raw]


class _End(Struct, tag="end"):
    tables: int


_decoder = msgspec.json.Decoder(_Table | _End)


def write(path: Path, tables: Iterable[SavedTable]) -> None:
    """Only its owner may read it, as it holds the seeds of games in play."""
    path.touch(mode=0o600)
    with path.open("wb") as file:
        with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6) as zipped:
            zipped.write(msgspec.json.encode(_Header(FORMAT)) + b"\n")
            count = 0
            for table_id, is_over, changes in tables:
                line = msgspec.json.encode(_Table(table_id, is_over, list(map(Raw, changes))))
                # In JSON, a line break can only be spacing.
                zipped.write(line.replace(b"\n", b" ") + b"\n")
                count += 1
            zipped.write(msgspec.json.encode(_End(count)) + b"\n")
        file.flush()
        os.fsync(file.fileno())


def read(path: Path) -> Iterator[SavedTable]:
    """If the file is damaged, the tables before the damage come first, and then the error."""
    try:
        with gzip.open(path) as file:
            version = _format(file)
            if version is None:
                raise ChicheError(f"{path} is not a Chiche backup.")
            if version > FORMAT:
                raise ChicheError(f"{path} was written by a later release of Chiche.")
            yield from _tables(file)
    except _UNREADABLE as error:
        raise DamagedArchive(f"{path} is damaged or cut short: {error}.") from error
    except OSError as error:
        raise ChicheError(f"Cannot read {path}: {error.strerror}.") from error


def verify(path: Path) -> int:
    """Read a file to its end, and return its number of tables."""
    return sum(1 for _ in read(path))


def is_archive(path: Path) -> bool:
    if not path.is_file():
        return False
    with gzip.open(path) as file:
        return _format(file) is not None


def _format(file: BufferedIOBase) -> int | None:
    try:
        return msgspec.json.decode(file.readline(100), type=_Header).chiche_backup
    except _UNREADABLE:
        return None


def _tables(file: BufferedIOBase) -> Iterator[SavedTable]:
    count, stated = 0, None
    # Reading to the very end is what makes gzip check its sum.
    while line := file.readline(MAX_LINE_BYTES):
        match _parse(line):
            case _End() as end:
                stated = end.tables
            case SavedTable() as table:
                count += 1
                yield table
    if stated != count:
        raise ValueError("its count of tables is missing or wrong")


def _parse(line: bytes) -> SavedTable | _End | None:
    try:
        entry = _decoder.decode(line)
        if isinstance(entry, _Table):
            return SavedTable(entry.id, entry.is_over, [str(raw, "utf-8") for raw in entry.changes])
    except (ValueError, RecursionError):
        # Release 0.1 copied damaged rows as they were, so one table may run over several lines.
        start = _TABLE_START.match(line)
        return SavedTable(start[1].decode(errors="replace"), False, []) if start else None
    return entry if isinstance(entry, _End) else None
