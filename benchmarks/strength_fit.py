"""Fit the weights with which bots judge a position, and write `bots/weights.toml`.

    python -m benchmarks.strength_fit [GAME...] [--games N] [--seed N]

The bots play themselves with the present weights, and the fit starts from those. Run it again
after a change to the rules, the pieces or the model.
"""

import argparse
from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from chiche.bots.basari.valuation import Valuation, Weights
from chiche.bots.odds import WEIGHTS_FILE, fitted_weights, shares_of_win
from chiche.bots.playing import play_game
from chiche.bots.towers.search import UNSETTLED, is_bidding
from chiche.bots.towers.traits import aim_of
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.games import BUILT_IN
from chiche.games.basari.game import Basari
from chiche.games.towers.game import TowerGame

Array = NDArray[np.float64]

STEPS = 6
# A Basari position is fitted to the judgement of this many turns later, which is less noisy.
TURNS_AHEAD = 4
# How firmly a weight is held to its present value, in games' worth of evidence.
INERTIA = 2.0
HEADER = "# Written by `python -m benchmarks.strength_fit`.\n"


def player_count(game_id: str, number: int) -> int:
    counts = BUILT_IN[game_id].player_counts[:3]
    return counts[number % len(counts)]


def basari_turns(players: int, seed: int) -> list[Basari]:
    """The position as each turn begins, then the last."""
    turns: list[Basari] = []

    def note(game: Game, seat: int, move: Move) -> None:
        assert isinstance(game, Basari)
        if len(game.ledger) > len(turns) + 1:
            turns.append(game.imagine(seat, Random(0)))

    play_game("basari", players, None, ["hard"] * players, seed, observer=note)
    return turns


def leads(positions: Sequence[Basari], logs: Array) -> Array:
    """How far each seat is judged to be above the average."""
    weights = Weights(*np.exp(logs).tolist())
    fortunes = [np.array(Valuation(game, weights).expected_money) for game in positions]
    return np.concatenate([sums - sums.mean() for sums in fortunes])


def fit_basari(seeds: range) -> dict[str, float]:
    """Least squares by Gauss-Newton, on the logarithms, so that every weight stays positive."""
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


def tower_positions(game_id: str, seed: int) -> list[tuple[Array, Array]]:
    """For each position that bots judge, its contenders' traits and their shares of the win."""
    aim = aim_of(BUILT_IN[game_id])
    names = list(fitted_weights()[aim.__name__])
    noted: list[tuple[list[int], Array]] = []

    def note(game: Game, seat: int, move: Move) -> None:
        assert isinstance(game, TowerGame)
        if not (game.over or is_bidding(game) or game.asked[game.to_move[0]][0] in UNSETTLED):
            traits = aim(game)
            noted.append(
                (
                    list(game.winner.contenders(game)),
                    np.array([traits[name] for name in names], float),
                )
            )

    players = player_count(game_id, seed)
    game = play_game(game_id, players, None, ["normal"] * players, seed, observer=note).game
    shares = np.array(shares_of_win(game))
    return [(traits.T[seats], shares[seats]) for seats, traits in noted]


def fit_towers(game_id: str, seeds: range) -> dict[str, float]:
    """A logistic regression of who won, by Newton's method. Each game counts once."""
    games = [tower_positions(game_id, seed) for seed in seeds]
    present = fitted_weights()[aim_of(BUILT_IN[game_id]).__name__]
    start = np.array(list(present.values()))
    weights = start.copy()
    for _ in range(STEPS):
        slope, curve = INERTIA * (start - weights), INERTIA * np.eye(len(start))
        for positions in games:
            for traits, shares in positions:
                scores = traits @ weights
                chances = np.exp(scores - np.logaddexp.reduce(scores))
                centred = traits - chances @ traits
                slope += centred.T @ shares / len(positions)
                curve += centred.T * chances @ centred / len(positions)
        weights += np.linalg.solve(curve, slope).clip(-1, 1)
    return dict(zip(present, weights.tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=list(BUILT_IN))
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1_000_000)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    tables = dict(fitted_weights())
    for game_id in arguments.game:
        key = game_id if game_id == "basari" else aim_of(BUILT_IN[game_id]).__name__
        tables[key] = fit_basari(seeds) if game_id == "basari" else fit_towers(game_id, seeds)
        print(game_id, {name: round(weight, 2) for name, weight in tables[key].items()})
    WEIGHTS_FILE.write_text(
        HEADER
        + "".join(
            f"\n[{game_id}]\n" + "".join(f"{name} = {value:.3f}\n" for name, value in table.items())
            for game_id, table in tables.items()
        )
    )


if __name__ == "__main__":
    main()
