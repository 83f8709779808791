"""The server's own errors, and the conversion of any error into a message for a client."""

from pathlib import Path
from typing import Any

from chiche.core.errors import ChicheError, IllegalMove, WordedError
from chiche.core.words import Words, say
from chiche.physics.types import PlacementError

WORDS = Words(Path(__file__).parent)


class Refused(WordedError):
    """A request is refused. `code` is sent to programs, and is the key of the message's text."""

    def __init__(self, code: str, **data: Any) -> None:
        super().__init__(say(f"refused.{code}", **data), WORDS)
        self.code = code
        self.args = (code,)


class StorageError(ChicheError):
    """The database reported an error, or could not be reached."""


def explain(error: Exception) -> tuple[str, WordedError]:
    """Return an error's code and message. The details of internal faults are left out."""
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
