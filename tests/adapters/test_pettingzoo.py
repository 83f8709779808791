import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from chiche import ChicheError, IllegalMove
from chiche.adapters.pettingzoo import env
from tests.adapters.walks import short
from tests.games.variants import FAN_VARIANTS, fan_variant
from tests.sampling import tables


# A seat that is not to move has no legal action.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize(("game", "players"), tables())
def test_pettingzoos_own_tests_pass(game, players):
    api_test(env(game, players, short(game)), num_cycles=1000)
    seed_test(lambda: env(game, players, short(game)), num_cycles=20)


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize("name", FAN_VARIANTS)
def test_they_pass_in_the_variants_that_fans_play(name):
    api_test(env(fan_variant(name).game, recipe=fan_variant(name).recipe), num_cycles=60)


def play_out(table, seed):
    table.reset(seed=seed)
    rng, rewards = np.random.default_rng(0), {}
    for agent in table.agent_iter():
        observation, rewards[agent], is_over, _, _ = table.last()
        table.step(None if is_over else rng.choice(observation["action_mask"].nonzero()[0]))
    return rewards


def test_the_winner_is_rewarded_and_the_game_is_told():
    table = env("market", render_mode="ansi")
    rewards = play_out(table, seed=4)
    winners = [f"player_{seat}" for seat in table.unwrapped.game.winners]
    assert [agent for agent in sorted(rewards) if rewards[agent]] == winners
    assert sum(rewards.values()) == pytest.approx(1)
    assert "win" in table.render()


def test_the_seed_decides_this_game_and_the_next():
    def two_games(seed):
        table, histories = env("circle"), []
        for reset_seed in (seed, None):
            play_out(table, reset_seed)
            histories.append(table.unwrapped.game.history)
        return histories

    first, second = two_games(1)
    assert first != second
    assert two_games(1) == [first, second] != two_games(2)


def test_a_secret_choice_shows_to_its_owner_alone():
    def after(move):
        table = env("basari", 3)
        table.reset(seed=0)
        table.step(*table.unwrapped.actions_for(move))
        return [table.observe(agent)["observation"].tobytes() for agent in table.agents]

    money, gems = after("money"), after("gems")
    assert money[0] != gems[0]
    assert money[1:] == gems[1:]


def test_an_illegal_action_changes_nothing():
    table = env("duel")
    table.reset(seed=0)
    before = table.last()[0]
    with pytest.raises(IllegalMove, match="not legal now"):
        table.step(int(before["action_mask"].argmin()))
    assert np.array_equal(table.last()[0]["observation"], before["observation"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "basary"}, "basari"),
        ({"game": "duel", "players": 3}, "2"),
        ({"game": "basari", "options": {"round": 1}}, "rounds"),
        ({"game": "basari", "render_mode": "ansii"}, "'ansi'|“ansi”|\"ansi\""),
    ],
)
def test_mistakes_are_named(arguments, cause):
    with pytest.raises(ChicheError, match=cause):
        env(**arguments)


def test_a_missing_extra_is_named():
    script = """
import importlib, sys
sys.modules.update(gymnasium=None, pyspiel=None)
for adapter in ("pettingzoo", "openspiel"):
    try:
        importlib.import_module(f"chiche.adapters.{adapter}")
    except ImportError as error:
        print(error)
"""
    told = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "pip install 'chiche[pettingzoo]'" in told
    assert "pip install 'chiche[openspiel]'" in told
