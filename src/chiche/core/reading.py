"""Reading the files that people write: bytes to text, text to JSON, and the limits on both."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any, NoReturn

import webencodings

from chiche.core.decimal_commas import refuse_decimal_commas
from chiche.core.errors import WordedError, problem, quoted
from chiche.core.words import say

MAX_FILE_BYTES = 16_000_000
MAX_NESTING = 16
MAX_KEYS = 5000
# An empty list takes 20 times its size in memory, so the number of lists has a limit of its own.
# This is twice as many as the densest real record of MAX_FILE_BYTES has.
MAX_LISTS = 1_000_000
_CONTAINERS = (dict, list)
# JSON can escape half of a surrogate pair, which cannot be written out as UTF-8 afterwards.
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")
# How many characters a syntax error quotes on each side of its place.
_CONTEXT = 40


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """Return a file's contents. Raises WordedError if it is unreadable or over `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise problem("unreadable", path=str(path), cause=error.strerror) from error
    if len(data) > limit:
        raise problem("too_large", limit=limit)
    return data


def decode(data: bytes) -> str:
    """Return the text of UTF-8, or of UTF-16 with a byte order mark, with "\\n" for line ends.

    Any other encoding is refused, because a wrong guess would silently change the letters.
    """
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        raise problem("not_text") from error
    # UTF-16 without a byte order mark can be valid UTF-8, with every other character null.
    if "\0" in text:
        raise problem("not_text")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_json(path: Path) -> Any:
    return parse_json(read_bytes(path))


def parse_json(data: bytes) -> Any:
    """Return the value in a JSON file. Raises WordedError if it is invalid or past a limit."""
    if len(data) > MAX_FILE_BYTES:
        raise problem("too_large", limit=MAX_FILE_BYTES)
    text = decode(data)
    if not text.strip():
        raise problem("empty")
    if text.count("[") + text.count("{") > MAX_LISTS:
        raise problem("many_lists", limit=MAX_LISTS)
    refuse_decimal_commas(text)
    try:
        value = json.loads(text, parse_constant=_refuse_constant, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        raise syntax_error("JSON", error.msg, text, error.lineno, error.colno) from error
    except RecursionError:
        _refuse_nesting()
    except ValueError as error:
        raise problem("long_number") from error
    check_nesting(value)
    if _SURROGATE_ESCAPE.search(text) and _SURROGATE.search(json.dumps(value, ensure_ascii=False)):
        raise problem("not_text")
    return value


def syntax_error(syntax: str, cause: str, text: str, line: int, column: int) -> WordedError:
    """Return an error with a parser's message, and the line with ► at the place of the mistake.

    `line` and `column` count from 1. The last non-ASCII sign up to that place is named, because a
    curly quote or a no-break space looks just like the plain one.
    """
    written = text.split("\n", line)[line - 1]
    before, after = written[: column - 1].lstrip(), written[column - 1 :]
    excerpt = "".join(
        char if char.isprintable() else "□"
        for char in f"{before[-_CONTEXT:]}►{after[:_CONTEXT]}".replace("\t", " ")
    )
    message = say(
        "error.syntax",
        syntax=syntax,
        cause=cause[:100].removesuffix(" at"),
        line=line,
        column=column,
        excerpt="…" * (len(before) > _CONTEXT) + excerpt + "…" * (len(after) > _CONTEXT),
    )
    nearby = written[max(0, column - 1 - _CONTEXT) : column]
    if signs := [char for char in nearby if not (char.isascii() or char.isalpha())]:
        name = f"U+{ord(signs[-1]):04X} {unicodedata.name(signs[-1], '')}".strip()
        return problem("special_character", error=message, name=name)
    return WordedError(message)


def check_nesting(value: object) -> None:
    """Raise WordedError if lists and tables are nested more than MAX_NESTING deep."""
    level = [value] if isinstance(value, _CONTAINERS) else []
    for _ in range(MAX_NESTING):
        level = [
            item
            for parent in level
            for item in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(item, _CONTAINERS)
        ]
    if any(level):
        _refuse_nesting()


def tidy(word: object) -> object:
    """Return a string in lower case without surrounding spaces, and any other value unchanged."""
    return word.strip().lower() if isinstance(word, str) else word


def whole_number(value: object) -> int | None:
    """Return 12 for 12, 12.0 and "12", and None for anything that is not a whole number."""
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
