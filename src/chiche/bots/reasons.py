"""A move with the reason for it, and the words of reasons."""

from pathlib import Path
from typing import Any, NamedTuple

from chiche.core.moves import Move
from chiche.core.words import Message, Words
from chiche.games.basari import cards
from chiche.games.towers import pieces

WORDS = Words(*(Path(file).parent for file in (cards.__file__, pieces.__file__, __file__)))


class Advice(NamedTuple):
    move: Move
    reason: Message


def reason(key: str, /, **data: Any) -> Message:
    return Message(f"hint.{key}", data)


def percent(chance: float) -> int:
    """An estimate never claims to be certain."""
    return min(99, max(1, round(100 * chance)))
