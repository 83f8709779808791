import subprocess
import sys

from chiche import WORD, Game, Verb, lists, plays
from chiche.adapters._actions import Actions
from tests.manual import install_examples

SCRIPT = """
import pyspiel
from pettingzoo.test import api_test
from chiche.adapters import openspiel, pettingzoo

api_test(pettingzoo.env("lone-bid"))
pyspiel.random_sim_test(pyspiel.load_game("chiche_lone_bid"), 1, serialize=True, verbose=False)
"""
SHOW = Verb("show", WORD)


class Hands(Game):
    id = "hands"

    def setup(self):
        self.ask(0, SHOW)

    @lists(SHOW)
    def shapes(self, seat):
        return (["rock", "rocket", "épée"],)

    @plays(SHOW)
    def show(self, seat, shape):
        self.finish([seat])


def test_a_game_from_another_package_has_both_adapters(tmp_path):
    env = install_examples(tmp_path)
    result = subprocess.run([sys.executable, "-c", SCRIPT], env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_unknown_words_are_spelled_out():
    actions, game = Actions(Hands.ruleset), Hands(2)
    rock = actions.spell(SHOW("rock"))
    assert len(actions.following(game, 0, ())) == 2
    following = actions.following(game, 0, rock[:-1])
    assert {actions.names[action]: move for action, move in following.items()} == {
        "show end": SHOW("rock"),
        "show 'e'": None,
    }
