"""What a device that holds several seats is told to cover."""

from random import Random

import pytest
from msgspec import json

from chiche.games import BUILT_IN
from chiche.server.tables import facts
from chiche.server.tables.frames import StateBuilder
from chiche.server.tables.questions import Questions
from tests.games.scripts import bases
from tests.server.tables import started

SECRET_VERBS = {"money", "event", "gems", "guess", "bet"}


def frame_for(table, seats):
    state = StateBuilder(table, Questions(), []).state(seats, "en", None)
    return json.decode(json.encode(state.frame))


def secret_seats(table):
    frame = frame_for(table, range(len(table.players)))
    return [sight["seat"] for sight in frame["sights"] if sight["is_secret"]]


@pytest.mark.parametrize(
    ("game", "players"), [("basari", 2), *((n, g.player_counts[-1]) for n, g in BUILT_IN.items())]
)
def test_a_sight_is_secret_just_when_it_knows_more_or_makes_a_secret_move(game, players):
    rng, table = Random(0), started(game, players)
    while not table.is_over and table.steps < 40:
        frame = frame_for(table, range(players))
        public = frame_for(table, [])["sights"][0]["view"]
        for sight in frame["sights"]:
            chooses = any(choice["verb"] in SECRET_VERBS for choice in sight["choices"])
            assert sight["is_secret"] == (chooses or sight["view"] != public)
            assert (frame["public_view"] or sight["view"]) == public
        seat = rng.choice(table.to_move)
        table = table.after([facts.Moved(seat, str(table.game.random_move(seat, rng)))])


def test_a_bet_is_secret_with_two_players_left():
    table = started("dare", 3, bases(3) + ", 1 bet 1 1, 2 bet 1 1, 0 take 1, 0 falls")
    assert table.to_move == [2]
    assert secret_seats(table) == [2]


def test_a_hidden_piece_is_secret_but_not_the_choice_to_draw_one():
    assert secret_seats(started("auction", 3)) == []
    assert secret_seats(started("auction", 3, "0 hidden")) == [0]


def test_a_device_with_one_seat_has_nothing_to_cover():
    frame = frame_for(started("auction", 3, "0 hidden"), [0])
    assert (frame["sights"][0]["is_secret"], frame["public_view"]) == (False, None)
