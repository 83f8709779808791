"""The backup file: gzipped JSON lines, the same for both databases.

The first line gives the format. The tables follow, one to a line, and then the rows beside them.
The last line counts both, so that a file cut short is never taken for a whole one.
"""

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import IO, Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from chiche.core.errors import ChicheError
from chiche.server.storage.schema import REVISION

# A backup's format has the number of the schema that it was made from.
FORMAT = int(REVISION)
MAX_LINE_BYTES = 256_000_000

_TABLE_START = re.compile(rb'\{"type":"table","id":"([^"]{0,40})')
_UNREADABLE = (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError)


class SavedTable(NamedTuple):
    """A table in a backup. `changes` holds JSON texts, and is empty if they could not be read."""

    id: str
    is_over: bool
    changes: list[str]
    due: float | None = None


class SavedRows(Struct, tag="rows"):
    """Rows that are restored together, such as a profile's, by the name of their SQL table."""

    id: str
    rows: dict[str, list[dict[str, Any]]]


Saved = SavedTable | SavedRows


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
    rows: int = 0


_decoder = msgspec.json.Decoder(_Table | SavedRows | _End)


def write(file: IO[bytes], entries: Iterable[Saved], version: int) -> None:
    with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6) as zipped:
        zipped.write(msgspec.json.encode(_Header(version)) + b"\n")
        counts = _End(0)
        for entry in entries:
            # A line break in JSON can only be white space, so a space can replace it.
            zipped.write(_line(entry).replace(b"\n", b" ") + b"\n")
            _count(counts, entry)
        zipped.write(msgspec.json.encode(counts) + b"\n")


def read(path: Path | IO[bytes]) -> Iterator[Saved]:
    """Yield a backup's entries. A damaged file raises its error after its readable entries."""
    try:
        with gzip.open(path, "rb") as file:
            version = _format(file)
            if version is None:
                raise ChicheError(f"{path} is not a Chiche backup.")
            if version > FORMAT:
                raise ChicheError(f"{path} was written by a later release of Chiche.")
            yield from _entries(file)
    except _UNREADABLE as error:
        raise DamagedArchive(f"{path} is damaged or cut short: {error}.") from error
    except OSError as error:
        raise ChicheError(f"Cannot read {path}: {error.strerror}.") from error


def verify(path: Path) -> int:
    """Read a file to its end, and return its number of entries."""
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


def _line(entry: Saved) -> bytes:
    if isinstance(entry, SavedRows):
        return msgspec.json.encode(entry)
    return msgspec.json.encode(_Table(entry.id, entry.is_over, list(map(Raw, entry.changes))))


def _count(counts: _End, entry: Saved) -> None:
    counts.tables += isinstance(entry, SavedTable)
    counts.rows += isinstance(entry, SavedRows)


def _entries(file: BufferedIOBase) -> Iterator[Saved]:
    counts, stated = _End(0), None
    # gzip verifies its checksum only when the file is read to the very end.
    while line := file.readline(MAX_LINE_BYTES):
        match _parse(line):
            case _End() as end:
                stated = end
            case SavedTable() | SavedRows() as entry:
                _count(counts, entry)
                yield entry
    if stated != counts:
        raise ValueError("its count of tables and profiles is missing or wrong")


def _parse(line: bytes) -> Saved | _End | None:
    try:
        entry: _Table | SavedRows | _End = _decoder.decode(line)
        if isinstance(entry, _Table):
            return SavedTable(entry.id, entry.is_over, [str(raw, "utf-8") for raw in entry.changes])
    except (ValueError, RecursionError):
        # Release 0.1 copied damaged rows as they were, so one table may run over several lines.
        start = _TABLE_START.match(line)
        return SavedTable(start[1].decode(errors="replace"), False, []) if start else None
    return entry
