"""Decisions a second in random games, beside Catanatron. It needs the `bench` group.

python -m benchmarks.speed [--rounds N]
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from statistics import median

from catanatron import Color, Game, RandomPlayer

from benchmarks.strength import heading, row
from chiche.games import BUILT_IN
from chiche.lab.simulation import simulate

# Plays some games from a seed, and returns the number of decisions made.
Contender = Callable[[int], int]

SECONDS_A_TURN = 0.2


def play_chiche(game: str, seed: int) -> int:
    return simulate(game, games=200, bots="random", seed=seed).moves


def play_catanatron(seed: int) -> int:
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    peer = f"Catanatron {version('catanatron')}"
    contenders: dict[str, Contender] = {f"`{id_}`": partial(play_chiche, id_) for id_ in BUILT_IN}
    contenders[peer] = play_catanatron
    samples = defaultdict(list)
    # Short turns, taken in rotation, share the machine's moods evenly.
    for turn in range(parser.parse_args().rounds):
        for name, play in contenders.items():
            started, decisions, seed = time.process_time(), 0, 1000 * turn
            while (spent := time.process_time() - started) < SECONDS_A_TURN:
                decisions += play(seed := seed + 1)
            samples[name].append(decisions / spent)
    heading("Game", "Decisions a second", "× Catanatron")
    for name, rates in samples.items():
        row(
            name, f"{round(median(rates), -3):,.0f}", f"{median(rates) / median(samples[peer]):.1f}"
        )


if __name__ == "__main__":
    main()
