"""How well a bot plays."""

from collections.abc import Callable
from random import Random
from typing import Any

from chiche.core.moves import Move

LEVELS = ("random", "easy", "normal", "hard")
# How well each level places its pieces, in the physics and for the model.
CARE = {level: care for care, level in enumerate(LEVELS)}

# It is given a game as its seat imagines it, that seat, and its own source of chance.
Bot = Callable[[Any, int, Random], Move]
