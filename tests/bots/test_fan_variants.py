"""Bots, hints and the physics in the variants that fans play."""

from random import Random

import pytest

from chiche import new_game
from chiche.bots.deciding import choose_move, hint
from chiche.bots.playing import play_game, start_physics
from chiche.bots.reasons import WORDS
from chiche.core.words import LANGUAGES
from chiche.games.towers.bodies import bodies_after
from chiche.physics.types import Placement
from tests.games.scripts import play_on
from tests.games.variants import FAN_VARIANTS, fan_variant


def started(name, moves="", referee="reported", **options):
    rules = fan_variant(name)
    players = rules.ruleset.usual_players
    game = new_game(rules.game, players, options, deal={}, recipe=rules.recipe, referee=referee)
    return play_on(game, moves)


def normal_move(game):
    seat, rng = game.to_move[0], Random(0)
    return str(choose_move("normal", game.imagine(seat, rng), seat, rng, None))


@pytest.mark.parametrize("name", FAN_VARIANTS)
def test_each_kind_of_decision_has_a_legal_hint_with_a_reason_in_every_language(name):
    rules, hinted = fan_variant(name), set()

    def check(game, *_):
        for seat, verbs in game.asked.items():
            if verbs not in hinted:
                hinted.add(verbs)
                move, _, why = hint(game.imagine(seat, Random(0)), seat, 0)
                assert game.refusal(seat, move) is None
                assert all(WORDS.text(why, language) for language in LANGUAGES)

    players = rules.ruleset.usual_players
    play_game(rules.game, players, None, ["easy"] * players, 1, observer=check, recipe=rules.recipe)
    assert hinted


def test_a_bot_keeps_a_good_base_and_pays_to_pass_on_an_egg():
    assert normal_move(started("pass-on", "0 pick w01")) == "accept"
    assert normal_move(started("pass-on", "0 pick r01", beans=[10, 0, 0])).startswith("refuse")


def test_a_bot_gives_an_egg_to_the_rival_who_cannot_pass_it_back():
    assert normal_move(started("direct-play", "0 pick r01", beans=[0, 0, 5])) == "give to 1"


def let_go(game, physics, at):
    """Returns the pieces on the table once the piece in hand is let go there."""
    seat, piece, tower = game.building
    placement = Placement(at, physics.pieces[piece].shape.rests[0])
    build = physics.build(piece, tower, placement, 0)
    game.play(seat, game.verdict(build.height, build.fallen))
    physics.bodies[:] = bodies_after(game, build, physics.bodies)
    return [body.piece for body in physics.bodies]


def test_a_base_that_is_kept_is_back_where_it_was_after_a_collapse():
    game = started("empty-hand", "0 pick w02", "physics", tremor="off")
    physics = start_physics(game)
    (base,) = physics.bodies
    assert let_go(game, physics, (0, 0)) == ["w01", "w02"]
    edge = physics.pieces["w01"].shape.size[0] / 2
    assert let_go(play_on(game, "1 pick w09"), physics, (edge + 3, 0)) == ["w01"]
    assert physics.bodies == [base]


def test_a_tower_that_did_not_rise_is_taken_off_the_table():
    recipe = {"towers": {"kind": "shared", "must_rise": True}}
    game = new_game("babel", 2, {"tremor": "off"}, recipe=recipe, referee="physics")
    physics = start_physics(game)
    let_go(play_on(game, "0 pick w01"), physics, (0, 0))
    assert let_go(play_on(game, "1 pick w08"), physics, (-18, 0)) == ["w01", "w08"]
    assert let_go(play_on(game, "0 pick w10"), physics, (18, 0)) == []
    assert "too_low" in [event.key for event in game.events]
