"""Turns the engine's messages into sentences, from the Fluent catalogs in `locales/`.

docs/translating.md says how a catalog is written.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from chiche.core.words.catalog import Catalog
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
    "say",
]


class Mention(TypedDict, total=False):
    """A value for the client to name or draw. It has exactly one key. A length is in mm."""

    seat: int
    gems: str
    piece: str
    length: int


Fragment = str | Mention
Phrase = list[Fragment]


class Message(NamedTuple):
    """A key and its values, not yet in any language. An unknown key is read as a format string."""

    key: str
    data: Mapping[str, Any] = {}


def say(key: str, /, **data: Any) -> Message:
    """Returns the message `key`, with these values for its variables."""
    return Message(key, data)


class Words:
    """Words messages from the core's catalog and those of `folders`. Later folders override."""

    def __init__(self, *folders: Path) -> None:
        # The folders are a cache key, and strings compare much faster than paths.
        self._folders = tuple(dict.fromkeys(map(str, (PACKAGE, PACKAGE / "core", *folders))))

    def with_folder(self, folder: Path) -> "Words":
        """Returns these words together with those of one more folder, which override them."""
        return Words(*map(Path, self._folders), folder)

    def has(self, key: str) -> bool:
        return _catalog(self._folders, "en").has(key)

    def keys(self, prefix: str) -> tuple[tuple[str, str], ...]:
        """Returns (rest of the key, key) for each key with `prefix`, in the English order."""
        return _catalog(self._folders, "en").keys(prefix)

    def phrase(self, message: Message, language: Language = "en") -> Phrase:
        """Returns the message as texts and mentions, for a client to show."""
        return _phrase(_catalog(self._folders, language), message.key, message.data)

    def text(
        self,
        message: Message,
        language: Language = "en",
        names: Sequence[str] = (),
        length_format: str = "{} mm",
    ) -> str:
        """Returns the message as plain text, with seats called by `names` or else by number."""
        return self.plain(self.phrase(message, language), language, names, length_format)

    def plain(
        self,
        phrase: Phrase,
        language: Language = "en",
        names: Sequence[str] = (),
        length_format: str = "{} mm",
    ) -> str:
        """Returns a phrase that is already in `language` as plain text."""
        catalog = _catalog(self._folders, language)
        text = ""
        for fragment in phrase:
            match fragment:
                case {"seat": int(seat)} if names:
                    words = names[seat]
                case {"seat": int(seat)}:
                    words = f"{_word(catalog, 'seat')} {seat}"
                    words = words.capitalize() if not text or text.endswith(". ") else words
                case {"gems": str(words)} | {"piece": str(words)}:
                    pass
                case {"length": length}:
                    words = length_format.format(length)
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
    """Returns the fragments that fill one slot of a template."""
    if isinstance(value, Message):
        return _phrase(catalog, value.key, value.data)
    if not style:
        return [str(value)]
    if style == "seat":
        return [{"seat": value}]
    if style == "piece":
        return [{"piece": value}]
    if style == "length":
        return [{"length": value}]
    if style == "gems":
        return [{"gems": str(value)}] if str(value) else [_word(catalog, "no_gems")]
    if style == "count":
        return [_word(catalog, f"count.{table}", count=value)]
    if style == "word":
        return [_word(catalog, f"{table}.{value}")]
    item_style, conjunction = LIST_STYLES[style]
    items = [_shown(catalog, item, item_style) for item in value]
    return list(_listed(items, _word(catalog, conjunction))) or [_word(catalog, "nobody")]


# Most sentences have a plural, and choosing its form is the slowest step of wording them.
@lru_cache(4096, typed=True)
def _word(catalog: Catalog, key: str, **data: Any) -> str:
    """Returns the text of a message that has no mentions. Raises `KeyError` if there is none."""
    if not catalog.has(key):
        raise KeyError(key)
    return "".join(map(str, _phrase(catalog, key, data)))


def _listed(items: list[Phrase], conjunction: str) -> Iterator[Fragment]:
    for index, item in enumerate(items):
        if index:
            yield f" {conjunction} " if index == len(items) - 1 else ", "
        yield from item


def _elided(catalog: Catalog, text: str, name: str) -> str:
    """Elides the last word of `text` if `name` calls for it: "que " and "Ada" give "qu’"."""
    if not text.endswith(" "):
        return text
    letters = unicodedata.normalize("NFD", name[:3].lower())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if not re.match(_word(catalog, "elides-before"), bare):
        return text
    return re.sub(r"\b(\w+) $", lambda last: _word(catalog, "elided", word=last[1]), text)


def _isolated(text: str) -> str:
    """Wraps right-to-left text in isolation marks, so it does not reorder the words around it."""
    if text.isascii() or all(unicodedata.bidirectional(each) not in ("R", "AL") for each in text):
        return text
    return f"\u2068{text}\u2069"
