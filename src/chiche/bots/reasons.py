"""The reasons that hints give, and their catalog."""

from pathlib import Path
from typing import Any, NamedTuple

from chiche.core.moves import Move
from chiche.core.words import Message, Words
from chiche.games.basari import cards
from chiche.games.towers import pieces

WORDS = Words(*(Path(file).parent for file in (cards.__file__, pieces.__file__, __file__)))

# A hint gives the chance of an outcome as a reason for a move only from this chance up.
LIKELY_ENOUGH = 0.25


class Advice(NamedTuple):
    move: Move
    reason: Message


def reason(key: str, /, **data: Any) -> Message:
    return Message(f"hint.{key}", data)


def percent(chance: float) -> int:
    """Return a chance as a percentage from 1 to 99, since an estimate is never certain."""
    return min(99, max(1, round(100 * chance)))
