"""Games a second between `normal` tower bots, alone or beside another installation of Chiche.

    python -m benchmarks.strength_speed [OTHER_PYTHON] [--rounds N]

Two installations take short turns at the same seeds, so other work on the machine affects both.
"""

import argparse
import subprocess
import sys
from contextlib import ExitStack

from benchmarks.markdown import heading, row
from benchmarks.strength import RIVALRIES

GAMES_A_TURN = 4
PLAYER = """
import sys, time
from chiche.bots.playing import play_game
for line in sys.stdin:
    game, *numbers = line.split()
    players, first, games = map(int, numbers)
    start, seeds = time.process_time(), range(first, first + games)
    played = [play_game(game, players, None, ["normal"] * players, seed) for seed in seeds]
    print(time.process_time() - start, sum(each.decisions for each in played), flush=True)
"""


def take_turn(player: subprocess.Popen[str], game: str, players: int, turn: int) -> list[float]:
    """Have an installation play a few games, and return its CPU seconds and decisions."""
    assert player.stdout
    print(game, players, turn * GAMES_A_TURN, GAMES_A_TURN, file=player.stdin, flush=True)
    return list(map(float, player.stdout.readline().split()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other_python", nargs="?")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    games, pipe = arguments.rounds * GAMES_A_TURN, subprocess.PIPE
    pythons = [sys.executable, *filter(None, [arguments.other_python])]
    heads = ["Game", "Games a second", "Decisions a game"]
    heading(*heads, *(["The other's games a second", "Ratio"] if arguments.other_python else []))
    with ExitStack() as stack:
        players = [
            stack.enter_context(
                subprocess.Popen([python, "-P", "-c", PLAYER], stdin=pipe, stdout=pipe, text=True)
            )
            for python in pythons
        ]
        for rules in RIVALRIES:
            _warming_up, *turns = (
                [take_turn(each, rules.id, rules.usual_players, turn) for each in players]
                for turn in range(arguments.rounds + 1)
            )
            ours, *others = (
                games / sum(seconds for seconds, _ in own) for own in zip(*turns, strict=True)
            )
            decisions = round(sum(turn[0][1] for turn in turns) / games)
            compared = [f"{others[0]:.0f}", f"{ours / others[0]:.2f}"] if others else []
            row(f"`{rules.id}`", f"{ours:.0f}", decisions, *compared)


if __name__ == "__main__":
    main()
