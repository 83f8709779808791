"""Bots where height is the score."""

from random import Random
from statistics import fmean

import pytest

from chiche import new_game
from chiche.bots import WORDS, decide, hint
from chiche.bots.playing import play_game, start_physics
from chiche.bots.towers.heights import to_gain
from chiche.bots.towers.player import Decision
from chiche.games.towers.parts import OUR_ROLES
from tests.bots.positions import position, seen

BALLS = {"bag": ["w17", "r01", "r04", "r05"]}


def at_height(height, deal):
    return position("climb", 1, f"0 take 1, 0 stands {height}", deal=deal)


def tall_tower():
    game = at_height(900, BALLS)
    game.towers[1] += ("w11", "w12", "w13", "w14", "w15", "w16", "w18", "w19", "w20", "w21")
    return game


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_stops_on_a_tall_tower_and_never_on_a_whim(level):
    tall, low = tall_tower(), at_height(50, {"bag": ["w02", "w03", "w20", "w21"]})
    for seed in range(10):
        assert str(decide(level, seen(tall, 0), 0, seed)) == "stop"
        assert str(decide(level, seen(low, 0), 0, seed)) != "stop"


def test_hints_speak_of_heights():
    stop = WORDS.text(hint(seen(tall_tower(), 0), 0, 1).reason)
    assert stop.startswith("Stop, and keep 900 mm.")
    assert "expect to score about" in WORDS.text(hint(seen(position("climb", 1), 0), 0, 1).reason)


def test_hard_believes_the_physics_about_a_piece_and_about_stopping():
    def move(scores):
        def trial(piece, tower, gain):
            return 0.1, scores.get(piece, 0)

        return str(Decision("hard", seen(at_height(300, BALLS), 0), 0, Random(1), None, trial).move)

    assert (move({"r01": 310, "r05": 305}), move({"r01": 295})) == ("take 2", "stop")


def test_only_pieces_that_can_be_built_on_promise_height():
    def promised(*bag):
        return to_gain(position("climb", 1, "0 take 1", {"draws": 3}, deal={"bag": list(bag)}))

    assert promised("w17", "r01", "r04") == 0
    assert 0 < promised("w17", "r01", "w08") < promised("w17", "r01", "w20")


@pytest.mark.parametrize("supply", [kind for kind in OUR_ROLES["supply"] if kind != "groups"])
def test_hard_plays_for_height_with_any_supply(supply):
    recipe, rng = {"supply": supply, "bank": "beans", "bases": "first-piece"}, Random(1)
    game = new_game("climb", 2, seed=1, referee="model", recipe=recipe)
    while not game.over and len(game.history) < 30:
        imagined = seen(game, seat := game.to_move[0])
        assert WORDS.text(hint(imagined, seat, 1).reason)
        decision = Decision("hard", imagined, seat, rng, None, lambda _, __, gain: (0, 30 + gain))
        game.play(seat, decision.move)


def mean_score(bot, games, **settings):
    played = (play_game("climb", 1, None, [bot], seed, **settings) for seed in range(games))
    return fmean(each.game.score for each in played)


def test_thought_pays_in_height():
    assert mean_score("normal", 60) > 1.5 * max(mean_score(bot, 60) for bot in ("first", "easy"))


@pytest.mark.slow
def test_hard_stands_pieces_on_end_and_crowns_the_tower_last():
    """With no tremor, and four pieces that are 54, 60, 40 and 60 mm on end."""
    bag = {"bag": ["r12", "w02", "w20", "w05"]}
    game = new_game("climb", 1, {"draws": 4, "tremor": "off"}, deal=bag, referee="physics")
    physics, rng = start_physics(game), Random(1)
    while not game.over:
        decision = decide("hard", seen(game, 0), 0, rng.getrandbits(32), physics)
        if game.building:
            physics = physics.after(build := physics.build(game.building.piece, 1, decision, 1))
            decision = game.verdict(build.height, build.fallen)
        game.play(0, decision)
    assert (game.score, game.towers[1][-1]) == (30 + 54 + 60 + 40 + 60, "r12")
