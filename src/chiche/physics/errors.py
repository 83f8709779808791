"""The physics' errors, worded in `locales/*/physics/`."""

from pathlib import Path
from typing import Any

from chiche.core.errors import WordedError
from chiche.core.words import Words, say

WORDS = Words(Path(__file__).parent)


def problem(key: str, /, **data: Any) -> WordedError:
    """Return the error whose text is `error.KEY` in the physics' catalog or the core's."""
    return WordedError(say(f"error.{key}", **data), WORDS)
