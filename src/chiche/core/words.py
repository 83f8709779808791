"""Turning the engine's messages into English and French.

A catalog is a pair of files, `words.en.toml` and `words.fr.toml`. In a template such as
"{seat:seat} pays {amount:beans}", the word after the colon says how to show the value: `seat`,
`seats`, `gems`, `piece` and `pieces` become parts for the client to draw, and any other word names
a table of the catalog, holding either `one` and `other` for a count, or a text for each value.
"""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict

LOCALES = Path(__file__).parent.parent / "locales"
LANGUAGES = tuple(sorted(path.parent.name for path in LOCALES.glob("*/language.ftl")))
if TYPE_CHECKING:
    Language = str
else:
    # So that the protocol and the command line accept exactly the languages that have a folder.
    Language = Literal[LANGUAGES]


class Mention(TypedDict, total=False):
    """Something for the client to name or draw. It has exactly one key."""

    seat: int
    gems: str
    piece: str


Part = str | Mention
Phrase = list[Part]

# The styles for lists: how each item is shown, and the word before the last.
_LISTS = {
    "seats": ("seat", "and"),
    "pieces": ("piece", "and"),
    "numbers": ("", "and"),
    "alternatives": ("", "or"),
}


class Message(NamedTuple):
    """Something to say, not yet in any language. A key that no catalog has is its own template."""

    key: str
    data: Mapping[str, Any] = {}


def say(key: str, /, **data: Any) -> Message:
    return tuple.__new__(Message, (key, data))


class Words:
    """The core's catalog and those in `folders`, later ones taking precedence."""

    def __init__(self, *folders: Path) -> None:
        # As text, which is much quicker than a path to look up.
        self._folders = tuple(map(str, (Path(__file__).parent, *folders)))

    def has(self, key: str) -> bool:
        return key in _catalog(self._folders, "en")

    def phrase(self, message: Message, language: Language = "en") -> Phrase:
        catalog = _catalog(self._folders, language)
        phrase: Phrase = []
        for literal, name, style in _fields(catalog.get(message.key, message.key)):
            if literal:
                phrase.append(literal)
            if name is not None:
                phrase += self._show(message.data[name], style, catalog, language)
        return phrase

    def text(self, message: Message, language: Language = "en", names: Sequence[str] = ()) -> str:
        """The message as plain text, with seats called by `names` or else by number."""
        seat_word = _catalog(self._folders, language)["seat"]
        text = ""
        for part in self.phrase(message, language):
            starts_sentence = not text or text.endswith(". ")
            text += _plain(part, names, seat_word.capitalize() if starts_sentence else seat_word)
        return text

    def _show(self, value: Any, style: str, catalog: dict[str, str], language: Language) -> Phrase:
        if isinstance(value, Message):
            return self.phrase(value, language)
        if not style:
            return [str(value)]
        if style == "seat":
            return [{"seat": value}]
        if style == "piece":
            return [{"piece": value}]
        if style == "gems":
            return [{"gems": str(value)}] if str(value) else [catalog["no_gems"]]
        if style in _LISTS:
            item_style, conjunction = _LISTS[style]
            items = [self._show(item, item_style, catalog, language) for item in value]
            return list(_listed(items, catalog[conjunction])) or [catalog["nobody"]]
        if f"{style}.other" in catalog:
            is_singular = value == 1 or (value == 0 and language == "fr")
            return [catalog[f"{style}.{'one' if is_singular else 'other'}"].format(value)]
        return [catalog[f"{style}.{value}"]]


CORE_WORDS = Words()


def _listed(items: list[Phrase], conjunction: str) -> Iterator[Part]:
    for index, item in enumerate(items):
        if index:
            yield f" {conjunction} " if index == len(items) - 1 else ", "
        yield from item


def _plain(part: Part, names: Sequence[str], seat_word: str) -> str:
    match part:
        case {"seat": int(seat)}:
            return names[seat] if names else f"{seat_word} {seat}"
        case {"gems": str(text)} | {"piece": str(text)}:
            return text
    return str(part)


@lru_cache(maxsize=4096)
def _fields(template: str) -> list[tuple[str, str | None, str]]:
    return [(text, name, style or "") for text, name, style, _ in Formatter().parse(template)]


@cache
def _catalog(folders: tuple[str, ...], language: Language) -> dict[str, str]:
    catalog = {} if language == "en" else dict(_catalog(folders, "en"))
    for folder in folders:
        catalog.update(read_catalog(Path(folder), language))
    return catalog


def read_catalog(folder: Path, language: Language) -> dict[str, str]:
    """One folder's templates by dotted key."""
    path = folder / f"words.{language}.toml"
    return dict(_flatten(tomllib.loads(path.read_text("utf-8-sig")))) if path.exists() else {}


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
