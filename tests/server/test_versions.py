"""The versions of a table share one game, and each must still look as it did."""

from random import Random

import pytest

from chiche.games import BUILT_IN
from chiche.server.tables import facts
from chiche.server.tables import table as tables
from tests.server.tables import started


def looks(table):
    game = table.game
    return game.history[:], [game.view(seat) for seat in range(game.players)], table.log()


@pytest.mark.parametrize("most_replayed", [5, 400])
@pytest.mark.parametrize("game", BUILT_IN)
def test_an_earlier_version_is_as_it_was_and_can_go_on(monkeypatch, game, most_replayed):
    monkeypatch.setattr(tables, "MOST_REPLAYED", most_replayed)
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
