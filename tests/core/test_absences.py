"""Absences, as a person may write them in a record."""

import json

import pytest

from chiche import ChicheError, Record, replay


def record(*absences, **more):
    written = {"format": 1, "game": "basari", "players": 3, "seed": 1, "moves": ["0 money"]}
    listed = [dict(zip(("after", "seat", "kind"), each, strict=False)) for each in absences]
    return Record.parse(json.dumps(written | {"absences": listed} | more))


def test_a_concession_ends_a_game_once_only_bots_are_left():
    assert not replay(record((1, 0, "conceded"), bots=[1])).over
    ended = record((1, 0, " Conceded "), bots=[1, 2])
    assert replay(ended).over
    assert Record.parse(ended.to_json()) == ended


@pytest.mark.parametrize(
    ("absences", "said"),
    [
        ([(2, 0, "left")], "from 0 to 1"),
        ([(1, 0, "left"), (0, 0, "returned")], "in order"),
        ([(0, 3, "left")], "no seat 3"),
        ([(0, 0, "concede")], "Did you mean 'conceded'?"),
        ([(0, 0, ["left"])], "item 1, 'kind': ['left'] is not one of its values"),
        ([(0, 0)], "item 1: The key 'kind' is missing"),
        ([(0, 0, "conceded"), (1, 0, "returned")], "Seat 0 has conceded"),
        ([(1, 0, "conceded"), (1, 1, "conceded"), (1, 2, "left")], "after the end"),
    ],
)
def test_a_mistake_is_named(absences, said):
    with pytest.raises(ChicheError) as error:
        replay(record(*absences))
    assert said in str(error.value)
