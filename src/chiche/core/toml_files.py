"""Reading the TOML that people write: its limits, and the line of a mistake."""

import re
import tomllib
from collections.abc import Callable
from typing import Any, TypeVar

from chiche.core.decimal_commas import refuse_decimal_commas
from chiche.core.errors import WordedError, problem
from chiche.core.options import OptionError
from chiche.core.reading import MAX_KEYS, MAX_NESTING, check_nesting, decode, syntax_error
from chiche.core.words import say

T = TypeVar("T")

MAX_TOML_BYTES = 200_000
MAX_VALUES = 20_000
MAX_DIGITS = 100

# Every closing quote is optional, so that an unclosed string cannot make the search backtrack.
_STRING_OR_COMMENT = re.compile(
    r'''
      """ (?: [^"\\] | \\[\s\S] | "(?!"") )* "{0,5}
    | '{3} (?: [^'] | '(?!'{2}) )* '{0,5}
    | " (?: [^"\\\n] | \\. )* "?
    | ' [^'\n]* '?
    | \# .*
    ''',
    re.VERBOSE,
)
_QUOTED_WORD = re.compile(r"""["'][A-Za-z_ -]*["']""")
_BETWEEN_KEYS = re.compile(r"[=,\[\]{}\n]")
_HEADER = re.compile(r"^[ \t]*\[[^,\n]*$", re.MULTILINE)
_LONG_NUMBER = re.compile(rf"\b[0-9]\w{{{MAX_DIGITS}}}")
_PLACE = re.compile(r"line (\d+), column (\d+)")
_MAX_KEY_LENGTH = 100


def parse_toml(data: bytes, read: Callable[[dict[str, Any]], T]) -> T:
    """Parse a TOML file, and return the result of calling `read` with its table.

    If `read` raises an OptionError, the line of the key that it names is added to the message.
    """
    if len(data) > MAX_TOML_BYTES:
        raise problem("too_large", limit=MAX_TOML_BYTES)
    text = decode(data)
    try:
        return read(load_toml(text))
    except OptionError as error:
        line = _line_of(error, text)
        message = say("error.on_line", line=line, cause=error.message) if line else error.message
        raise WordedError(message, error.words) from error


def load_toml(text: str) -> dict[str, Any]:
    """Return the table in a TOML text. Raises WordedError if it is invalid or past a limit."""
    if not text.strip():
        raise problem("empty")
    code = _without_strings(text)
    _check_limits(code)
    refuse_decimal_commas(code)
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(error, text) from error
    except RecursionError as error:
        raise problem("too_deep", limit=MAX_NESTING) from error
    check_nesting(table)
    return table


def _without_strings(text: str) -> str:
    """Return the same lines without comments, and with strings emptied unless they may be keys."""

    def emptied(found: re.Match[str]) -> str:
        if _QUOTED_WORD.fullmatch(found[0]):
            return found[0]
        return "" if found[0][0] == "#" else '""' + "\n" * found[0].count("\n")

    return _STRING_OR_COMMENT.sub(emptied, text)


def _check_limits(code: str) -> None:
    """Check the limits before parsing, as tomllib's cost is quadratic in a dotted key's length."""
    dots = [part.count(".") for part in _BETWEEN_KEYS.split(code)]
    if max(dots) > MAX_NESTING:
        raise problem("too_deep", limit=MAX_NESTING)
    # A single dot may be a decimal point, so it does not count as a key.
    dotted = sum(count for count in dots if count > 1)
    if code.count("=") + len(_HEADER.findall(code)) + dotted > MAX_KEYS:
        raise problem("many_keys", limit=MAX_KEYS)
    if code.count(",") > MAX_VALUES:
        raise problem("many_values", limit=MAX_VALUES)
    if _LONG_NUMBER.search(code):
        raise problem("long_number")


def _syntax_error(error: tomllib.TOMLDecodeError, text: str) -> WordedError:
    # Before Python 3.14 the place is only in the message, which ends with "(at line 2, column 5)"
    # or "(at end of document)".
    cause, _, where = str(error).rpartition(" (at ")
    lines = text.rstrip().split("\n")
    place = _PLACE.match(where)
    line, column = map(int, place.groups()) if place else (len(lines), len(lines[-1]) + 1)
    return syntax_error("TOML", cause, text, line, column)


def _line_of(error: OptionError, text: str) -> int | None:
    """Return the line of the value that the error quotes, or else the line of the error's key."""
    if not 0 < len(name := error.name.strip()) <= _MAX_KEY_LENGTH:
        return None
    lines = [line.partition("#")[0] for line in text.split("\n")]
    spelling = re.escape(name).replace("_", "[-_]")
    key = re.compile(rf"""(?<![\w-]){spelling}["'\s]*[=\].]""", re.IGNORECASE)
    start = next((at for at, line in enumerate(lines) if key.search(line)), None)
    if start is None:
        return None
    cause = error.message.data.get("cause")
    value = str(cause.data.get("value", "")).strip("'") if cause else ""
    pattern = re.compile(rf"(?<![\w:]){re.escape(value)}(?![\w:])")
    found = (at for at in range(start, len(lines)) if value and pattern.search(lines[at]))
    return next(found, start) + 1
