"""Random games for property tests."""

from random import Random

import pytest

from chiche.games import BUILT_IN, new_game
from tests.sampling import tables

every_table = pytest.mark.parametrize(("name", "players"), tables())


def random_options(name, players, rng):
    """House rules near the edges, where the rarely used rules come into play."""
    if name == "basari":
        return {
            "rounds": rng.randint(1, 2),
            "turns": rng.randint(1, 8),
            "supply": rng.choice([5, 22]),
            "gems": rng.choice(["", "RB", "RYGB"]),
            "shortage": rng.choice(["partial", "nothing"]),
            "offer_order": rng.choice(["best-gem", "value"]),
            "keep_certificates": rng.choice([True, False]),
        }
    options = {}
    for option in BUILT_IN[name].house_rules:
        if option.kind == "number":
            options[option.name] = rng.randint(option.low, min(option.high, option.low + 4))
        elif option.kind in ("choice", "switch"):
            options[option.name] = rng.choice(option.values or (True, False))
    return options


def walk(name, players, seed):
    """One game, before each random move and at its end. Odd seeds use odd house rules."""
    rng = Random(seed)
    options = random_options(name, players, rng) if seed % 2 else {}
    game = new_game(name, players, options, seed=seed)
    for _ in range(5000):
        yield game
        if game.over:
            return
        seat = rng.choice(game.to_move)
        game.play(seat, game.random_move(seat, rng))
    pytest.fail("The game does not end.")


def everything_shown(game, seat):
    """All that the engine tells a seat."""
    if seat is None:
        return game.view(None), game.to_move
    return game.view(seat), game.to_move, game.menu(seat), game.prompt(seat), game.forced_move(seat)


def whole_state(game):
    state = {name: value for name, value in vars(game).items() if name != "chance"}
    return repr(state), dict(game.chance.drawn)
