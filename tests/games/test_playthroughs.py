"""The rules play as they did when they were released."""

import json

import pytest

from chiche import new_game
from chiche.games import BUILT_IN
from tests.fixtures.playthroughs import FOLDER, digest, take_position
from tests.sampling import sample

PATHS = {path.stem: path for path in sorted(FOLDER.glob("*.jsonl"))}


def test_every_built_in_game_is_pinned():
    assert set(PATHS) == set(BUILT_IN)


@pytest.mark.slow
@pytest.mark.parametrize("name", sample(PATHS, "basari", "market", "dare", "auction"))
def test_a_stored_playthrough_shows_the_same_at_every_move(name):
    heading, *games = map(json.loads, PATHS[name].read_text().splitlines())
    known = set(heading["known"])
    for stored in games:
        game = new_game(name, stored["players"], stored["options"], seed=stored["seed"])
        for number, step in enumerate(stored["steps"]):
            line, expected = step.split(" #")
            if number:
                seat, move = line.split(maxsplit=1)
                game.play(int(seat), move)
            position = take_position(game)
            assert digest(known, position) == expected, (stored["seed"], number, line, position)
        assert stored["result"].items() <= game.summary().items()
