"""Cleaning names and chat lines for display, and finding names that look alike."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

import regex

# These two are drawn as blanks, but Unicode counts them as symbols, and no property finds them.
_EMPTY_SYMBOLS = r"\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}"
_SPACES = regex.compile(rf"[\p{{Control}}\p{{Separator}}{_EMPTY_SYMBOLS}]+")
# Invisible characters, including the marks that reorder text. Joiners and variation selectors are
# kept, because they shape the character before them.
_INVISIBLE = regex.compile(r"(?V1)[\p{Default_Ignorable_Code_Point}--[\p{Grapheme_Extend}\u200d]]")
_IGNORED = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Format}\p{Private_Use}]")
_VISIBLE = regex.compile(r"[\p{Letter}\p{Number}\p{Punctuation}\p{Symbol}]")
# No script stacks more than eight combining marks. A taller stack would cover other lines, and
# takes quadratic time to normalise.
_STACKED_MARKS = regex.compile(r"(\p{Mark}{8})\p{Mark}+")


def tidied(text: str) -> str:
    """Return the text on one single-spaced line, without invisible or reordering characters."""
    shown = _SPACES.sub(" ", _INVISIBLE.sub("", text)).strip()
    return unicodedata.normalize("NFC", _STACKED_MARKS.sub(r"\1", shown))


def is_blank(text: str) -> bool:
    """Return whether the text has no visible letter, digit, punctuation or symbol."""
    return not _VISIBLE.search(_IGNORED.sub("", tidied(text)))


def lookalike(name: str, others: Iterable[str]) -> str | None:
    """Return the first of `others` that looks like `name` or differs only in case, or None."""
    keys = _comparison_keys(name)
    return next((other for other in others if keys & _comparison_keys(other)), None)


def told_apart(names: Sequence[str], unnamed: Sequence[str]) -> list[str]:
    """Return a record's names, cleaned and made distinct.

    `unnamed` has a fallback for each seat. It replaces a blank name, and is added to a lookalike.
    """
    shown: list[str] = []
    for written, seat in zip(names, unnamed, strict=True):
        name = seat if is_blank(written) else tidied(written)
        while lookalike(name, shown):
            name = f"{name} ({seat})"
        shown.append(name)
    return shown


def _comparison_keys(name: str) -> set[tuple[str, str]]:
    # As written, a Cyrillic "Вор" matches "Bop"; without case, "MAX" matches "Max". The two are
    # kept apart, or else "Ian" would match "Lan" by way of "lan".
    plain = " ".join(unicodedata.normalize("NFKC", _IGNORED.sub("", tidied(name))).split())
    return {("as written", _skeleton(plain)), ("caseless", _skeleton(plain.casefold()))}


def _skeleton(text: str) -> str:
    """Return the skeleton of Unicode Technical Standard 39, which confusable texts share."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """Return a translation table from each confusable character to its prototype."""
    # This import reads a megabyte of tables, which most commands never need.
    from confusable_homoglyphs.confusables import confusables_data

    # The library lists each pair both ways, with direction marks around right-to-left letters.
    alike = {
        text.strip("\u200e"): [other["c"].strip("\u200e") for other in others]
        for text, others in confusables_data.items()
    }

    def rank(text: str) -> tuple[int, int, str]:
        # A prototype has the most lookalikes in its group, and only a prototype can be several
        # characters long.
        return -len(alike[text]), -len(text), text

    return {
        ord(char): min(char, *others, key=rank) for char, others in alike.items() if len(char) == 1
    }
