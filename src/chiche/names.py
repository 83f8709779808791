"""Names and chat lines: what of them shows, and which names a reader could not tell apart."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

import regex

# Unicode counts these two as symbols, and no property says that they are drawn as nothing.
_EMPTY_SYMBOLS = r"\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}"
_SPACES = regex.compile(rf"[\p{{Control}}\p{{Separator}}{_EMPTY_SYMBOLS}]+")
# What is invisible and does not shape the character before it, as joiners and selectors do. The
# marks that reorder the text around them are among these.
_UNSEEN = regex.compile(r"(?V1)[\p{Default_Ignorable_Code_Point}--[\p{Grapheme_Extend}\u200d]]")
_IGNORED = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Format}\p{Private_Use}]")
_VISIBLE = regex.compile(r"[\p{Letter}\p{Number}\p{Punctuation}\p{Symbol}]")
# No script stacks more. A taller pile covers other lines, and is normalised in quadratic time.
_PILE_OF_MARKS = regex.compile(r"(\p{Mark}{8})\p{Mark}+")


def tidied(text: str) -> str:
    """One line, single-spaced, with nothing in it that hides or that reorders its neighbours."""
    shown = _SPACES.sub(" ", _UNSEEN.sub("", text)).strip()
    return unicodedata.normalize("NFC", _PILE_OF_MARKS.sub(r"\1", shown))


def is_blank(text: str) -> bool:
    return not _VISIBLE.search(_IGNORED.sub("", tidied(text)))


def lookalike(name: str, others: Iterable[str]) -> str | None:
    """The first of `others` that is `name` but for its case, or that is drawn much the same."""
    looks = _looks(name)
    return next((other for other in others if looks & _looks(other)), None)


def told_apart(names: Sequence[str], unnamed: Sequence[str]) -> list[str]:
    """A record's names as they can be shown. `unnamed` says what to call each seat otherwise."""
    shown: list[str] = []
    for written, seat in zip(names, unnamed, strict=True):
        name = seat if is_blank(written) else tidied(written)
        while lookalike(name, shown):
            name = f"{name} ({seat})"
        shown.append(name)
    return shown


def _looks(name: str) -> set[tuple[str, str]]:
    # As written, a Cyrillic "Вор" matches "Bop"; without case, "MAX" matches "Max". The two are
    # kept apart, or else "Ian" would match "Lan" by way of "lan".
    plain = " ".join(unicodedata.normalize("NFKC", _IGNORED.sub("", tidied(name))).split())
    return {("as written", _skeleton(plain)), ("caseless", _skeleton(plain.casefold()))}


def _skeleton(text: str) -> str:
    """The same for texts that can be confused, by Unicode Technical Standard 39."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    # Importing it reads a megabyte of tables, which most commands never need.
    from confusable_homoglyphs.confusables import confusables_data

    # It lists each pair both ways, and puts direction marks around right-to-left letters.
    alike = {
        text.strip("\u200e"): [other["c"].strip("\u200e") for other in others]
        for text, others in confusables_data.items()
    }

    def rank(text: str) -> tuple[int, int, str]:
        # The prototype is the one that the others point to, and only it can be several characters.
        return -len(alike[text]), -len(text), text

    return {
        ord(char): min(char, *others, key=rank) for char, others in alike.items() if len(char) == 1
    }
