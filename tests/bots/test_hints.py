from random import Random

import pytest

from chiche.bots import WORDS, hint
from chiche.games import BUILT_IN, new_game
from chiche.physics.referee import Referee
from tests.bots.positions import position, seen

TABLES = [(game, rules.player_counts[0]) for game, rules in BUILT_IN.items()] + [("basari", 5)]
HINTS_OF_A_KIND = 6


@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_every_kind_of_decision_gets_a_legal_hint_in_both_languages(game_id, players):
    hinted = []
    for seed in range(4):
        game, rng = new_game(game_id, players, seed=seed), Random(seed)
        while not game.over:
            seat = game.to_move[0]
            if hinted.count(game.asked[seat]) < HINTS_OF_A_KIND * (seed + 1) / 2:
                hinted.append(game.asked[seat])
                move, _, reason = hint(seen(game, seat), seat, seed)
                assert getattr(game, "building", None) or not game.refusal(seat, move)
                english, french = (WORDS.text(reason, language) for language in ("en", "fr"))
                assert english != french
                assert "hint." not in english + french
                assert english.endswith(".")
            game.play(seat, game.random_move(seat, rng))
    assert len(set(hinted)) > 1


def test_a_builder_is_shown_a_placement_with_the_physics_and_told_how_with_real_wood():
    game = seen(position("last-one", 2, "0 take 1 on 1", deal={"bag": ["w02"]}), 0)
    referee = Referee.start(True, "w01")
    placed = hint(game, 0, 1, referee)
    assert referee.preview("w02", 1, placed.placement).on_tower
    assert "touches 30 mm above the table" in WORDS.text(placed.reason)
    told = hint(game, 0, 1)
    assert told[:2] == (None, None)
    assert "w02" in WORDS.text(told.reason)
