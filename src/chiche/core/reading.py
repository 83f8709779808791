"""Reading the files that people write, as their editors really save them."""

import codecs
import json
from pathlib import Path
from typing import Any, NoReturn

from chiche.core.errors import ChicheError, quoted

MAX_FILE_BYTES = 16_000_000
MAX_NESTING = 16


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ChicheError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > limit:
        raise ChicheError(f"{path} is larger than the limit of {limit:,} bytes.")
    return data


def decode(data: bytes) -> str:
    """Text saved as UTF-8, UTF-16 or Windows-1252, with any line ends."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_utf16 else ("utf-8-sig", "cp1252"):
        try:
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise ChicheError("This is not a text file. Save it as UTF-8.")


def read_json(path: Path) -> Any:
    return parse_json(read_bytes(path))


def parse_json(data: bytes) -> Any:
    if len(data) > MAX_FILE_BYTES:
        raise ChicheError(f"The file is larger than the limit of {MAX_FILE_BYTES:,} bytes.")
    text = decode(data)
    if not text.strip():
        raise ChicheError("The file is empty.")
    try:
        value = json.loads(text, parse_constant=_refuse_constant, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ChicheError(f"This is not valid JSON: {error.msg} at {where}.") from error
    except RecursionError:
        _refuse_nesting()
    except ValueError as error:
        raise ChicheError("A number has too many digits.") from error
    check_nesting(value)
    return value


def check_nesting(value: object) -> None:
    level = [value]
    for _ in range(MAX_NESTING + 1):
        level = [
            item
            for parent in level
            if isinstance(parent, dict | list)
            for item in (parent.values() if isinstance(parent, dict) else parent)
        ]
    if level:
        _refuse_nesting()


def _refuse_nesting() -> NoReturn:
    raise ChicheError(f"Lists and tables are nested deeper than the limit of {MAX_NESTING}.")


def _refuse_constant(name: str) -> NoReturn:
    raise ChicheError(f"This is not valid JSON: {name} is not a number.")


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ChicheError(f"The key {quoted(key)} is written twice.")
        table[key] = value
    return table
