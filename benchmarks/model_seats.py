"""Whether the model and the physics agree on the advantage of the first seat.

    python -m benchmarks.model_seats [GAME ...] [--keep FILE]

Two `normal` bots play short games under each referee. The model was not fitted to these games, so
its calibration on their placements is printed too.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from benchmarks.calibration import forecasts_of, print_calibration
from benchmarks.markdown import print_table
from benchmarks.physics_games import Match, Result, results
from chiche.bots.playing import play_game
from chiche.games.towers.model import CAREFUL
from chiche.games.towers.verdicts import FALLS, STANDS
from chiche.lab.intervals import Estimate, amount, mean, percent, share

GAMES = ("duel", "high-stacker", "three-reds")
PHYSICS_GAMES, MODEL_GAMES = 80, 500
FIRST_SEED = 3_000_000


def first_seat(winners: Sequence[Sequence[int]]) -> Estimate:
    """Return the first seat's share of the wins, counting a draw as half a win."""
    wins = [(0 in seats) / len(seats) if seats else 0.5 for seats in winners]
    return share(fmean(wins) * len(wins), len(wins))


def compared(game: str, physical: Sequence[Result]) -> list[str]:
    seeds = range(FIRST_SEED + PHYSICS_GAMES, FIRST_SEED + PHYSICS_GAMES + MODEL_GAMES)
    modelled = [play_game(game, 2, None, ["normal"] * 2, seed).game for seed in seeds]
    real, model = (first_seat([each.winners for each in some]) for some in (physical, modelled))
    gap = Estimate(*(100 * number for number in model.minus(real)))
    built = [sum(move.verb in (STANDS, FALLS) for _, move in each.history) for each in modelled]
    return [
        f"`{game}`",
        percent(real),
        percent(model),
        amount(gap),
        "no" if gap.side_of(0) else "yes",
        amount(mean([len(result.attempts) for result in physical])),
        amount(mean(built)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--keep", type=Path, help="a file that keeps the physics' games")
    given = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + PHYSICS_GAMES)
    played = {}
    for game in given.games:
        matches = [Match(game, 2, "normal", CAREFUL, "steady", seed) for seed in seeds]
        played[game] = list(results(matches, given.keep))
    heads = ["Game", "First seat wins, physics", "Model", "Difference, in points", "Agree"]
    heads += ["Pieces built, physics", "Model"]
    print_table(heads, (compared(game, physical) for game, physical in played.items()))
    print_calibration(list(forecasts_of(result for some in played.values() for result in some)))


if __name__ == "__main__":
    main()
