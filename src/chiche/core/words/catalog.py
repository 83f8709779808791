"""Finding the catalogs' files, and the template for a key in them."""

import re
from collections.abc import Iterator, Mapping, Sized
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chiche.core.words import format_strings
from chiche.core.words.languages import LOCALES, PACKAGE, Language
from chiche.core.words.template import Template

if TYPE_CHECKING:
    from chiche.core.words.fluent import Messages

MOST_REMEMBERED = 4096

# A Fluent entry starts in the first column, and lasts until the next entry or comment does.
_ENTRY = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*(?:\n(?!#|-?[A-Za-z][\w-]* *=).*)*", re.MULTILINE)


class Catalog:
    """The messages of some modules' folders in one language, with English for those it lacks."""

    def __init__(self, folders: tuple[str, ...], language: Language) -> None:
        self._language = language
        # By id. Parsing them all would slow every command's start, so they are kept as written.
        self._sources: dict[str, str] = {}
        self._format_strings: dict[str, str] = {}
        for each in dict.fromkeys(("en", language)):
            for folder in folders:
                self._read(Path(folder), each)
        self._selectors = lru_cache(MOST_REMEMBERED)(self._find_selectors)
        self._template = lru_cache(MOST_REMEMBERED)(self._make_template)
        self.keys = lru_cache(MOST_REMEMBERED)(self._find_keys)

    def has(self, key: str) -> bool:
        id_ = _id_of(key)
        return id_ in self._sources or id_ in self._format_strings

    def template(self, key: str, data: Mapping[str, Any]) -> Template:
        if names := self._selectors(key):
            return self._template(key, *[_selecting(data.get(name)) for name in names])
        return self._template(key)

    def _read(self, folder: Path, language: Language) -> None:
        strings = format_strings.read_catalog(folder, language)
        self._format_strings.update({_id_of(key): text for key, text in strings.items()})
        texts = [path.read_text("utf-8-sig") for path in _fluent_files(folder, language)]
        for text in (format_strings.counts_as_fluent(strings), *texts):
            for entry in _ENTRY.finditer(text):
                self._sources[entry[1]] = entry[0]
                self._format_strings.pop(entry[1], None)

    def _is_fluent(self, id_: str) -> bool:
        return id_ in self._sources and id_ not in self._format_strings

    @cached_property
    def _fluent(self) -> "Messages":
        # Not imported until there is something to say: it takes longer than all of `chiche`.
        from chiche.core.words.fluent import Messages

        return Messages(self._language, self._sources.__getitem__)

    def _find_keys(self, prefix: str) -> tuple[tuple[str, str], ...]:
        start, ids = _id_of(prefix), self._sources | self._format_strings
        return tuple((id_.removeprefix(start), id_) for id_ in ids if id_.startswith(start))

    def _find_selectors(self, key: str) -> tuple[str, ...]:
        id_ = _id_of(key)
        return tuple(self._fluent.selectors(id_).values()) if self._is_fluent(id_) else ()

    def _make_template(self, key: str, *values: Any) -> Template:
        id_ = _id_of(key)
        if not self._is_fluent(id_):
            return format_strings.parse(self._format_strings.get(id_, key), self._sources)
        variables = self._fluent.selectors(id_)
        return self._fluent.template(id_, dict(zip(variables, values, strict=True)))


def _id_of(key: str) -> str:
    """The key "prompt.take" is the message `prompt-take`, since a Fluent id has no dots."""
    return key.replace(".", "-")


def _selecting(value: object) -> object:
    """What a select sees: a list by its length, and `true`, `false` or `none` as words."""
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return len(value) if isinstance(value, Sized) and not isinstance(value, str) else value


def _fluent_files(folder: Path, language: Language) -> Iterator[Path]:
    """A plug-in keeps `locales/` beside its module. Chiche's own are together, by package."""
    if not folder.is_relative_to(PACKAGE):
        yield from sorted((folder / "locales" / language).rglob("*.ftl"))
        return
    packages = [name for name in folder.relative_to(PACKAGE).parts if name != "games"]
    if not packages:
        yield from (LOCALES / language).glob("language.ftl")
    else:
        yield from sorted((LOCALES / language / packages[0]).rglob("*.ftl"))
