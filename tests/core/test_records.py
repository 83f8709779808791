import json

import pytest

from chiche import ChicheError, Record, replay
from chiche.core.records import MAX_MOVES
from tests.fuzzing import damaged
from tests.games.test_cases import CASES

CLEAN = {
    "format": 1,
    "game": "market",
    "players": 3,
    "options": {"beans": [10, 10, 4], "tremor": "off"},
    "referee": "reported",
    "deal": {"bag": ["r01", "w20"]},
    "moves": [
        "2 base w02",
        "2 stands 20",
        "1 base w03",
        "1 stands 30",
        "0 base w04",
        "0 stands 25",
    ],
}
TEXT = json.dumps(CLEAN, indent=1)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.upper().encode(),
        TEXT.replace(" base ", "   base\u00a0").replace('"market"', '" Market "').encode(),
        TEXT.replace("w02", "w2").replace('"players": 3', '"players": " 03"').encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert replay(Record.parse(data)).view(0) == replay(Record.parse(TEXT)).view(0)


def test_the_bag_gives_listed_pieces_first_then_the_rest_by_number():
    assert replay(Record.parse(TEXT)).supply.row == ["r01", "w20", "w01", "w05", "w06", "w07"]


def test_a_seed_gives_the_same_game_on_every_python():
    record = Record.parse(json.dumps(CLEAN | {"deal": None, "seed": 7}))
    assert replay(record).supply.row == ["w25", "w13", "w48", "w08", "w40", "w29"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2, "novelty": 1}, "reads format 1"),
        ({"moves": None}, "'moves' is missing"),
        ({"optoins": {}}, "Did you mean 'options'"),
        ({"game": "markit"}, "Did you mean 'market'"),
        ({"players": 2}, "3, 4, 5 or 6 players"),
        ({"players": True}, "whole number"),
        ({"referee": "physic"}, "Did you mean 'physics'"),
        ({"options": {"slots": 0}}, "Option 'slots'"),
        ({"deal": {"bag": ["w99"]}}, "not a piece"),
        ({"deal": {"dice": [7]}}, "from 1 to 6"),
        ({"variant": {"Nmae": "A"}}, "In 'variant': .*Did you mean 'name'"),
        ({"variant": {"name": "A" * 101}}, "'name' is longer than the limit of 100"),
        ({"moves": ["2 base w02", 5]}, "In 'moves', item 2: 5 is not a text"),
        ({"bots": [3]}, "no seat 3"),
        ({"deal": {"bga": []}}, "In 'deal': .*Did you mean 'bag'"),
        ({"names": ["A"]}, "one text for each seat"),
        ({"moves": ["2 base w02", "stands 20"]}, "Move 2: .*Write the seat"),
        ({"moves": ["2 bsae w02"]}, "Move 1: .*Did you mean 'base'"),
        ({"moves": ["2 base"]}, "Write it as: base PIECE"),
        ({"moves": ["7 base w02"]}, "no seat 7"),
        ({"moves": ["0 pass"] * (MAX_MOVES + 1)}, "limit"),
    ],
)
def test_a_mistake_is_named(change, cause):
    with pytest.raises(ChicheError, match=cause):
        replay(Record.parse(json.dumps(CLEAN | change)))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (rb'{"names": ["\ud800"]}', "not UTF-8"),
        (b"[]", "not a table"),
        (b'{"format": 1,\n "game"}', "line 2"),
        (b'{"game": "a", "game": "b"}', "twice"),
        (b"[" * 100_000, "nested"),
        (b"[" * 40 + b"]" * 40, "nested"),
    ],
)
def test_what_is_no_record_is_refused(data, cause):
    with pytest.raises(ChicheError, match=cause):
        Record.parse(data)


def test_damaged_records_are_replayed_or_refused():
    refused = replayed = 0
    for case in CASES:
        for data in damaged(case.read_bytes(), count=250):
            try:
                replayed += bool(replay(Record.parse(data)).summary())
            except ChicheError as error:
                refused += bool(error.text("fr").encode())
    assert min(refused, replayed) > 100
