"""The model referee lives with the games, but is fitted to the physics and tested beside it."""

import math
import pickle
import random

import pytest

from benchmarks.fit_model import attempt_terms, fit, height_as_base, regress
from benchmarks.physics_games import Attempt, Match, Result
from chiche.games.towers import model
from chiche.games.towers.model import CAREFUL, Model, model_for
from chiche.games.towers.pieces import ALL_PIECES
from chiche.physics.referee import TREMORS

TOWER = ("w01", "w02", "w07", "w12")


def risk(tremor="steady", piece="w05", tower=TOWER, care=CAREFUL):
    return model_for(tremor).risk(piece, tower, 100, care)


def test_risk_rises_with_carelessness_tremor_and_awkward_pieces():
    assert risk(care=3) < risk(care=2) < risk(care=1) < risk(care=0)
    assert risk("off") < risk("steady") < risk("shaky")
    assert risk() < risk(tower=(*TOWER[:-1], "r08"))
    assert risk() < risk(tower=("w17", *TOWER[1:]))
    assert 0 < model_for("shaky").risk("r04", ALL_PIECES, 10_000, 0) < 1


def test_a_base_stands_as_tall_as_in_the_physics():
    for piece in ("w01", "w20", "w45", "r08"):
        assert model_for("off").judge(piece, (), 0, 0, lambda: 0.0) == height_as_base(piece)


def test_verdicts_follow_the_risk_and_the_rise():
    steady, rng = model_for("steady"), random.Random(0)
    tower = (*TOWER, "r06")
    heights = [steady.judge("w20", tower, 100, CAREFUL, rng.random) for _ in range(4000)]
    stood = [height - 100 for height in heights if height]
    assert 1 - len(stood) / 4000 == pytest.approx(risk(piece="w20", tower=tower), abs=0.03)
    assert sum(stood) / len(stood) == pytest.approx(steady.rise("w20", tower, 100), abs=2)


def test_a_model_is_pickled_by_name():
    assert pickle.loads(pickle.dumps(model_for("shaky", True))) is model_for("shaky", True)


def test_the_model_multiplies_what_the_fit_adds(monkeypatch):
    rng = random.Random(0)

    def invented(seed):
        match = Match("duel", 2, "random", seed % 4, rng.choice(list(TREMORS)), seed)
        piece, *tower = rng.sample(ALL_PIECES, rng.randint(2, 25))
        before = rng.randint(10, 600)
        attempt = Attempt(piece, tuple(tower), before, rng.choice([0, before + 20]))
        return Result(match, [attempt], [], [], 1, seed % 5 == 0)

    played = [invented(seed) for seed in range(100)]
    rows = [attempt_terms(result.attempts[0], result) for result in played]
    weights, fitted = regress(rows, [not r.attempts[0].after for r in played]), fit(played)
    monkeypatch.setattr(model, "_fitted", lambda: fitted)
    for result, row in zip(played, rows, strict=True):
        (tried,), match = result.attempts, result.match
        found = Model(match.tremor, result.must_rise).risk(
            tried.piece, tried.tower, tried.before, match.care
        )
        log_odds = sum(weights[name] * value for name, value in row.items())
        assert found == pytest.approx(1 / (1 + math.exp(-log_odds)), abs=0.01)
