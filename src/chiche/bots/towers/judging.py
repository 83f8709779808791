"""Each seat's chance of winning a tower game, from its traits and their fitted weights."""

import math
from collections.abc import Sequence
from operator import mul

from chiche.bots.odds import fitted_weights, softmax
from chiche.bots.towers import traits
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.winners import Target

# Where beans buy little, bots would otherwise bid them all for a trifle.
LEAST_PURSE_WEIGHT = 0.4


def final_chances(game: TowerGame) -> list[float]:
    """By seat, its side's share of the win."""
    winners = game.winners
    share = game.players / game.sides / len(winners) if winners else 0.0
    return [share * (seat in winners) for seat in range(game.players)]


def chances(game: TowerGame) -> Sequence[float]:
    """By seat, that of its side."""
    if isinstance(game.winner, Target):
        return [traits.chance_of_reaching(game, game.winner.height)] * game.players
    aim = traits.aim_of(game.ruleset)
    weights, found = fitted_weights()[aim.__name__], aim(game)
    factors, seats = [weights[name] for name in found], game.winner.contenders(game)
    by_seat = softmax(
        [
            math.fsum(map(mul, factors, row)) if seat in seats else -math.inf
            for seat, row in enumerate(zip(*found.values(), strict=True))
        ]
    )
    if game.sides == game.players:
        return by_seat
    return [math.fsum(by_seat[mate] for mate in game.side_of(seat)) for seat in range(game.players)]


def bean_worth(game: TowerGame) -> float:
    """What one bean adds to the log-odds of winning a game of auctions."""
    weights = fitted_weights()[traits.aim_of(game.ruleset).__name__]
    weight = weights.get("purse") or weights.get("beans", 0.0)
    return max(weight, LEAST_PURSE_WEIGHT) / traits.purse_unit(game)
