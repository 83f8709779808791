"""The server's own ways of saying no, and how any error is told to a client."""

from pathlib import Path
from typing import Any

from chiche.core.errors import ChicheError, IllegalMove, WordedError
from chiche.core.words import Words, say
from chiche.physics.types import PlacementError

WORDS = Words(Path(__file__).parent)


class Refused(WordedError):
    """`code` is for programs, and is also the key of the sentence for people."""

    def __init__(self, code: str, **data: Any) -> None:
        super().__init__(say(f"refused.{code}", **data), WORDS)
        self.code = code
        self.args = (code,)


class StorageError(ChicheError):
    """The database refused, or could not be reached."""


def explain(error: Exception) -> tuple[str, WordedError]:
    """A code and a sentence. What went wrong inside the server is for its log alone."""
    match error:
        case Refused():
            return error.code, error
        case IllegalMove():
            return "illegal", error
        case PlacementError():
            return error.code.replace("-", "_"), error
        case WordedError():
            return "invalid", error
        case StorageError():
            return explain(Refused("storage"))
        case ChicheError():
            return explain(Refused("invalid", cause=str(error)))
    return explain(Refused("fault"))
