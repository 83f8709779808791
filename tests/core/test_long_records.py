import json
from random import Random

import pytest
from msgspec.structs import replace

from chiche import ChicheError, Record, new_game, replay
from chiche.core import records
from chiche.core.chance import Chance
from chiche.core.reading import MAX_LISTS


@pytest.mark.slow
def test_the_record_of_a_very_long_game_replays():
    game, rng = new_game("last-one", 4, {"beans": 999}, seed=1), Random(1)
    while not game.over:
        seat = game.to_move[0]
        if game.building:
            falls = game.building.tower in game.towers and rng.random() < 0.3
            game.play(seat, "falls" if falls else "stands 50")
        else:
            game.play(seat, next(game.legal_moves(seat)))
    record = Record.parse(Record.of(game).to_json())
    assert len(record.moves) > 20_000
    assert len(record.deal["bag"]) > 5000
    assert replay(record).summary() == game.summary()


def test_a_draw_costs_no_more_late_in_a_deal_than_early():
    looks = []

    class Watched(int):
        def __hash__(self):
            looks.append(self)
            return int(self)

    items = list(map(Watched, range(5)))
    dealt = items[::-1] * 200
    chance = Chance(Random(0), {"bag": dealt})
    assert [chance.pull("bag", items.copy()) for _ in dealt[5:]] == dealt[5:]
    assert len(looks) < 20 * len(dealt)


def test_a_copy_goes_on_from_the_same_place_in_a_deal():
    chance = Chance(Random(0), {"bag": list("abcbac")})
    assert [chance.pull("bag", list("abc")) for _ in range(3)] == list("abc")
    assert chance.copy().pull("bag", list("abc")) == chance.pull("bag", list("abc")) == "b"


def test_an_outsized_record_gives_up_its_first_motions_and_then_its_builds(monkeypatch):
    build = {"piece": "w01", "motion": {"fps": 30, "pieces": ["w01"], "frames": [[0.5] * 7] * 50}}
    record = Record(game="duel", players=2, moves=["0 falls"], builds=[build] * 10)

    def exported(limit):
        monkeypatch.setattr(records, "MAX_FILE_BYTES", limit)
        text = record.to_json()
        assert len(text) <= limit
        return Record.parse(text)

    assert exported(len(record.to_json())) == record
    lengths = [len(build["motion"]["frames"]) for build in exported(5000).builds]
    assert lengths == [0] * 8 + [50] * 2
    assert exported(500) == replace(record, builds=None)


def test_too_many_lists_are_refused_before_parsing(monkeypatch):
    monkeypatch.setattr(json, "loads", None)
    with pytest.raises(ChicheError, match="more lists and tables"):
        Record.parse("[" + "{}," * MAX_LISTS + "{}]")
