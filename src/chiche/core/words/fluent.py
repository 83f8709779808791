"""Formats Fluent messages into templates.

Fluent produces text, but the client draws seats, gems, pieces and lengths itself. So our variables
and functions, such as `SEAT`, format as markers, and the text is then split at the markers. Fluent
does the rest: selects, plurals and references. Only a variable's name goes into its marker, so a
user's text can never be taken for one.
"""

from collections.abc import Iterable, Mapping, Sized
from functools import cache, partial
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import CurrentEnvironment, ResolverEnvironment
from fluent.runtime.types import FluentType
from fluent.syntax import FluentParser, ast

from chiche.core.words.template import STYLES, TABLE_STYLES, Slot, Template

# A Unicode noncharacter, which opens and closes each marker.
_MARK = "\ufdd0"


class Messages:
    """The messages of some files. A later file replaces the messages of an earlier one."""

    def __init__(self, language: str, paths: Iterable[Path]) -> None:
        functions: dict[str, Any] = {
            style.upper(): partial(_marker, style) for style in STYLES | TABLE_STYLES
        }
        self._bundle = FluentBundle([language, "en"], functions, use_isolating=False)
        # By id. An entry with a syntax error is kept, to be reported when it is used.
        self.entries: dict[str, ast.Message | ast.Junk] = {}
        # The templates that are the same for all data. With this cache and that of plurals, a
        # move is worded in a third of the time.
        self._fixed: dict[str, Template] = {}
        for resource in map(_parse, paths):
            self._bundle.add_resource(resource, allow_overrides=True)
            for entry in resource.body:
                if isinstance(entry, ast.Message):
                    self.entries[entry.id.name] = entry
                elif isinstance(entry, ast.Junk) and entry.content:
                    self.entries[entry.content.partition("=")[0].strip()] = entry

    def template(self, id_: str, data: Mapping[str, Any]) -> Template:
        """Returns the message's wording for `data`. Raises `ValueError` if it is faulty."""
        if id_ in self._fixed:
            return self._fixed[id_]
        variables = _Variables(data)
        template = tuple(
            Slot(*part.split(":")) if index % 2 else part
            for index, part in enumerate(self._format(id_, variables).split(_MARK))
            if part
        )
        # If every value that Fluent read became a slot, then none of them chose the wording.
        if variables.reads == sum(isinstance(part, Slot) for part in template):
            self._fixed[id_] = template
        return template

    def _format(self, id_: str, variables: "_Variables") -> str:
        entry = self.entries[id_]
        if isinstance(entry, ast.Junk):
            raise ValueError(f"{entry.annotations[0].message} in this message:\n{entry.content}")
        pattern = self._bundle.get_message(id_).value
        if pattern is None:
            raise ValueError(f"The message {id_} has no text.")
        # `FluentBundle.format_pattern` does the same, but first replaces every number with a type
        # of its own, which would drop the names that our variables carry.
        errors: list[Exception] = []
        text = pattern(
            ResolverEnvironment(self._bundle, errors, current=CurrentEnvironment(variables))
        )
        if errors:
            raise ValueError(f"The message {id_} cannot be formatted: {errors[0]}")
        return str(text)


@cache
def _parse(path: Path) -> ast.Resource:
    """Parses a file. It is cached because every game's catalog includes the same few files."""
    return FluentParser(with_spans=False).parse(path.read_text("utf-8-sig"))


class _Variable(FluentType):
    """A value that a select can compare, and that formats as a marker."""

    name: str

    def format(self, locale: object) -> str:
        return _marker("", self)


class _Text(_Variable, str):  # type: ignore[misc]
    """A text. Fluent calls `format` with a locale, never as the method of `str`."""


class _Integer(_Variable, int):
    pass


class _Float(_Variable, float):
    pass


class _Variables(dict[str, _Variable]):
    """A message's data, converted only when Fluent asks for a value."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._data = data
        self.reads = 0

    def __missing__(self, name: str) -> _Variable:
        self.reads += 1
        # A move's arguments are named "0", "1"…, which Fluent must write `$arg0`, `$arg1`…
        if name.startswith("arg") and name[3:].isdigit():
            name = name[3:]
        variable = _selectable(self._data.get(name))
        variable.name = name
        return variable


def _selectable(value: object) -> _Variable:
    """Returns what a select sees: a list's length, and `true`, `false` or `none` as words."""
    match value:
        case None | bool():
            return _Text(str(value).lower())
        case int():
            return _Integer(value)
        case float():
            return _Float(value)
        case Sized() if not isinstance(value, str):
            return _Integer(len(value))
    return _Text(value)


def _marker(style: str, variable: _Variable, table: str = "") -> str:
    return f"{_MARK}{variable.name}:{style}:{table}{_MARK}"
