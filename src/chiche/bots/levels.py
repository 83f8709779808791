"""The bots' levels of skill and temperaments, and the type of a bot."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from chiche.core.moves import Move

LEVELS = ("random", "easy", "normal", "hard")
# How well each level places its pieces, in the physics and for the model.
CARE = {level: care for care, level in enumerate(LEVELS)}

# A bot takes the game as its seat imagines it, that seat, and its own random generator.
Bot = Callable[[Any, int, Random], Move]


class Temperament(NamedTuple):
    """How a bot departs from its level's usual play. Only the lab's varied players do.

    `spending` multiplies what it is willing to pay or stake. With `caution` above 1 it overrates
    the risk of a collapse. `patience` is how many more pieces it waits for before it attacks.
    """

    spending: float = 1
    caution: float = 1
    patience: int = 0


EVEN_TEMPER = Temperament()
