import json
from pathlib import Path

import pytest

from chiche.core.records import Record
from chiche.games.replay import ReplayError, replay

CASES = sorted((Path(__file__).parent / "cases").glob("*.json"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_comes_out_as_it_expects(path):
    expected = json.loads(path.read_text())["expect"]
    try:
        outcome = replay(Record.read(path)).summary()
    except ReplayError as error:
        outcome = {"move": error.number}
    assert {key: outcome.get(key) for key in expected} == expected
