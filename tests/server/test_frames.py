"""What is worked out once for many readers is what the game would tell each of them."""

import json
from random import Random

import pytest

from chiche.core.words import LANGUAGES
from chiche.server.protocol import encode
from chiche.server.tables import facts
from chiche.server.tables.frames import StateBuilder
from chiche.server.tables.questions import Questions
from tests.server.tables import started


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_basari_seat_gets_its_own_view_and_question(players):
    table, rng = started("basari", players), Random(players)
    questions = Questions()
    while not table.is_over:
        game, builder, language = (
            table.game,
            StateBuilder(table, questions, []),
            rng.choice(LANGUAGES),
        )
        for seat in range(players):
            [sight] = json.loads(encode(builder.state([seat], language, None)))["frame"]["sights"]
            prompt = game.prompt(seat)
            assert sight["view"] == game.view(seat)
            assert sight["prompt"] == (prompt and game.words.phrase(prompt, language))
            assert [(choice["move"], choice["label"]) for choice in sight["choices"]] == [
                (str(move), game.words.phrase(label, language))
                for move, label, *_ in game.menu(seat)
            ]
        seat = rng.choice(table.to_move)
        table = table.after([facts.Moved(seat, str(game.random_move(seat, rng)))])
