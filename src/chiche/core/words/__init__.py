"""Turning the engine's messages into sentences, from the Fluent catalogs in `locales/`.

docs/translating.md says how a catalog is written.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from chiche.core.words.catalog import MOST_REMEMBERED, Catalog
from chiche.core.words.format_strings import read_catalog
from chiche.core.words.languages import LANGUAGES, PACKAGE, Language
from chiche.core.words.template import LIST_STYLES

__all__ = [
    "CORE_WORDS",
    "LANGUAGES",
    "Fragment",
    "Language",
    "Mention",
    "Message",
    "Phrase",
    "Words",
    "read_catalog",
    "say",
]


class Mention(TypedDict, total=False):
    """Something for the client to name or draw. It has exactly one key."""

    seat: int
    gems: str
    piece: str


Fragment = str | Mention
Phrase = list[Fragment]


class Message(NamedTuple):
    """Something to say, not yet in any language. A key that no catalog has is its own template."""

    key: str
    data: Mapping[str, Any] = {}


def say(key: str, /, **data: Any) -> Message:
    return tuple.__new__(Message, (key, data))


class Words:
    """The core's catalog and those of the modules in `folders`, later ones taking precedence."""

    def __init__(self, *folders: Path) -> None:
        # As text, which is much quicker than a path to look up.
        self._folders = tuple(dict.fromkeys(map(str, (PACKAGE, PACKAGE / "core", *folders))))

    def has(self, key: str) -> bool:
        return _catalog(self._folders, "en").has(key)

    def keys(self, prefix: str) -> tuple[tuple[str, str], ...]:
        """The rest of each key that starts with `prefix`, and the key, in the English order."""
        return _catalog(self._folders, "en").keys(prefix)

    def phrase(self, message: Message, language: Language = "en") -> Phrase:
        return _phrase(_catalog(self._folders, language), message.key, message.data)

    def text(self, message: Message, language: Language = "en", names: Sequence[str] = ()) -> str:
        """The message as plain text, with seats called by `names` or else by number."""
        catalog = _catalog(self._folders, language)
        text = ""
        for fragment in self.phrase(message, language):
            match fragment:
                case {"seat": int(seat)} if names:
                    words = names[seat]
                case {"seat": int(seat)}:
                    words = f"{_word(catalog, 'seat')} {seat}"
                    words = words.capitalize() if not text or text.endswith(". ") else words
                case {"gems": str(words)} | {"piece": str(words)}:
                    pass
                case _:
                    words = str(fragment)
            text = _elided(catalog, text, words) + _isolated(words)
        return text


CORE_WORDS = Words()
_catalog = cache(Catalog)


def _phrase(catalog: Catalog, key: str, data: Mapping[str, Any]) -> Phrase:
    phrase: Phrase = []
    for each in catalog.template(key, data):
        if isinstance(each, str):
            phrase.append(each)
        else:
            name, style, table = each
            phrase += _shown(catalog, data[name], style, table)
    return phrase


def _shown(catalog: Catalog, value: Any, style: str, table: str = "") -> Phrase:
    if isinstance(value, Message):
        return _phrase(catalog, value.key, value.data)
    if not style:
        return [str(value)]
    if style == "seat":
        return [{"seat": value}]
    if style == "piece":
        return [{"piece": value}]
    if style == "gems":
        return [{"gems": str(value)}] if str(value) else [_word(catalog, "no_gems")]
    if style == "count":
        return [_word(catalog, f"count.{table}", count=value)]
    if style == "word":
        return [_word(catalog, f"{table}.{value}")]
    item_style, conjunction = LIST_STYLES[style]
    items = [_shown(catalog, item, item_style) for item in value]
    return list(_listed(items, _word(catalog, conjunction))) or [_word(catalog, "nobody")]


@lru_cache(MOST_REMEMBERED, typed=True)
def _word(catalog: Catalog, key: str, **data: Any) -> str:
    """A message that mentions nothing."""
    if not catalog.has(key):
        raise KeyError(key)
    return "".join(map(str, _phrase(catalog, key, data)))


def _listed(items: list[Phrase], conjunction: str) -> Iterator[Fragment]:
    for index, item in enumerate(items):
        if index:
            yield f" {conjunction} " if index == len(items) - 1 else ", "
        yield from item


def _elided(catalog: Catalog, text: str, name: str) -> str:
    """`text` as it is written just before `name`: "plus que " becomes "plus qu’" before "Ada"."""
    if not text.endswith(" "):
        return text
    letters = unicodedata.normalize("NFD", name[:3].lower())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if not re.match(_word(catalog, "elides-before"), bare):
        return text
    return re.sub(r"\b(\w+) $", lambda last: _word(catalog, "elided", word=last[1]), text)


def _isolated(text: str) -> str:
    """Right-to-left text would reorder the words around it, but for these marks."""
    if text.isascii() or all(unicodedata.bidirectional(each) not in ("R", "AL") for each in text):
        return text
    return f"\u2068{text}\u2069"
