import copy
import pickle
from random import Random

import pyspiel
import pytest

from chiche import new_game
from chiche.adapters.openspiel import state_of
from chiche.adapters.pettingzoo import env

RULES = {"rounds": 1, "turns": 2, "gems": ["RR", "YY", "GGB"]}


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def serialized(state):
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    return pyspiel.deserialize_game_and_state(text)[1]


def played_out(state):
    rng = Random(1)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return state.game.options, state.game.summary()


@pytest.fixture(params=["state_of", "file"])
def game(request, tmp_path):
    if request.param == "state_of":
        return state_of(new_game("basari", 3, RULES)).get_game()
    path = tmp_path / "rules (1), mine.toml"
    path.write_text('game = "basari"\n' + "\n".join(f"{k} = {v!r}" for k, v in RULES.items()))
    game = pyspiel.load_game("chiche_basari", {"rules": str(path)})
    assert game.get_parameters()["rules"] == str(path)
    # As on another machine.
    path.unlink()
    return game


@pytest.mark.parametrize("twin_of", [pickled, copy.copy, copy.deepcopy])
def test_a_copy_of_a_game_keeps_its_house_rules(game, twin_of):
    twin = twin_of(game)
    options, summary = played_out(twin.new_initial_state())
    assert options.items() >= RULES.items()
    assert (options, summary) == played_out(game.new_initial_state())
    assert twin.get_parameters() == game.get_parameters()


@pytest.mark.parametrize("twin_of", [pickled, copy.copy, copy.deepcopy, serialized])
def test_a_copy_of_a_state_keeps_its_house_rules(game, twin_of):
    twin = twin_of(game.new_initial_state())
    assert played_out(twin)[0].items() >= RULES.items()


def test_the_name_of_a_game_loads_its_house_rules(game):
    assert pyspiel.load_game(str(game)).options == game.options


@pytest.mark.parametrize("twin_of", [pickled, copy.copy, copy.deepcopy])
def test_a_copy_of_an_observer_still_fills_its_parts(twin_of):
    state = state_of(new_game("basari", 3, RULES))
    observer = twin_of(state.get_game().make_py_observer())
    observer.set_from(state, 2)
    assert list(observer.dict["seat"]) == [0, 0, 1]


@pytest.mark.parametrize("twin_of", [pickled, copy.copy, copy.deepcopy])
def test_a_copy_of_an_environment_keeps_its_house_rules(twin_of):
    table = env("basari", 3, RULES)
    table.reset(seed=1)
    twin = twin_of(table)
    twin.reset(seed=2)
    assert twin.unwrapped.game.options.items() >= RULES.items()
