"""Helpers for probabilities.

Bots add floats with `math.fsum`. The built-in `sum` rounds differently since Python 3.12, and the
last digit is enough to change a move, so that a seed would not give the same game everywhere.
"""

import math
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import TypeVar

from chiche.core.game import Game

Item = TypeVar("Item")
WEIGHTS_FILE = Path(__file__).with_name("weights.toml")


@cache
def fitted_weights() -> dict[str, dict[str, float]]:
    """Load the weights with which bots evaluate a position, by evaluator."""
    return tomllib.loads(WEIGHTS_FILE.read_text("utf-8"))


def normalised(weights: Sequence[float]) -> list[float]:
    whole = math.fsum(weights)
    return [weight / whole for weight in weights]


def softmax(scores: Sequence[float], spread: float = 1.0) -> list[float]:
    """Turn scores into chances, which grow by a factor of e for each `spread` of score."""
    top = max(scores)
    return normalised([math.exp((score - top) / spread) for score in scores])


def logistic(score: float) -> float:
    return 0.5 + 0.5 * math.tanh(score / 2)


def log_odds(chance: float) -> float:
    return math.log((chance + 1e-4) / (1 - chance + 1e-4))


def mean_by_seat(outcomes: Iterable[Sequence[float]]) -> list[float]:
    return [math.fsum(column) / len(column) for column in zip(*outcomes, strict=True)]


def drawn(items: Sequence[Item], weights: Sequence[float], rng: Random) -> Item:
    """Return one of the items at random, in proportion to the weights."""
    return rng.choices(items, weights)[0]


def shares_of_win(game: Game) -> list[float]:
    """Return each seat's share of the win in a finished game."""
    winners = game.winners
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(game.players)]
