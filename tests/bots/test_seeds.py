"""A seed gives the same games on every version of Python."""

import builtins
import sys
from pathlib import Path
from random import Random

import pytest

import chiche
from chiche.bots import LEVELS, generic, hint
from chiche.bots.playing import play_game
from chiche.games import BUILT_IN
from chiche.games.variants import Variant
from chiche.lab.facts import watch
from chiche.lab.study import Study
from tests.bots.positions import SHORT, position, seen

PACKAGE = Path(chiche.__file__).parent


@pytest.fixture
def float_sums(monkeypatch):
    """Where the package adds floats with `sum`, which rounds differently since Python 3.12."""
    places, plain_sum = set(), sum

    def watched_sum(items, start=0):
        total = plain_sum(items, start)
        code = (caller := sys._getframe(1)).f_code
        if isinstance(total, float) and code.co_filename.startswith(str(PACKAGE)):
            places.add(f"{code.co_filename}:{caller.f_lineno}")
        return total

    monkeypatch.setattr(builtins, "sum", watched_sum)
    return places


@pytest.mark.parametrize("game", BUILT_IN)
def test_no_bot_or_hint_adds_floats_with_sum(game, float_sums):
    def ask_for_hint(played, seat, move):
        if played.asked and len(played.history) < 12:
            hint(seen(played, played.to_move[0]), played.to_move[0], 1)

    counts = BUILT_IN[game].player_counts
    for players in (counts[0], counts[-1]):
        bots = [LEVELS[-1 - seat % 3] for seat in range(players)]
        play_game(game, players, SHORT.get(game), bots, 1, observer=ask_for_hint, care=0)
    assert not float_sums


def test_neither_does_the_bot_for_any_game_nor_the_lab(float_sums):
    generic.advise("easy", position("basari", 3, options=SHORT["basari"]), 0, Random(1))
    chiche.simulate("basari", 3, SHORT["basari"], games=6, bots=["normal", "easy", "random"])
    study = Study.of([Variant("basari", 3, SHORT["basari"])], "normal", 0, "model")
    study.measure([[watch(match, number) for number in range(4)] for match in study.matches])
    assert not float_sums
