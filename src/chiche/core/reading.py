"""Reading the files that people write, as their editors really save them."""

import codecs
import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NoReturn

from chiche.core.errors import advice, problem, quoted
from chiche.core.syntax_errors import syntax_error
from chiche.core.typos import refuse_decimal_commas, typo_at

MAX_FILE_BYTES = 16_000_000
MAX_NESTING = 16
MAX_KEYS = 5000
# Twice what the densest record of that size has. An empty list takes 20 times its size in memory.
MAX_LISTS = 1_000_000
_NESTING = (dict, list)
# JSON can spell half of a character, which no UTF-8 output could then write.
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise problem("unreadable", path=str(path), cause=error.strerror) from error
    if len(data) > limit:
        raise problem("too_large", limit=limit)
    return data


def decode(data: bytes) -> str:
    """Text saved as UTF-8, UTF-16 or Windows-1252, with any line ends."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_utf16 else ("utf-8-sig", "cp1252"):
        try:
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise problem("not_text")


def read_json(path: Path) -> Any:
    return parse_json(read_bytes(path))


def parse_json(data: bytes) -> Any:
    if len(data) > MAX_FILE_BYTES:
        raise problem("too_large", limit=MAX_FILE_BYTES)
    text = decode(data)
    if not text.strip():
        raise problem("empty")
    if text.count("[") + text.count("{") > MAX_LISTS:
        raise problem("many_lists", limit=MAX_LISTS)
    try:
        value = json.loads(text, parse_constant=_refuse_constant, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        plain = syntax_error("not_json", error.msg, text, error.pos)
        raise typo_at(text, error.pos) or plain from error
    except RecursionError:
        _refuse_nesting()
    except ValueError as error:
        raise problem("long_number") from error
    check_nesting(value)
    refuse_decimal_commas(text)
    if _SURROGATE_ESCAPE.search(text) and _SURROGATE.search(json.dumps(value, ensure_ascii=False)):
        raise problem("not_text")
    return value


def check_nesting(value: object) -> None:
    level = [value] if isinstance(value, _NESTING) else []
    for _ in range(MAX_NESTING):
        level = [
            item
            for parent in level
            for item in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(item, _NESTING)
        ]
    if any(level):
        _refuse_nesting()


def tidy(word: object) -> object:
    """A name without the capitals and spaces that its writer may have added."""
    return word.strip().lower() if isinstance(word, str) else word


def table_of(value: object, known: Collection[str], what: str) -> dict[str, Any]:
    """A table whose keys, once tidied, are all among `known`. `what` is its name in errors."""
    if not isinstance(value, Mapping):
        raise problem("not_table", what=what)
    table = _unique_keys([(str(tidy(key)), item) for key, item in value.items()])
    for key in table:
        if key not in known:
            raise problem("unknown_key", key=quoted(key), what=what, advice=advice(key, known))
    return table


def whole_number(value: object) -> int | None:
    """12 for 12, 12.0 and "12", and None for anything that is no whole number."""
    if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,60}\s*", value):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def _refuse_nesting() -> NoReturn:
    raise problem("too_deep", limit=MAX_NESTING)


def _refuse_constant(name: str) -> NoReturn:
    raise problem("not_finite", value=name)


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > MAX_KEYS:
        raise problem("many_keys", limit=MAX_KEYS)
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise problem("key_twice", key=quoted(key))
        table[key] = value
    return table
