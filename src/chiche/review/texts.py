"""The review's catalog, and the wording of its messages in every language."""

from pathlib import Path
from typing import Any

from chiche.bots import reasons
from chiche.core.game import Game
from chiche.core.words import LANGUAGES, Message, Words
from chiche.games.basari import cards
from chiche.games.towers import pieces
from chiche.review.results import Text

_MODULES = cards.__file__, pieces.__file__, reasons.__file__, __file__
WORDS = Words(*(Path(file).parent for file in _MODULES))


def remark(key: str, /, **data: Any) -> Message:
    return Message(f"review.{key}", data)


def worded(message: Message, words: Words = WORDS) -> Text:
    return {language: words.phrase(message, language) for language in LANGUAGES}


def worded_for(game: Game, message: Message) -> Text:
    """Word a message of the review that quotes one of the game's own, such as a move's label."""
    return worded(message, game.words.with_folder(Path(__file__).parent))


def points(chance: float) -> int:
    """Return a chance in whole percentage points."""
    return round(100 * chance)


def compare_chances(seat: int, worse: float, better: float) -> Message:
    """Return the reason of last resort, which gives the chance of winning with each move."""
    key = "ahead" if points(better) > points(worse) else "ahead_narrowly"
    return remark(key, seat=seat, worse=points(worse), better=points(better))
