"""Fit the weights with which bots judge a position, and write `bots/weights.toml`.

    python -m benchmarks.strength_fit [basari] [towers] [--games N] [--seed N]

The bots play themselves with the present weights, and the fit starts from those. Run it again
after a change to the rules, the pieces or the model.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chiche.bots.basari.valuation import Valuation, Weights
from chiche.bots.odds import WEIGHTS_FILE, fitted_weights, shares_of_win
from chiche.bots.playing import play_game
from chiche.bots.towers.evaluators import tallest_tower
from chiche.bots.towers.judging import evaluator_for, weight_name
from chiche.bots.towers.search import is_between_turns, is_bidding
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.games import TOWER_GAMES, ruleset_of
from chiche.games.basari.game import Basari
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.teams import Teams
from chiche.games.towers.recipe import Recipe
from tests.games.random_recipes import fitting_recipe

Array = NDArray[np.float64]
# The contenders' features, and their shares of the win.
Position = tuple[Array, Array]

FAMILIES = ("basari", "towers")
# The recipes that measure the bots have lower numbers than those that they are fitted to.
FIRST_RECIPE = 1000
STEPS = 6
# A Basari position is fitted to the judgement of this many turns later, which is less noisy.
TURNS_AHEAD = 4
# How firmly a weight is held to its present value, in games' worth of evidence.
INERTIA = 2.0
HEADER = "# Written by `python -m benchmarks.strength_fit`.\n"


def basari_turns(players: int, seed: int) -> list[Basari]:
    """Play a game, and return the position at the start of each turn and at the end."""
    turns: list[Basari] = []

    def note(game: Game, seat: int, move: Move) -> None:
        assert isinstance(game, Basari)
        if len(game.ledger) > len(turns) + 1:
            turns.append(game.imagine(seat, Random(0)))

    play_game("basari", players, None, ["hard"] * players, seed, observer=note)
    return turns


def leads(positions: Sequence[Basari], logs: Array) -> Array:
    """Return how far each seat is judged to be above the average."""
    weights = Weights(*np.exp(logs).tolist())
    fortunes = [np.array(Valuation(game, weights).expected_money) for game in positions]
    return np.concatenate([sums - sums.mean() for sums in fortunes])


def fit_basari(seeds: range) -> dict[str, float]:
    """Fit by Gauss-Newton least squares, on logarithms, so that every weight stays positive."""
    games = [basari_turns(3 + seed % 3, seed) for seed in seeds]
    now = [game for turns in games for game in turns[:-1]]
    later = [
        turns[min(turn + TURNS_AHEAD, len(turns) - 1)]
        for turns in games
        for turn in range(len(turns) - 1)
    ]
    logs = np.log(Weights(**fitted_weights()["basari"]))
    for _ in range(STEPS):
        judged = leads(now, logs)
        slopes = [(leads(now, logs + nudge) - judged) / 0.05 for nudge in 0.05 * np.eye(len(logs))]
        step = np.linalg.lstsq(np.transpose(slopes), leads(later, logs) - judged)[0]
        logs += step.clip(-0.5, 0.5)
    return dict(zip(Weights._fields, np.exp(logs).tolist(), strict=True))


def tower_tables(games: int) -> Iterator[tuple[str, dict[str, Any], int]]:
    """Yield each built-in game `games` times, at its smaller tables, and as many random recipes."""
    for number in range(games):
        for rules in TOWER_GAMES:
            counts = rules.player_counts[:3]
            yield rules.id, {}, counts[number % len(counts)]
        yield fitting_recipe(FIRST_RECIPE + number, at_edges=False)


def tower_positions(
    game_id: str, recipe: dict[str, Any], players: int, seed: int
) -> tuple[str, list[Position]]:
    """Play one game, and return its evaluator's name and the positions that bots judge."""
    rules, rng = ruleset_of(game_id, recipe), Random(seed)
    assert isinstance(rules, Recipe)
    evaluator = evaluator_for(rules)
    names = list(fitted_weights()[evaluator.__name__])
    noted: list[tuple[list[int], Array]] = []

    def note(game: Game, seat: int, move: Move) -> None:
        assert isinstance(game, TowerGame)
        if not game.over and not is_bidding(game) and is_between_turns(game) and rng.random() < 0.3:
            features = np.zeros((players, len(names)))
            for name, numbers in evaluator(game).items():
                features[:, names.index(weight_name(evaluator, name))] = numbers
            noted.append((list(game.winner.contenders(game)), features))

    # A climber compares the chance of a stop with the risk of a build, so it must stay a chance.
    if rules.is_cooperative or Teams.role in rules.parts or evaluator is tallest_tower:
        return evaluator.__name__, []
    # Unequal purses show what beans are worth, apart from the luck that saves them.
    usual = rules.resolve_options(players, None).get("beans")
    options = usual and {"beans": [round(usual * rng.uniform(0.5, 1.5)) for _ in range(players)]}
    bots = ["normal"] * players
    game = play_game(game_id, players, options, bots, seed, observer=note, recipe=recipe).game
    shares = np.array(shares_of_win(game))
    return evaluator.__name__, [(features[seats], shares[seats]) for seats, features in noted]


def regression(present: dict[str, float], games: list[list[Position]]) -> dict[str, float]:
    """Fit a logistic regression of who won, by Newton's method. Each game counts once."""
    start = np.array(list(present.values()))
    weights = start.copy()
    for _ in range(STEPS):
        slope, curve = INERTIA * (start - weights), INERTIA * np.eye(len(start))
        for positions in games:
            for features, shares in positions:
                scores = features @ weights
                chances = np.exp(scores - np.logaddexp.reduce(scores))
                centred = features - chances @ features
                slope += centred.T @ shares / len(positions)
                curve += centred.T * chances @ centred / len(positions)
        weights += np.linalg.solve(curve, slope).clip(-1, 1)
    return dict(zip(present, weights.tolist(), strict=True))


def fit_towers(seeds: range) -> dict[str, dict[str, float]]:
    by_aim = defaultdict(list)
    for seed, table in enumerate(tower_tables(len(seeds)), seeds.start):
        evaluator, positions = tower_positions(*table, seed)
        by_aim[evaluator].append(positions)
    return {
        evaluator: regression(fitted_weights()[evaluator], games)
        for evaluator, games in by_aim.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", metavar="|".join(FAMILIES), default=FAMILIES)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1_000_000)
    arguments = parser.parse_args()
    if unknown := set(arguments.families) - set(FAMILIES):
        parser.error(f"there is no family {min(unknown)}")
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    tables = dict(fitted_weights())
    if "basari" in arguments.families:
        tables["basari"] = fit_basari(seeds)
    if "towers" in arguments.families:
        tables |= fit_towers(seeds)
    WEIGHTS_FILE.write_text(
        HEADER
        + "".join(
            f"\n[{key}]\n" + "".join(f"{name} = {value:.3f}\n" for name, value in table.items())
            for key, table in tables.items()
        )
    )


if __name__ == "__main__":
    main()
