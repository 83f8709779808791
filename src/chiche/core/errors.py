"""Errors caused by a user's input, which are shown as a sentence instead of a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from chiche.core.words import CORE_WORDS, Language, Message, Phrase, Words, say


class ChicheError(Exception):
    """Bad input. Its text names the cause."""


class WordedError(ChicheError):
    """An error that can be translated. `str(error)` is the English text."""

    def __init__(self, message: Message, words: Words = CORE_WORDS) -> None:
        super().__init__(message, words)
        self.message = message
        self.words = words

    def __str__(self) -> str:
        return self.text("en")

    def text(self, language: Language) -> str:
        return self.words.text(self.message, language)

    def phrase(self, language: Language) -> Phrase:
        return self.words.phrase(self.message, language)


class IllegalMove(WordedError):
    """A move that the rules refuse. The game is unchanged."""


def problem(key: str, /, **data: Any) -> WordedError:
    """Return the error whose message is `error-KEY` in the core's catalog."""
    return WordedError(say(f"error.{key}", **data))


def quoted(value: object, limit: int = 40) -> str:
    """Return a user's value in a form that is short and printable enough for an error message."""
    text = repr(value[:limit] if isinstance(value, str | list) else value)
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def advice(word: object, known: Iterable[str]) -> Message:
    """Return "Did you mean …?" with the nearest known word, or else a list of the known words."""
    choices = list(known)
    text = word[:60] if isinstance(word, str) else quoted(word, 60)
    nearest = get_close_matches(normalize("NFKC", text).lower(), choices, n=1)
    if nearest:
        return say("advice.nearest", word=nearest[0])
    return say("advice.choices", words=", ".join(choices)) if choices else say("advice.none")


def suggestion(word: object, known: Iterable[str]) -> str:
    """Return `advice` as English text."""
    return CORE_WORDS.text(advice(word, known))
