"""Finds the Fluent files of a set of modules, and the template for a key in them."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from chiche.core.words import format_strings
from chiche.core.words.languages import LOCALES, PACKAGE, Language
from chiche.core.words.template import Template


class Catalog:
    """The messages of some modules' folders in one language, with English for any that it lacks."""

    def __init__(self, folders: tuple[str, ...], language: Language) -> None:
        # Importing Fluent takes longer than importing all of `chiche`, so a program that plays
        # games without wording them never does it.
        from chiche.core.words.fluent import Messages

        paths = [
            path
            for each in dict.fromkeys(("en", language))
            for folder in folders
            for path in _fluent_files(Path(folder), each)
        ]
        self._messages = Messages(language, paths)
        # A rules page asks for over a hundred prefixes, and each search reads every id.
        self.keys = cache(self._find_keys)

    def has(self, key: str) -> bool:
        return _id_of(key) in self._messages.entries

    def template(self, key: str, data: Mapping[str, Any]) -> Template:
        """Returns the wording of `key` for `data`. An unknown key is read as a format string."""
        if (id_ := _id_of(key)) in self._messages.entries:
            return self._messages.template(id_, data)
        return format_strings.parse(key, self._messages.entries)

    def _find_keys(self, prefix: str) -> tuple[tuple[str, str], ...]:
        start, ids = _id_of(prefix), self._messages.entries
        return tuple((id_.removeprefix(start), id_) for id_ in ids if id_.startswith(start))


def _id_of(key: str) -> str:
    """Returns a key's message id: `prompt-take` for "prompt.take", as a Fluent id has no dots."""
    return key.replace(".", "-")


def _fluent_files(folder: Path, language: Language) -> Iterator[Path]:
    """Yields a folder's files: a plug-in's are beside its module, and ours are in `LOCALES`."""
    if not folder.is_relative_to(PACKAGE):
        yield from sorted((folder / "locales" / language).rglob("*.ftl"))
        return
    packages = [name for name in folder.relative_to(PACKAGE).parts if name != "games"]
    if not packages:
        yield from (LOCALES / language).glob("language.ftl")
    else:
        yield from sorted((LOCALES / language / packages[0]).rglob("*.ftl"))
