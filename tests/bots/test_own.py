"""People's own bots, in simulations and at live tables."""

import json
import sys
from random import Random

import pytest

import chiche
from chiche.bots.playing import play_game
from chiche.games import BUILT_IN
from chiche.games.positions import read_position, write_position
from tests.games.walks import everything_shown, walk, whole_state


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "MyBots.py").write_text(
        "import chiche\n"
        "def Sure(game, seat, rng): return str(chiche.bot('first')(game, seat, rng))\n"
        "def mute(game, seat, rng): pass\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.mark.parametrize("name", ["MyBots:Sure", " MyBots.py:Sure "])
def test_a_function_is_named_by_its_module_or_file(folder, name):
    own = chiche.simulate("duel", games=4, bots=f"{name},first")
    assert own.bots == [name.strip(), "first"]
    assert own.moves == chiche.simulate("duel", games=4, bots="first").moves


@pytest.mark.parametrize(
    ("name", "cause"),
    [("MyBots:sure", "no attribute"), ("lost:bot", "No module"), ("MyBots:mute", "not a move")],
)
def test_a_function_that_cannot_play_is_explained(folder, name, cause):
    with pytest.raises(chiche.ChicheError, match=cause):
        chiche.simulate("duel", games=1, bots=name)


def test_our_bot_as_a_function_does_not_see_secrets():
    games = [chiche.new_game("basari", 3, seed=1) for _ in range(2)]
    for game, action in zip(games, ("money", "gems"), strict=True):
        game.play(0, action)
    normal = chiche.bot("Normal")
    for seed in range(10):
        assert normal(games[0], 1, Random(seed)) == normal(games[1], 1, Random(seed))


def test_a_function_may_place_its_own_pieces():
    def overhanging(game, seat, rng):
        return game.random_move(seat, rng)

    overhanging.place = lambda game, seat, rng, bodies: {
        "at": [bodies[0]["position"][0] + 3, 0],
        "turn": [0, 0, 0, 1],
    }
    played = play_game("duel", 2, {"tremor": "off"}, [overhanging] * 2, 1, "physics")
    assert {build.placement.at for build in played.builds} == {(3, 0)}


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_position_sent_to_a_bot_is_the_game_as_its_seat_imagines_it(name):
    players = BUILT_IN[name].usual_players
    for game in [game.copy() for game in walk(name, players, 0)][:-1:7]:
        seat = game.to_move[-1]
        written = json.loads(json.dumps(write_position(game, seat)))
        twin = read_position(chiche.new_game(name, players), written, Random(1))
        assert everything_shown(twin, seat) == everything_shown(game, seat)
        guesses = [position.imagine(seat, Random(2)) for position in (game, twin)]
        assert whole_state(guesses[0]) == whole_state(guesses[1])


def test_a_position_names_no_class_but_those_of_the_rules():
    with pytest.raises(chiche.ChicheError, match="cannot be handed"):
        read_position(chiche.new_game("duel", 2), {"turn": ["random:Random", []]}, Random())
