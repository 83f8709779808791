"""Turns the bots' odds in a tower game into chances that come true as often as they state."""

import math
import tomllib
from collections.abc import Sequence
from pathlib import Path
from random import Random

from chiche.bots.odds import normalised
from chiche.bots.towers.evaluators import FULL_HEIGHT
from chiche.bots.towers.search import Search
from chiche.core.chance import Chance
from chiche.games import TOWER_GAMES
from chiche.games.towers.game import TowerGame, TowerRuleset

# Where height is the score, a “chance” of 1 stands for this many millimetres.
SCORE_UNIT = 1000
# The bots' odds are tuned to choose moves, and may be too bold or too timid as forecasts. So they
# are raised to a power that is fitted for each built-in game.
POWERS: dict[str, float] = tomllib.loads(Path(__file__).with_name("powers.toml").read_text("utf-8"))
# Any other game, and any variant with other parts, gets this more cautious power.
OTHER_POWER = 0.8


def bots_odds(game: TowerGame) -> Sequence[float]:
    """Return the bots' odds for each seat, without changing the game."""
    # The search plays on, and must not find the record's later draws.
    twin, rng = game.copy(), Random(0)
    twin.chance, twin.history, twin.events = Chance(rng, {}, is_borrowed=True), [], None
    return Search(rng, {}).odds(twin, 0)


def stated_chances(game: TowerGame, odds: Sequence[float]) -> list[float]:
    """Convert the bots' odds for each seat to chances of winning, or to scores in `SCORE_UNIT`."""
    if game.ruleset.keeps_score:
        return [each * FULL_HEIGHT / SCORE_UNIT for each in odds]
    by_side = odds[: game.sides]
    if game.sides == 1 or not any(by_side):
        return list(odds)
    return _raised(game, by_side) * (game.players // game.sides)


def stated_chance(game: TowerGame, odds: float) -> float:
    """Convert the odds of one seat, as if its rivals that are still in shared the rest evenly."""
    if game.sides == 1 or game.ruleset.keeps_score:
        return stated_chances(game, [odds])[0]
    rivals = max(1, len({seat % game.sides for seat in game.alive}) - 1)
    return _raised(game, [odds, *[(1 - odds) / rivals] * rivals])[0]


def _raised(game: TowerGame, odds: Sequence[float]) -> list[float]:
    is_built_in = any(it.id == game.id and _kinds(it) == _kinds(game.ruleset) for it in TOWER_GAMES)
    power = POWERS.get(game.id, OTHER_POWER) if is_built_in else OTHER_POWER
    return normalised([math.pow(max(0.0, each), power) for each in odds])


def _kinds(ruleset: TowerRuleset) -> dict[str, str]:
    return {role: part.kind for role, part in ruleset.parts.items()}
