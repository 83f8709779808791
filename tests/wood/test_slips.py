"""The screen stays true, and the game can be finished, whatever slips the players make."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from chiche import Record, replay
from chiche.games import TOWER_GAMES
from chiche.server.tables.table import Table
from tests.games.random_recipes import fitting_recipe
from tests.server.tables import opening
from tests.wood.room import Room
from tests.wood.slips import CarelessGroup
from tests.wood.test_real_bag import check_words

SLIPS = {
    *("late row", "late ring", "late line", "missing piece", "miscount", "refill"),
    *("height", "height after the end", "leave", "seat_conceded", "seat_put_out"),
    *("undo", "undone concession"),
}


def play_carelessly(name, players, seed, happened, recipe=None):
    rng = Random(seed)
    room = Room(20, rng, risk=rng.choice([0, 0.05, 0.15]))
    group = CarelessGroup(opening(name, players, referee="wood", recipe=recipe), room, happened)
    table = group.play_out()
    check_words(table.game, group.said.values())
    assert Table.load("table", group.changes).all_events() == table.all_events()
    record = replace(Record.of(table.game), absences=list(table.absences) or None)
    assert replay(Record.parse(record.to_json())).summary() == table.game.summary()


def test_every_game_survives_every_kind_of_slip():
    happened = Counter()
    for ruleset in TOWER_GAMES:
        for seed in range(6):
            counts = ruleset.player_counts
            play_carelessly(ruleset.id, counts[seed % min(3, len(counts))], seed, happened)
    assert happened.keys() == SLIPS


@pytest.mark.slow
def test_so_does_any_recipe():
    for seed in range(60):
        name, recipe, players = fitting_recipe(seed)
        play_carelessly(name, players, seed, Counter(), recipe)
