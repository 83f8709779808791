"""Errors that are the user's to mend, and so are told in a sentence rather than a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class ChicheError(Exception):
    """Bad input. Its text names the cause."""


def quoted(value: object, limit: int = 40) -> str:
    """A user's value, short and printable enough to show in an error."""
    text = repr(value)
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def suggestion(word: object, known: Iterable[str]) -> str:
    """The sentence that follows "unknown word": the nearest known one, or else all of them."""
    choices = list(known)
    nearest = get_close_matches(str(word)[:60].lower(), choices, n=1)
    if nearest:
        return f"Did you mean {nearest[0]!r}?"
    return f"Choose from: {', '.join(choices)}." if choices else "There are none to choose from."
