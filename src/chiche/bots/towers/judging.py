"""Each seat's chance of winning a tower game, from its traits and their fitted weights."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from chiche.bots.odds import fitted_weights, logistic, shares_of_win, softmax
from chiche.bots.towers import traits
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import SHARED_TABLE, STOPPING, Part
from chiche.games.towers.parts import OURS
from chiche.games.towers.parts.collapse import Fine, Out
from chiche.games.towers.parts.winners import Height, MostBeans, Points, Reds, Tallest, Target
from chiche.games.towers.recipe import Recipe

# By seat, its side's chance of winning.
Odds = Sequence[float]

# Where beans buy little, bots would otherwise bid them all for a trifle.
LEAST_PURSE_WEIGHT = 0.4


def is_known(part: Part) -> bool:
    return type(part) in OURS


@lru_cache(maxsize=256)
def knows_all(recipe: Recipe) -> bool:
    return all(map(is_known, recipe.parts.values()))


@lru_cache(maxsize=256)
def aim_of(recipe: Recipe) -> traits.Aim:
    """What players are after, by who wins, whose the towers are and what a collapse costs."""
    winner, towers, collapse = (recipe.parts[role] for role in ("winner", "towers", "collapse"))
    if not all(map(is_known, (winner, towers, collapse))):
        return traits.leading
    if isinstance(winner, Target):
        return traits.reaching
    if isinstance(winner, Height):
        return traits.soaring
    if isinstance(winner, Points):
        return traits.scoring
    if isinstance(winner, Reds):
        return traits.collecting
    if SHARED_TABLE in recipe.given:
        return traits.dodging if isinstance(collapse, Fine) else traits.surviving
    if isinstance(winner, MostBeans) and not (isinstance(collapse, Out) and collapse.forfeit):
        return traits.earning
    if isinstance(winner, Tallest) and STOPPING in recipe.given:
        return traits.climbing
    return traits.outlasting


def weight_name(aim: traits.Aim, trait: str) -> str:
    """The trait `purse_ring` has the weight of `purse`, unless it has its own."""
    return trait if trait in fitted_weights()[aim.__name__] else trait.partition("_")[0]


@lru_cache(maxsize=256)
def _weights(aim: traits.Aim, *names: str) -> list[float]:
    return [fitted_weights()[aim.__name__][weight_name(aim, name)] for name in names]


def chances(game: TowerGame) -> Odds:
    seats, sides = range(game.players), game.sides
    if game.score is not None:
        return [game.score / traits.FULL_HEIGHT] * len(seats)
    if game.over:
        by_seat = shares_of_win(game)
    else:
        aim = aim_of(game.ruleset)
        found = aim(game)
        weights = _weights(aim, *found)
        scores = [math.fsum(map(mul, weights, row)) for row in zip(*found.values(), strict=True)]
        if sides == 1:
            score = math.fsum(scores) / len(scores)
            is_log = aim in (traits.reaching, traits.soaring)
            return [math.exp(score) if is_log else logistic(score / 4)] * len(seats)
        contenders = game.winner.contenders(game) or seats
        by_seat = softmax([scores[seat] if seat in contenders else -math.inf for seat in seats])
    if sides == game.players:
        return by_seat
    return [math.fsum(by_seat[seat % sides :: sides]) for seat in seats]


def bean_worth(game: TowerGame) -> float:
    """About what one bean adds to the log-odds of winning."""
    weights = fitted_weights()[aim_of(game.ruleset).__name__]
    names = (f"purse_{game.supply.kind}", "purse", "beans", "lives")
    weight = next((weights[name] for name in names if name in weights), 0)
    return max(weight, LEAST_PURSE_WEIGHT) / traits.purse_unit(game)
