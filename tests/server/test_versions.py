"""No later version of a table changes an earlier one."""

from copy import deepcopy
from random import Random

import pytest

from chiche.games import BUILT_IN
from chiche.server.tables import facts
from tests.server.tables import started


def looks(table):
    game = table.game
    return game.history[:], [game.view(seat) for seat in range(game.players)], table.all_events()


@pytest.mark.parametrize("game", BUILT_IN)
def test_an_earlier_version_is_as_it_was_and_can_go_on(game):
    table, rng, steps = started(game, BUILT_IN[game].player_counts[0]), Random(0), []
    while not table.is_over and len(steps) < 40:
        seat = table.to_move[0]
        change = [facts.Moved(seat, str(table.game.random_move(seat, rng)))]
        earlier, before = table, repr(looks(table))
        table = table.after([facts.Said("P0", "Hello")]).after(change)
        steps.append((earlier, before, change, repr(looks(table))))
    for earlier, before, change, after in steps:
        assert repr(looks(earlier)) == before
        assert repr(looks(earlier.after(change))) == after


def test_a_game_in_hand_is_not_played_on_by_a_later_version():
    table = started("basari", 3)
    game = table.game
    table.after([facts.Moved(0, "money")], [facts.Left(1, concede=True), facts.Left(2, True)])
    assert (game.history, game.events, game.to_move) == ([], [], [0, 1, 2])


def test_versions_that_share_a_past_each_draw_the_same_future():
    table = started("market", 3)
    games = [table.game.copy(), table.game.copy().copy(), deepcopy(table.game), table.game]
    draws = [
        [game.chance.random(), game.copy().chance.random(), game.chance.random()] for game in games
    ]
    first, second, _ = draws[0]
    assert first != second
    assert draws == [[first, second, second]] * 4
