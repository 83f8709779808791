"""Matches between bots, which tests and benchmarks use to measure their strength."""

from math import fsum
from typing import Any

from chiche.bots.levels import Bot
from chiche.bots.odds import shares_of_win
from chiche.bots.playing import play_game
from chiche.games import new_game
from chiche.games.towers.game import TowerGame
from tests.games.random_recipes import Tables


def wins(
    game: str, players: int, one: str | Bot, others: str | Bot, seeds: range, **settings: Any
) -> float:
    won = 0.0
    for seed in seeds:
        bots = [others] * players
        bots[seat := seed % players] = one
        won += shares_of_win(play_game(game, players, None, bots, seed, **settings).game)[seat]
    return won


def side_wins(
    game: str, recipe: Tables, players: int, one: str, others: str, seeds: range
) -> float:
    """`one` plays a whole side: a seat, or a team."""
    sides, won = count_sides(game, recipe, players), 0.0
    for seed in seeds:
        bots = [one if seat % sides == seed % sides else others for seat in range(players)]
        shares = shares_of_win(play_game(game, players, None, bots, seed, recipe=recipe).game)
        won += fsum(shares[seed % sides :: sides])
    return won


def count_sides(game: str, recipe: Tables, players: int) -> int:
    start = new_game(game, players, recipe=recipe)
    assert isinstance(start, TowerGame)
    return start.sides
