"""Estimates each seat's chance of winning a tower game, from features and their fitted weights."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import cast

from chiche.bots.odds import fitted_weights, logistic, shares_of_win, softmax
from chiche.bots.towers import evaluators
from chiche.bots.towers.evaluators import Evaluator
from chiche.games.towers.game import TowerGame, TowerRuleset
from chiche.games.towers.part import NOBODY_OUT, SHARED_TABLE, STOPPING
from chiche.games.towers.roles import Collapse, Winner

# For each seat, the chance that its side wins.
Odds = Sequence[float]

# The least weight of beans. Without it, bots would bid them all where beans buy little.
LEAST_PURSE_WEIGHT = 0.4
# These aims decide the evaluator by themselves.
_BY_AIM = {
    "target-height": evaluators.target_height,
    "kept-height": evaluators.kept_height,
    "points": evaluators.points_race,
    "score": evaluators.final_score,
    "reds": evaluators.reds_race,
    "empty-hand": evaluators.empty_hand,
}


# Without this cache and that of `_weights`, games between `normal` bots take up to 9% longer.
@lru_cache(maxsize=256)
def evaluator_for(ruleset: TowerRuleset) -> Evaluator:
    """Choose how to evaluate positions, by who wins, whose the towers are and what a
    collapse costs.
    """
    winner, towers, collapse = (ruleset.parts[role] for role in ("winner", "towers", "collapse"))
    aim = cast(Winner, winner).aim
    if aim is None or towers.is_plug_in or not isinstance(collapse, Collapse):
        return evaluators.highest_score
    if aim == "reds" and STOPPING in ruleset.given:
        return evaluators.reds_with_stopping
    if aim in _BY_AIM:
        return _BY_AIM[aim]
    if NOBODY_OUT in ruleset.given:
        return evaluators.final_score
    if SHARED_TABLE in ruleset.given:
        return evaluators.fewest_fines if collapse.is_a_fine else evaluators.avoid_collapse
    if aim == "beans" and (STOPPING in ruleset.given or not collapse.forfeits_beans()):
        return evaluators.most_beans
    if aim == "tallest" and STOPPING in ruleset.given:
        return evaluators.tallest_tower
    return evaluators.last_tower


def weight_name(evaluator: Evaluator, feature: str) -> str:
    """Return the name of a feature's weight: `purse_ring` uses `purse` unless it has its own."""
    return feature if feature in fitted_weights()[evaluator.__name__] else feature.partition("_")[0]


@lru_cache(maxsize=256)
def _weights(evaluator: Evaluator, *features: str) -> list[float]:
    return [fitted_weights()[evaluator.__name__][weight_name(evaluator, name)] for name in features]


def chances(game: TowerGame) -> Odds:
    """Return each seat's chance of winning, without looking ahead."""
    seats, sides = range(game.players), game.sides
    if game.score is not None:
        return [game.score / evaluators.FULL_HEIGHT] * len(seats)
    if game.over:
        by_seat = shares_of_win(game)
    else:
        evaluator = evaluator_for(game.ruleset)
        found = evaluator(game)
        weights = _weights(evaluator, *found)
        scores = [math.fsum(map(mul, weights, row)) for row in zip(*found.values(), strict=True)]
        if sides == 1:
            score = math.fsum(scores) / len(scores)
            is_log = evaluator in (evaluators.target_height, evaluators.kept_height)
            return [math.exp(score) if is_log else logistic(score / 4)] * len(seats)
        contenders = game.winner.contenders(game) or seats
        by_seat = softmax([scores[seat] if seat in contenders else -math.inf for seat in seats])
    if sides == game.players:
        return by_seat
    return [math.fsum(by_seat[seat % sides :: sides]) for seat in seats]


def bean_worth(game: TowerGame) -> float:
    """Return about how much one bean adds to the log-odds of winning."""
    evaluator = evaluator_for(game.ruleset)
    weights = fitted_weights()[evaluator.__name__]
    if evaluator is evaluators.most_beans:
        # Here beans are the score itself, and do not merely buy things.
        return weights["beans"] / evaluators.fortunes(game)[1]
    names = (evaluators.purse_name(game), "purse", "lives")
    weight = next((weights[name] for name in names if name in weights), 0)
    return max(weight, LEAST_PURSE_WEIGHT) / evaluators.purse_unit(game)
