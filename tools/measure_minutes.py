"""Measure how long each built-in game lasts, and write the minutes that the pages show.

Normal bots play each game with each number of players, on the model referee. A game's length is
the time that people would take over its moves, by the lab's pace. Run this again after a change to
a game's usual rules.
"""

import json
from statistics import mean

from chiche.games import BUILT_IN, ruleset_of
from chiche.lab.facts import Watcher
from chiche.lab.matches import Match
from chiche.server.workshop.catalog import MINUTES_FILE

GAMES = 8
ROUNDED_TO = 5


def minutes(game: str, players: int) -> int:
    match = Match.of(game, players, None, "normal", seed=0, referee="model")
    watchers = [Watcher() for _ in range(GAMES)]
    for number, watcher in enumerate(watchers):
        match.play(number, watcher)
    average = mean(watcher.seconds for watcher in watchers) / 60
    return ROUNDED_TO * max(1, round(average / ROUNDED_TO))


def main() -> None:
    lines = []
    for game in BUILT_IN:
        by_count = {count: minutes(game, count) for count in ruleset_of(game).player_counts}
        lines.append(f"  {json.dumps(game)}: {json.dumps(by_count)}")
        print(lines[-1], flush=True)
    MINUTES_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
