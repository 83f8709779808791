"""How strong the bots are, and how long they think. See docs/bots.md.

    python -m benchmarks.strength [towers decisions physics time] [--games N]

One bot plays against a table of another, and moves up a seat with each game. Shares of the wins
come with 95% intervals. Those of Basari are in `strength_basari`.
"""

import argparse
import time
from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from math import fsum
from random import Random
from typing import Any

from chiche.bots import LEVELS, decide
from chiche.bots.levels import Bot
from chiche.bots.odds import shares_of_win
from chiche.bots.playing import play_game, start_physics
from chiche.games import BUILT_IN, TOWER_GAMES, new_game
from chiche.games.towers.game import TowerGame
from chiche.games.towers.model import CAREFUL
from chiche.lab.intervals import Estimate, percent, share
from chiche.physics.types import Placement

STEPS = [(upper, lower) for lower, upper in pairwise(LEVELS)]
# Choices count for less in these, so they are played twice as often.
LUCKY_GAMES = ("circle", "auction", "baukette")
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


def wins(
    game: str, players: int, one: str | Bot, others: str | Bot, seeds: range, **settings: Any
) -> float:
    won = 0.0
    for seed in seeds:
        bots = [others] * players
        bots[seat := seed % players] = one
        won += shares_of_win(play_game(game, players, None, bots, seed, **settings).game)[seat]
    return won


def told(estimate: Estimate, is_enough: bool) -> str:
    return percent(estimate) + ("" if is_enough else " SHORT")


def above_par(won: float, games: int, players: int) -> str:
    estimate = share(won, games)
    return told(estimate, estimate.side_of(1 / players) > 0)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def ladder(seeds: range, care: int | None) -> None:
    steps = (f"`{one}` against `{others}`" for one, others in STEPS)
    heading("Own hands" if care is None else "Equal hands", "Games", "Par", *steps)
    for rules in TOWER_GAMES:
        game, players = rules.id, rules.player_counts[0]
        some = range(seeds.start, seeds.stop + len(seeds)) if game in LUCKY_GAMES else seeds
        won = (wins(game, players, one, others, some, care=care) for one, others in STEPS)
        shares = (above_par(each, len(some), players) for each in won)
        row(f"`{game}`", len(some), f"{1 / players:.0%}", *shares)


def physics(seeds: range) -> None:
    """The physics is slow, so a few short games for two are pooled."""
    some = seeds[: len(seeds) // 20 + 1]
    games = len(some) * len(PHYSICS_GAMES)
    heading("One", "Against", "Games", "Wins with the physics")
    for one, others in STEPS:
        won = fsum(wins(game, 2, one, others, some, referee="physics") for game in PHYSICS_GAMES)
        row(f"`{one}`", f"`{others}`", games, above_par(won, games, 2))


def _longest(
    game_id: str, players: int, options: Mapping[str, Any], seed: int, referee: str
) -> float:
    """The most CPU time that a decision takes, placements included, in the start of a game."""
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
    "towers": partial(ladder, care=None),
    "decisions": partial(ladder, care=CAREFUL),
    "physics": physics,
    "time": thinking_time,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(PARTS), default=list(PARTS))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"there is no part {min(unknown)}")
    for part in arguments.parts:
        PARTS[part](range(arguments.seed, arguments.seed + arguments.games))


if __name__ == "__main__":
    main()
