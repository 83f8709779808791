"""Games a second between `normal` tower bots, beside another installation of Chiche.

    python -m benchmarks.strength_speed OTHER_PYTHON [--rounds N]

The two take short turns at the same seeds, so whatever else the machine does affects both.
"""

import argparse
import subprocess
import sys
from contextlib import ExitStack

from benchmarks.strength import RIVALRIES, heading, row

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
    """The CPU seconds taken, and the decisions made."""
    assert player.stdout
    print(game, players, turn * GAMES_A_TURN, GAMES_A_TURN, file=player.stdin, flush=True)
    return list(map(float, player.stdout.readline().split()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other_python")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    games, pipe = arguments.rounds * GAMES_A_TURN, subprocess.PIPE
    heading("Game", "Games a second", "The other's", "Ratio", "Decisions a game", "The other's")
    with ExitStack() as stack:
        both = [
            stack.enter_context(
                subprocess.Popen([python, "-P", "-c", PLAYER], stdin=pipe, stdout=pipe, text=True)
            )
            for python in (sys.executable, arguments.other_python)
        ]
        for rules in RIVALRIES:
            _warming_up, *turns = (
                [n for each in both for n in take_turn(each, rules.id, rules.usual_players, turn)]
                for turn in range(arguments.rounds + 1)
            )
            ours, our_moves, theirs, their_moves = map(sum, zip(*turns, strict=True))
            speeds = f"{games / ours:.0f}", f"{games / theirs:.0f}", f"{theirs / ours:.2f}"
            row(f"`{rules.id}`", *speeds, round(our_moves / games), round(their_moves / games))


if __name__ == "__main__":
    main()
