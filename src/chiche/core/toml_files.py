"""Reading the TOML that people write: its limits, its repairs, and the line of a mistake."""

import re
import tomllib
from collections.abc import Callable
from typing import Any, TypeVar

from chiche.core.errors import WordedError, problem
from chiche.core.options import OptionError
from chiche.core.reading import MAX_KEYS, MAX_NESTING, check_nesting, decode
from chiche.core.syntax_errors import syntax_error
from chiche.core.typos import on_line, refuse_decimal_commas, typo_at

T = TypeVar("T")

MAX_TOML_BYTES = 200_000
MAX_VALUES = 20_000
MAX_DIGITS = 100

# Every closing quote is optional, so that nothing is ever scanned twice.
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
_BOOLEAN = re.compile(r"(?<==)[ \t]*(true|false)\b", re.IGNORECASE)
_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")
_LONGEST_QUOTED = 100


def parse_toml(data: bytes, read: Callable[[dict[str, Any]], T]) -> T:
    """What `read` makes of a file's table. An OptionError from it is told with its key's line."""
    if len(data) > MAX_TOML_BYTES:
        raise problem("too_large", limit=MAX_TOML_BYTES)
    text = decode(data)
    try:
        return read(load_toml(text))
    except OptionError as error:
        line = _line_of(error, text)
        raise on_line(line, error) if line else WordedError(error.message, error.words) from error


def load_toml(text: str) -> dict[str, Any]:
    """The table, with as few repairs as it takes."""
    if not text.strip():
        raise problem("empty")
    failures = []
    for version in _versions(text):
        code = _without_texts(version)
        _check_limits(code)
        try:
            table = tomllib.loads(version)
        except tomllib.TOMLDecodeError as error:
            failures.append((_position(error, version), version, str(error)))
            continue
        except RecursionError as error:
            raise problem("too_deep", limit=MAX_NESTING) from error
        check_nesting(table)
        refuse_decimal_commas(code)
        return table
    position, version, cause = max(failures, key=lambda failure: failure[0])
    raise typo_at(version, position) or syntax_error("not_toml", cause, version, position)


def _versions(text: str) -> list[str]:
    """The text as it is, and then with more and more of a word processor's work undone."""
    plain = _BOOLEAN.sub(lambda word: word[0].lower(), text.replace("\u00a0", " "))
    return list(dict.fromkeys([text, plain, plain.replace("“", '"').replace("”", '"')]))


def _without_texts(text: str) -> str:
    """The same lines without comments, and with every string emptied that is not a mere word."""

    def emptied(found: re.Match[str]) -> str:
        if _QUOTED_WORD.fullmatch(found[0]):
            return found[0]
        return "" if found[0][0] == "#" else '""' + "\n" * found[0].count("\n")

    return _STRING_OR_COMMENT.sub(emptied, text)


def _check_limits(code: str) -> None:
    # Before parsing: `tomllib` takes time and memory by the square of the parts of a dotted key.
    dots = [part.count(".") for part in _BETWEEN_KEYS.split(code)]
    if max(dots) > MAX_NESTING:
        raise problem("too_deep", limit=MAX_NESTING)
    # A single dot may be a number's.
    dotted = sum(count for count in dots if count > 1)
    if code.count("=") + len(_HEADER.findall(code)) + dotted > MAX_KEYS:
        raise problem("many_keys", limit=MAX_KEYS)
    if code.count(",") > MAX_VALUES:
        raise problem("many_values", limit=MAX_VALUES)
    if _LONG_NUMBER.search(code):
        raise problem("long_number")


def _position(error: tomllib.TOMLDecodeError, text: str) -> int:
    # The error has attributes for its place only from Python 3.14.
    if not (place := _PLACE.search(str(error))):
        return len(text)
    line, column = map(int, place.groups())
    return sum(len(earlier) + 1 for earlier in text.split("\n")[: line - 1]) + column - 1


def _line_of(error: OptionError, text: str) -> int | None:
    """The line of the error's key, or of the value that it quotes after that key."""
    if not 0 < len(name := error.name.strip()) <= _LONGEST_QUOTED:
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
