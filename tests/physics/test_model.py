"""The model referee lives with the games, but is fitted to the physics and tested beside it."""

import json
import math
import pickle
import random
import subprocess
import sys

import msgspec
import pytest

from chiche import ChicheError, Record, new_game, replay
from chiche.bots.placing import choose_placement
from chiche.bots.playing import play_game
from chiche.core.pieces import ALL_PIECES, BIG_CUBOID, WHITES
from chiche.games.towers.measurements import standard_measurements
from chiche.games.towers.model import CAREFUL, CARES, model_for, stored_fit
from chiche.games.towers.model_terms import Hands
from chiche.games.towers.verdicts import FALLS
from chiche.lab.regression import Attempt, Sample
from chiche.physics.measuring import measure
from chiche.physics.pieces.sets import standard_set
from chiche.physics.referee import TREMORS, Referee

TOWER = ("w01", "w02", "w07", "w08")
OWN = {
    "w52": {"shape": "box", "size": [120, 90, 15]},
    "w53": {"like": "r08", "friction": 0.4},
    "w07": {"shape": "ball", "size": [32]},
    "w11": False,
}
OWN_JSON = json.dumps(OWN)


def risk(tremor="steady", piece="w05", tower=TOWER, care=CAREFUL, height=100, own="{}"):
    return model_for(tremor, own=own).pile(tower, height, care).risk(piece)


def test_where_height_is_the_score_the_most_careful_builder_places_for_it_too():
    def gains(game, care):
        model = new_game(game, 3).fitted_model
        return sum(model.pile((BIG_CUBOID,), 30, care).rise(piece) for piece in model.box)

    assert gains("climb", 3) > 0.9 * gains("climb", 2) > gains("high-stacker", 3)


def test_risk_rises_with_carelessness_tremor_length_and_awkward_pieces():
    assert risk(care=3) < risk(care=2) < risk(care=1) < risk(care=0)
    assert risk("off") < risk("steady") < risk("shaky")
    assert risk(height=999) < risk(tower=TOWER * 2, height=999) < risk(tower=TOWER * 4, height=999)
    assert risk() < risk(piece="r04")
    assert risk(piece="r15") > risk(piece="w25"), "a ring needs more room than a disc"
    assert risk() < risk(tower=(*TOWER[:-1], "r08"))
    assert 0 < model_for("shaky").pile(ALL_PIECES, 10_000, 0).risk("r04") < 1


def test_larger_cubes_are_no_harder_to_stack():
    def on_five(side):
        own = json.dumps({"w52": {"shape": "box", "size": [side] * 3}})
        return risk(piece="w52", tower=("w52",) * 5, height=5 * side, own=own)

    risks = [on_five(side) for side in (8, 16, 32, 100, 200)]
    assert risks[0] > risks[1] > risks[2] > risks[3] == pytest.approx(risks[4], rel=0.05)
    assert risks[3] < 0.01


def test_a_collapse_may_topple_neighbours_and_each_is_charged_for():
    crowded = msgspec.structs.replace(stored_fit(), topples=0)
    charges = []
    for seed in range(12):
        settings = "last-one", 3, {"beans": 40}, ["random"] * 3, seed
        game = play_game(*settings, fit=crowded).game
        charges += [max(1, len(move.args[0])) for _, move in game.history if move.verb is FALLS]
        assert replay(Record.of(game)).beans == game.beans
    assert min(charges) == 1 < max(charges)
    assert 0.001 < 1 / (1 + math.exp(-stored_fit().topples)) < 0.05


def test_flat_pieces_do_not_mend_a_tower_with_a_cone_in_it():
    flats = ("w02", "w03", "w07", "w22")
    assert risk(tower=("w01", "r08", *flats)) > 3 * risk(tower=("w01", "w08", *flats))


@pytest.mark.parametrize("care", CARES)
@pytest.mark.parametrize("above", [(), ("w02",), ("w02", "r08", "w07"), ("w08",) * 12])
def test_the_big_cuboid_is_the_steadiest_base(care, above):
    def on(base):
        height = standard_measurements()[base][0].height + 25 * len(above)
        return risk(tower=(base, *above), height=height, care=care)

    assert min(WHITES, key=on) == BIG_CUBOID


def test_the_stored_measurements_are_those_of_the_geometry():
    assert standard_measurements() == {id_: measure(p.shape) for id_, p in standard_set().items()}


@pytest.mark.parametrize("piece", ["w01", "w20", "w45", "r08", "w52", "w07"])
def test_a_base_stands_as_tall_as_in_the_physics(piece):
    referee = Referee.start(shared=False, pieces=OWN)
    placement = choose_placement(referee, piece, 1, random.Random(0), CAREFUL)
    height = referee.build(piece, 1, placement, 0).height
    assert model_for("off", own=OWN_JSON).pile((), 0, 0).judge(piece, lambda: 0.0) == height


@pytest.mark.parametrize("care", CARES)
def test_verdicts_follow_the_risk_and_the_rise(care):
    tower, rng = model_for("steady").pile(("w01", "r06", "w02"), 100, care), random.Random(0)
    heights = [tower.judge("w14", rng.random) for _ in range(6000)]
    stood = [height - 100 for height in heights if height]
    assert 1 - len(stood) / 6000 == pytest.approx(tower.risk("w14"), abs=0.02)
    assert sum(stood) / len(stood) == pytest.approx(tower.rise("w14"), abs=2)


def test_a_model_is_pickled_by_name():
    for model in (model_for("shaky", True), model_for("off", own=OWN_JSON)):
        assert pickle.loads(pickle.dumps(model)) is model


def test_the_model_adds_up_the_terms_that_it_was_fitted_to():
    rng, measured, weights = random.Random(0), standard_measurements(), stored_fit().falls
    for _ in range(300):
        hands = Hands(rng.choice(CARES), rng.choice(list(TREMORS)), rng.random() < 0.5)
        piece, *tower = rng.sample(ALL_PIECES, rng.choice([2, 3, 4, 6, 30]))
        attempt = Attempt(piece, tuple(tower), rng.randint(10, 1200), 0)
        terms = Sample.of(attempt, hands, measured).terms
        log_odds = sum(weights[name] * value for name, value in terms.items() if value)
        model = model_for(hands.tremor, hands.must_rise)
        found = model.pile(attempt.tower, attempt.before, hands.care).risk(piece)
        assert found == pytest.approx(1 / (1 + math.exp(-log_odds)))


def test_a_tower_is_judged_alike_however_it_was_reached():
    rng, model = random.Random(0), model_for("steady")
    for care in CARES:
        tower = model.pile((), 0, care)
        for piece in rng.sample(ALL_PIECES, 12):
            tower = tower.plus(piece)
            again = model.pile(tower.pieces, tower.height, 0).with_care(care)
            assert (tower.risk("w14"), tower.rise("w14")) == (again.risk("w14"), again.rise("w14"))


def test_own_pieces_are_judged_by_their_shapes():
    assert risk(tower=("w01", "w53"), own=OWN_JSON) == risk(tower=("w01", "r08"))
    assert risk(tower=("w01", "w07"), own=OWN_JSON) > 3 * risk(tower=("w01", "w07"))
    assert risk(tower=("w52", "w02"), own=OWN_JSON) < risk(tower=("w01", "w02"))


@pytest.mark.parametrize("size", [[2, 2, 2], [2, 2, 200], [200, 200, 2], [200, 200, 200]])
def test_the_smallest_and_largest_pieces_are_judged(size):
    model = model_for("steady", True, json.dumps({"w52": {"shape": "box", "size": size}}))
    for care in CARES:
        assert 0 < model.pile(("w52", "w52"), 400, care).risk("w52") < 1
        assert model.pile(("w01",), 30, care).rise("w52") >= 1


def test_bots_play_a_box_of_their_own_under_the_model():
    own = dict.fromkeys(ALL_PIECES[1:], False) | {
        f"w{n}": {"shape": "box", "size": [40, 30, 10 + n % 3]} for n in range(60, 90)
    }
    game = play_game("duel", 2, {"pieces": own}, ["normal", "easy"], 0).game
    assert game.over
    assert game.fitted_model is new_game("duel", 2, {"pieces": own}).fitted_model
    assert game.fitted_model.pile((), 0).rise("w61") == 11


def test_the_model_names_a_piece_that_makes_no_sense():
    with pytest.raises(ChicheError, match="Piece w52: In 'shape'"):
        new_game("duel", 2, {"pieces": {"w52": {"shape": "blob"}}}, referee="model")


@pytest.mark.parametrize(
    "w01",
    [None, {"shape": "box", "size": [60, 12, 45]}, {"like": "w34"}, {"like": "r08"}],
    ids=["standard", "on its side", "ramp", "cone"],
)
def test_the_first_base_is_as_tall_as_in_the_physics(w01):
    own = {"w01": w01} if w01 else {}
    top = Referee.start(True, BIG_CUBOID, pieces=own).tabletop(1).top
    assert new_game("duel", 2, {"pieces": own}).view(0)["towers"][0]["height"] == round(top)


def test_a_record_replays_whatever_its_first_base_is_said_to_be():
    options = {"pieces": {"w01": {"shape": "blob"}}}
    assert not replay(Record(game="duel", players=2, options=options, seed=1, moves=[])).over


@pytest.mark.slow
def test_only_own_shapes_load_the_geometry_and_they_need_no_engine():
    code = """
import sys
from chiche import new_game
new_game("duel", 2, {"pieces": {"w02": False}}, referee="model")
assert "numpy" not in sys.modules
sys.modules["rapier3d"] = None
game = new_game("duel", 2, {"pieces": {"w01": {"like": "w45"}}}, referee="model")
assert game.heights[1] == game.model.pile((), 0).rise("w45") == 20
"""
    subprocess.run([sys.executable, "-c", code], check=True)
