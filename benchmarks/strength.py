"""How strong the tower bots are, and how long they think. See README.md.

    python -m benchmarks.strength [PART...] [--games N]

One bot plays against a table of another kind, and moves up a seat with each game. Shares of the
wins come with 95% intervals. `strength_basari` measures the Basari bots.
"""

import argparse
import time
from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from math import fsum
from random import Random
from statistics import median
from typing import Any

from benchmarks.markdown import heading, row
from chiche.bots import LEVELS, decide
from chiche.bots.playing import play_game, start_physics
from chiche.bots.thoughtless import THOUGHTLESS
from chiche.games import BUILT_IN, TOWER_GAMES, new_game, ruleset_of
from chiche.games.towers.game import TowerGame
from chiche.games.towers.model import CAREFUL
from chiche.lab.intervals import amount, mean, percent, share
from chiche.physics.types import Placement
from tests.bots.matches import count_sides, side_wins, wins

STEPS = [(upper, lower) for lower, upper in pairwise(LEVELS)]
RIVALRIES = [rules for rules in TOWER_GAMES if not rules.is_cooperative]
# These were drawn at random once. They are listed because each new part changes what a seed draws.
RECIPES = (
    ("three-reds", {"prize": "none", "teams": "alternate", "towers": "own"}),
    ("last-one", {"bases": "first-piece"}),
    ("high-stacker", {"teams": "alternate", "prize": "none"}),
    ("auction", {"relief": "none", "bank": "beans", "supply": "ring"}),
    ("circle", {"bets": "none", "prize": "last-tower", "bank": "beans"}),
    ("market", {"income": "none"}),
    ("market", {"prize": "last-tower"}),
    ("baukette", {"towers": "rising"}),
    ("market", {"teams": "alternate", "bank": "beans"}),
    ("last-one", {"teams": "alternate", "relief": "none", "prize": "none", "bank": "beans"}),
)
PHYSICS_GAMES = ("duel", "circle", "baukette", "three-reds")
TIMED_GAMES, TIMED_MOVES = 3, 400
LARGEST: dict[str, dict[str, Any]] = {
    "basari": {"gems": "RYGB" * 19, "supply": 99, "rounds": 1},
    "market": {"beans": 999, "slots": 20},
    "dare": {"beans": 999},
    "circle": {"beans": 999},
    "auction": {"beans": 999},
    "last-one": {"beans": 999, "lines": 5},
    "knock-out": {"beans": 999},
    "baukette": {"row": 14},
    "high-stacker": {"beans": 999},
    "three-reds": {"beans": 999, "reds": 8},
}


def thoughtless(seeds: range) -> None:
    heading("Game", "Even share", *(f"`{bot}` against `normal`" for bot in THOUGHTLESS))
    for rules in RIVALRIES:
        players = rules.usual_players
        won = (wins(rules.id, players, bot, "normal", seeds) for bot in THOUGHTLESS)
        row(f"`{rules.id}`", f"{1 / players:.0%}", *(percent(share(n, len(seeds))) for n in won))


def levels(seeds: range, care: int | None) -> None:
    heading("Game", "Even share", *(f"`{one}` against `{others}`" for one, others in STEPS))
    for rules in RIVALRIES:
        players = rules.player_counts[0]
        won = (wins(rules.id, players, *step, seeds, care=care) for step in STEPS)
        row(f"`{rules.id}`", f"{1 / players:.0%}", *(percent(share(n, len(seeds))) for n in won))


def recipes(seeds: range) -> None:
    heading("Recipe", "Even share", *(f"`{one}` against `{others}`" for one, others in STEPS))
    for game, kinds in RECIPES:
        tables = {role: {"kind": kind} for role, kind in kinds.items()}
        players = ruleset_of(game, tables).player_counts[0]
        name = f"`{game}`, " + ", ".join(f"{role} `{kind}`" for role, kind in kinds.items())
        won = (side_wins(game, tables, players, *step, seeds) for step in STEPS)
        even = f"{1 / count_sides(game, tables, players):.0%}"
        row(name, even, *(percent(share(each, len(seeds))) for each in won))


def heights(seeds: range) -> None:
    """Print the scores of each bot alone in The Climb. The physics gets a tenth of the seeds."""
    heading("Bot", "Referee", "Games", "Mean score, mm", "Towers kept", "Median kept", "CPU a game")
    for referee, some in (("model", seeds), ("physics", seeds[: len(seeds) // 10])):
        for bot in (*THOUGHTLESS, *LEVELS) if referee == "model" else LEVELS[1:]:
            started = time.process_time()
            games = [play_game("climb", 1, None, [bot], seed, referee).game for seed in some]
            seconds = (time.process_time() - started) / len(some)
            scores = [game.score or 0 for game in games if isinstance(game, TowerGame)]
            kept = list(filter(None, scores))
            figures = amount(mean(scores)), percent(share(len(kept), len(some)))
            middle = round(median(kept or [0]))
            row(f"`{bot}`", f"`{referee}`", len(some), *figures, middle, f"{seconds:.2f} s")


def physics(seeds: range) -> None:
    """Print the wins of each level under the physics, pooled over a few short games for two."""
    some = seeds[: len(seeds) // 20 + 1]
    games = len(some) * len(PHYSICS_GAMES)
    heading("One", "Against", "Games", "Wins with the physics")
    for one, others in STEPS:
        won = fsum(wins(game, 2, one, others, some, referee="physics") for game in PHYSICS_GAMES)
        row(f"`{one}`", f"`{others}`", games, percent(share(won, games)))


def _longest(
    game_id: str, players: int, options: Mapping[str, Any], seed: int, referee: str
) -> float:
    """Return the most CPU time that a move or placement takes, early in a game."""
    game, rng = new_game(game_id, players, options, seed=seed, referee=referee), Random(seed)
    physics = start_physics(game) if isinstance(game, TowerGame) and referee == "physics" else None
    longest = 0.0
    while not game.over and len(game.history) < TIMED_MOVES:
        seat, start = game.to_move[0], time.process_time()
        decision = decide("hard", game.imagine(seat, rng), seat, rng.getrandbits(32), physics)
        longest = max(longest, time.process_time() - start)
        if isinstance(decision, Placement):
            assert physics
            assert isinstance(game, TowerGame)
            assert game.building
            build = physics.build(game.building.piece, game.building.tower, decision, seed)
            physics, decision = physics.after(build), game.verdict(build.height, build.fallen)
        game.play(seat, decision)
    return longest


def thinking_time(seeds: range) -> None:
    heading("Longest move of `hard`, ms", "Usual table", "Largest table", "With the physics")
    for game, rules in BUILT_IN.items():
        counts = rules.player_counts
        tables = [(rules.usual_players, {}, "model"), (counts[-1], LARGEST.get(game, {}), "model")]
        if rules in TOWER_GAMES:
            tables.append((counts[0], {}, "physics"))
        longest = (
            max(_longest(game, n, options, seed, referee) for seed in seeds[:TIMED_GAMES])
            for n, options, referee in tables
        )
        row(f"`{game}`", *(f"{1000 * seconds:.0f}" for seconds in longest))


PARTS: dict[str, Callable[[range], None]] = {
    "thoughtless": thoughtless,
    "recipes": recipes,
    "heights": heights,
    "levels": partial(levels, care=None),
    "decisions": partial(levels, care=CAREFUL),
    "physics": physics,
    "time": thinking_time,
}


def run_parts(parts: Mapping[str, Callable[[range], None]], description: str | None) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts), default=list(parts))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - parts.keys():
        parser.error(f"there is no part {min(unknown)}")
    for part in arguments.parts:
        parts[part](range(arguments.seed, arguments.seed + arguments.games))


if __name__ == "__main__":
    run_parts(PARTS, __doc__)
