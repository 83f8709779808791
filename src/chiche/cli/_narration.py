"""What `chiche replay` and `chiche review` share: names, safe lines and errors as JSON."""

import unicodedata
from typing import Any

from chiche.core.errors import ChicheError
from chiche.core.records import Record
from chiche.core.words import CORE_WORDS, Language, say
from chiche.games.replay import ReplayError
from chiche.names import told_apart


def error_line(error: ChicheError) -> dict[str, Any]:
    if isinstance(error, ReplayError):
        return {"error": str(error.cause), "move": error.number}
    return {"error": str(error)}


def names_in(record: Record, language: Language) -> list[str]:
    """Return a different name for each seat, or no names if the record has none."""
    if not record.names:
        return []
    seats = (say("{seat:seat}", seat=seat) for seat in range(record.players))
    return told_apart(record.names, [CORE_WORDS.text(seat, language) for seat in seats])


def printable(text: str) -> str:
    """Replace control characters, so that a file's text cannot send commands to the terminal."""
    return "".join(" " if unicodedata.category(char) == "Cc" else char for char in text)
