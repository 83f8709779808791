"""Each seat's chance of winning a tower game, from its traits and their fitted weights."""

import math
from collections.abc import Callable, Sequence
from operator import mul
from typing import Any

from chiche.bots.odds import fitted_weights, softmax
from chiche.bots.towers import traits
from chiche.games.towers.beans import Beans
from chiche.games.towers.game import TowerGame

TRAITS: dict[str, Callable[[Any], traits.Traits]] = {
    "market": traits.market,
    "dare": traits.dare,
    "circle": traits.last_standing,
    "duel": traits.duel,
    "auction": traits.last_standing,
    "last-one": traits.last_one,
    "knock-out": traits.last_standing,
    "babel": traits.babel,
    "baukette": traits.last_standing,
    "high-stacker": traits.high_stacker,
    "three-reds": traits.three_reds,
}
# Where beans buy little, bots would otherwise bid them all for a trifle.
LEAST_PURSE_WEIGHT = 0.4


def contenders(game: TowerGame) -> Sequence[int]:
    """Where the most beans win, players who are out still count."""
    return range(game.players) if "beans" in fitted_weights()[game.id] else game.alive


def chances(game: TowerGame) -> list[float]:
    weights, found = fitted_weights()[game.id], TRAITS[game.id](game)
    factors, seats = [weights[name] for name in found], contenders(game)
    return softmax(
        [
            sum(map(mul, factors, row)) if seat in seats else -math.inf
            for seat, row in enumerate(zip(*found.values(), strict=True))
        ]
    )


def bean_worth(game: Beans) -> float:
    """What one bean adds to the log-odds of winning a game of auctions."""
    return max(fitted_weights()[game.id]["purse"], LEAST_PURSE_WEIGHT) / traits.purse_unit(game)
