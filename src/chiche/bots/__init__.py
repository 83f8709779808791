"""Computer players. Each is given what one seat may know, and returns a move."""

from chiche.bots.deciding import Hint, decide, hint
from chiche.bots.levels import LEVELS
from chiche.bots.reasons import WORDS

__all__ = ["LEVELS", "WORDS", "Hint", "decide", "hint"]
