"""How long games and towers last with careful bots, and how well the model foresees it.

    python -m benchmarks.physics_lengths [games] [hands] [--games N] [--keep FILE]

`games` plays every game with its default settings, and `hands` builds towers with each level of
care and each tremor. The model was fitted to other seeds, so its calibration is printed too.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median

from benchmarks.calibration import forecasts_of, print_calibration
from benchmarks.markdown import print_table
from benchmarks.physics_games import Match, Result, results
from chiche.games import TOWER_GAMES
from chiche.games.towers.model import CAREFUL
from chiche.games.towers.verdicts import REFEREE_OPTIONS
from chiche.lab.intervals import amount, mean, percent, share
from chiche.physics.referee import TREMORS

DEFAULT_TREMOR = REFEREE_OPTIONS[0].default
FIRST_SEED = 1_000_000
# These games have several collapses each, so fewer of them are played.
LONG_GAMES = ("babel", "last-one")
# These games can also end because someone stops or reaches a goal, with pieces left.
GOAL_GAMES = ("high-stacker", "three-reds")


def ending(result: Result) -> str:
    game = result.match.game
    if not result.attempts[-1].after and (result.still_in == 1 or game in ("babel", *GOAL_GAMES)):
        return "collapse"
    return "goal" if game in GOAL_GAMES and len(result.attempts) < 70 else "no pieces"


def passing_six(played: Sequence[Result]) -> str:
    """Return the share of towers that passed six pieces, leaving out short ones still standing."""
    fallen = [count for result in played for count in result.fallen]
    passed = sum(count > 6 for result in played for count in (*result.fallen, *result.standing))
    return percent(share(passed, passed + sum(count <= 6 for count in fallen)))


def game_row(played: Sequence[Result]) -> list[object]:
    endings = Counter(map(ending, played))
    fallen = [count for result in played for count in result.fallen]
    return [
        f"`{played[0].match.game}`",
        played[0].match.players,
        len(played),
        *(endings[end] for end in ("collapse", "no pieces", "goal")),
        round(fmean(len(result.attempts) for result in played)),
        f"{median(fallen):g}" if fallen else "",
        passing_six(played),
    ]


def games(count: int, kept: Path | None) -> list[Result]:
    by_game = []
    for game in (each for each in TOWER_GAMES if not each.is_cooperative):
        seeds = range(FIRST_SEED, FIRST_SEED + (count // 4 if game.id in LONG_GAMES else count))
        setting = (game.id, game.usual_players, "normal", CAREFUL, DEFAULT_TREMOR)
        by_game.append(list(results([Match(*setting, seed) for seed in seeds], kept)))
    heads = ["Game", "Players", "Games", "Ended by a collapse", "Out of pieces", "Goal or stop"]
    heads += ["Pieces built", "Median fallen tower", "Towers past 6 pieces"]
    print_table(heads, map(game_row, by_game))
    return [result for played in by_game for result in played]


def hands(count: int, kept: Path | None) -> list[Result]:
    """Compare levels of care and tremors in random games of Head to Head, which has one tower."""
    settings = [(care, DEFAULT_TREMOR) for care in range(4)]
    settings += [(CAREFUL, tremor) for tremor in TREMORS if tremor != DEFAULT_TREMOR]
    seeds = range(FIRST_SEED, FIRST_SEED + count)
    played = {
        setting: list(results([Match("duel", 2, "random", *setting, seed) for seed in seeds], kept))
        for setting in settings
    }
    rows = (
        [*setting, len(own), amount(mean([len(r.attempts) for r in own])), passing_six(own)]
        for setting, own in played.items()
    )
    print_table(["Care", "Tremor", "Towers", "Mean pieces standing", "Past 6 pieces"], rows)
    return [result for own in played.values() for result in own]


def main() -> None:
    parts = {"games": games, "hands": hands}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--games", type=int, default=16)
    parser.add_argument("--keep", type=Path, help="a file that keeps the games played")
    given = parser.parse_args()
    played = [result for name in given.parts for result in parts[name](given.games, given.keep)]
    print_calibration(list(forecasts_of(played)))


if __name__ == "__main__":
    main()
