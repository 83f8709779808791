"""Decisions per second in random games, beside Catanatron and OpenSpiel. See docs/lab.md.

    python benchmarks/speed.py [speed] [cores] [memory]

It needs the `openspiel` extra and the `dev` and `bench` groups. `cores` needs an idle machine.
"""

import argparse
import json
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from importlib.metadata import version
from random import Random
from statistics import median

import psutil
import pyspiel
from catanatron import Color, Game, RandomPlayer

from chiche.games import BUILT_IN
from chiche.lab.simulation import simulate

# Plays some games from a seed, and returns the number of decisions made.
Contender = Callable[[int], int]

CATANATRON, GOOFSPIEL = "Catanatron", "OpenSpiel goofspiel (C++)"
YARDSTICKS = ("× Catanatron", "× median Python game", "× fastest Python game", "× goofspiel")
GOAL = 3


def play_chiche(game: str, seed: int) -> int:
    return simulate(game, games=200, bots="random", seed=seed).moves


def play_catanatron(seed: int) -> int:
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def play_openspiel(game: pyspiel.Game, seed: int) -> int:
    """With the fewest calls that OpenSpiel allows. As in Chiche, chance is not a decision."""
    random, decisions = Random(seed).random, 0
    seats = range(game.num_players())
    chance, together = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.SIMULTANEOUS)
    terminal = int(pyspiel.PlayerId.TERMINAL)
    for _ in range(50):
        state = game.new_initial_state()
        while (player := int(state.current_player())) != terminal:
            if player == chance:
                outcomes = state.chance_outcomes()
                if len(outcomes) == 2:
                    state.apply_action(outcomes[random() >= outcomes[0][1]][0])
                else:
                    # In all these games, more than two outcomes are equally likely.
                    state.apply_action(outcomes[int(random() * len(outcomes))][0])
            elif player == together:
                choices = map(state.legal_actions, seats)
                state.apply_actions([legal[int(random() * len(legal))] for legal in choices])
                decisions += len(seats)
            else:
                legal = state.legal_actions(player)
                state.apply_action(legal[int(random() * len(legal))])
                decisions += 1
    return decisions


def contenders() -> tuple[dict[str, Contender], dict[str, Contender]]:
    ours: dict[str, Contender] = {
        f"{game.id}, {game.usual_players} players": partial(play_chiche, game.id)
        for game in BUILT_IN.values()
    }
    peers: dict[str, Contender] = {CATANATRON: play_catanatron}
    import_module("open_spiel.python.games")
    for name in sorted(pyspiel.registered_names()):
        if name.startswith("python_"):
            peers[f"OpenSpiel {name}"] = partial(play_openspiel, pyspiel.load_game(name))
    peers[GOOFSPIEL] = partial(play_openspiel, pyspiel.load_game("goofspiel"))
    return ours, peers


def speed(rounds: int) -> None:
    ours, peers = contenders()
    samples = defaultdict(list)
    # Short turns, taken in rotation, share the machine's moods evenly.
    for turn in range(rounds):
        for name, play in (ours | peers).items():
            started, decisions, seed = time.process_time(), 0, 1000 * turn
            while (spent := time.process_time() - started) < 0.2:
                decisions += play(seed := seed + 1)
            samples[name].append(decisions / spent)
    rates = {name: median(rates) for name, rates in samples.items()}
    python_games = [rates[name] for name in peers if "python_" in name]
    yardsticks = (rates[CATANATRON], median(python_games), max(python_games), rates[GOOFSPIEL])
    print(f"Catanatron {version('catanatron')}, OpenSpiel {version('open_spiel')}")
    print(f"Median of {rounds} rounds, by CPU time.\n")
    print(f"| Game | Decisions a second | {' | '.join(YARDSTICKS)} |\n|---|--:|--:|--:|--:|--:|")
    for name in (*ours, *sorted(peers, key=rates.__getitem__)):
        ratios = " | ".join(f"{rates[name] / yardstick:.1f}" for yardstick in yardsticks)
        print(f"| {name} | {round(rates[name], -3):,.0f} | {ratios} |")
    print()
    for peer in [name for name in peers if name != GOOFSPIEL]:
        short = [name for name in ours if rates[name] < GOAL * rates[peer]]
        print(f"Under {GOAL} times {peer}: {'; '.join(short) or 'none'}.")
    print()


def start(games: int, jobs: int) -> subprocess.Popen[bytes]:
    flags = f"simulate basari --bots random --games {games} --jobs {jobs} --json".split()
    line = [sys.executable, "-m", "chiche", *flags]
    return subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def moves_a_second(jobs: int) -> float:
    result = json.loads(start(15_000, jobs).communicate()[0])
    return float(result["moves"] / result["seconds"])


def peak_mebibytes(games: int) -> float:
    """Sampled, since the peak that the system keeps starts at that of this larger process."""
    peak = 0
    with start(games, jobs=1) as process:
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, watched.memory_info().rss)
            time.sleep(0.05)
        assert process.returncode == 0
    return peak / 2**20


def cores(rounds: int) -> None:
    pairs = [(moves_a_second(jobs=1), moves_a_second(jobs=2)) for _ in range(rounds)]
    ratios = sorted(two / one for one, two in pairs)
    print(
        f"Two cores give {median(ratios):.2f} times one, by the clock "
        f"(median of {rounds} pairs, from {ratios[0]:.2f} to {ratios[-1]:.2f}).\n"
    )


def memory(rounds: int) -> None:
    for games in (10_000, 100_000):
        print(f"Peak memory for {games:,} games of Basari: {peak_mebibytes(games):.1f} MiB")


PARTS = {"speed": speed, "cores": cores, "memory": memory}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    for part in arguments.parts or PARTS:
        if part not in PARTS:
            parser.error(f"the parts are {', '.join(PARTS)}")
        PARTS[part](arguments.rounds)
