"""Two games that differ only in a secret look the same to those who may not know it."""

from random import Random

import pytest

from chiche import new_game
from tests.games.scripts import bases, played
from tests.games.walks import every_table, everything_shown, whole_state

DARE = bases(3)
PAIRS = {
    "an action": ("basari", 4, "1 money", "1 gems", None, [0, 2, 3]),
    "the active player's action": ("basari", 2, "0 money", "0 event", None, [1]),
    "a guess": ("basari", 2, "1 guess gems money", "1 guess event gems", None, [0]),
    "a stake": ("dare", 3, DARE + "1 bet 1 2", DARE + "1 bet fall 7", None, [0, 2]),
    "what a bet is on": (
        "dare",
        3,
        DARE + "1 bet 1 4, 2 bet 2 1, 0 take 1",
        DARE + "1 bet fall 4, 2 bet 2 1, 0 take 1",
        None,
        [0, 2],
    ),
    "a hidden piece's colour": ("auction", 3, *["0 hidden, 0 bid 1, 1 bid 2"] * 2, "g02", [1, 2]),
    "a hidden piece": ("auction", 3, *["0 hidden, 0 bid 1, 1 bid 2, 2 pass"] * 2, "r09", [1, 2]),
}


@pytest.mark.parametrize("secret", PAIRS)
def test_a_secret_changes_nothing_for_the_others(secret):
    name, players, moves, other_moves, other_piece, outsiders = PAIRS[secret]
    deals = [{"bag": ["r01"]}, {"bag": [other_piece]}] if other_piece else [{}, {}]
    one, other = (
        played(name, players, moves, deals[0]),
        played(name, players, other_moves, deals[1]),
    )
    (insider,) = set(range(players)) - set(outsiders)
    assert one.view(insider) != other.view(insider)
    assert one.events == other.events
    for seat in [*outsiders, None]:
        assert everything_shown(one, seat) == everything_shown(other, seat)
    for seat in outsiders:
        for seed in range(10):
            imagined = [game.imagine(seat, Random(seed)) for game in (one, other)]
            assert whole_state(imagined[0]) == whole_state(imagined[1])


@every_table
def test_an_imagined_future_owes_nothing_to_the_seed(name, players):
    game = new_game(name, players, seed=1)
    other = game.copy()
    other.chance = new_game(name, players, seed=2).chance
    endings = []
    for true_game in (game, other):
        rng = Random(0)
        imagined = true_game.imagine(0, rng)
        while not imagined.over:
            imagined.play(imagined.to_move[0], imagined.random_move(imagined.to_move[0], rng))
        endings.append(whole_state(imagined))
    assert endings[0] == endings[1]
