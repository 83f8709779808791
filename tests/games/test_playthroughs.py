"""The rules play as they did when they were released."""

import json

import pytest

from chiche import new_game
from tests.fixtures.playthroughs import FOLDER, digest, take_position

FILES = sorted(FOLDER.glob("*.jsonl"))


def test_every_released_game_is_pinned():
    assert len(FILES) >= 13


@pytest.mark.slow
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_stored_playthrough_shows_the_same_at_every_move(path):
    heading, *games = map(json.loads, path.read_text().splitlines())
    known = set(heading["known"])
    for stored in games:
        game = new_game(path.stem, stored["players"], stored["options"], seed=stored["seed"])
        for number, step in enumerate(stored["steps"]):
            line, expected = step.split(" #")
            if number:
                seat, move = line.split(maxsplit=1)
                game.play(int(seat), move)
            position = take_position(game)
            assert digest(known, position) == expected, (stored["seed"], number, line, position)
        assert stored["result"].items() <= game.summary().items()
