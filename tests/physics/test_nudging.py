"""The piece in hand slides sideways, and pushes with a hand's force."""

import math
from dataclasses import replace

import msgspec
import numpy as np
import pytest

from chiche.physics.referee import MAT_RADIUS, TABLE_RADIUS, Referee
from chiche.physics.types import UPRIGHT, Nudge, Placement
from tests.physics.test_referee import at, built, refusal


def nudged(x, by, height=0.0, y=0.0, below=None):
    return Placement((x, y), UPRIGHT, below, Nudge(by, height))


def places(referee, build):
    assert not build.fallen
    return {body.piece: body.position for body in referee.after(build).bodies}


@pytest.fixture
def referee():
    return Referee.start(shared=True, first_base="w01")


def test_a_piece_slides_in_under_an_overhang_and_moves_nothing_else(referee):
    referee = built(referee, ("w07", 1, at(-15)), ("w11", 1, at(-10)))
    placement = nudged(70, (-50, 0), height=40)
    landing, build = referee.preview("w10", 1, placement), referee.build("w10", 1, placement, 0)
    assert (landing.body.position, landing.on_tower) == ((20, 0, 37), True)
    assert [body.position for body in build.bodies] == [pytest.approx((20, 0, 37), abs=0.1)]
    path = np.array(build.motion.frames)[:, :3]
    assert (build.motion.pieces, path[0].tolist()) == (["w10"], [70, 0, 47])
    assert np.linalg.norm(np.diff(path, axis=0), axis=1).max() < 6


@pytest.mark.parametrize("degrees", [0, 90, 180])
def test_a_light_piece_is_pushed_along_with_what_lies_on_it(referee, degrees):
    x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    referee = built(referee, ("w08", 1, at(0)), ("w10", 1, at(0)))
    build = referee.build("w09", 1, nudged(-24 * x, (10 * x, 10 * y), y=-24 * y), 0)
    found = places(referee, build)
    assert found["w08"] == pytest.approx((8 * x, 8 * y, 41), abs=0.5)
    assert found["w10"] == pytest.approx((8 * x, 8 * y, 59), abs=0.5)
    assert found["w01"] == (0, 0, 15)
    assert set(build.motion.pieces) == {"w08", "w09", "w10"}


def test_a_hand_is_too_weak_to_push_a_heavy_load(referee):
    referee = built(referee, ("w02", 1, at(8)), ("w03", 1, at(8)), ("w07", 1, at(8)))
    found = places(referee, referee.build("w10", 1, nudged(-28, (20, 0)), 0))
    assert found["w02"] == (8, 0, 40)
    assert found["w10"] == pytest.approx((-26, 0, 37), abs=0.5)


def test_a_nudge_can_bring_a_tower_down(referee):
    referee = built(referee, ("w08", 1, at(25)))
    assert referee.build("w09", 1, nudged(0, (20, 0)), 0).fallen == [1]


def test_a_nudge_can_rescue_a_tower():
    # The cube all but tips the plank. Pushed to the other side, it makes up for a new piece.
    referee = built(Referee.start(False), ("w07", 1, at(0)), ("w11", 1, at(0)), ("w08", 1, at(22)))
    assert referee.build("w09", 1, at(45), 0).fallen
    assert places(referee, referee.build("w09", 1, nudged(45, (-25, 0)), 0))["w08"][0] < 0


def test_a_nudge_must_end_on_the_tower_or_push_it(referee):
    referee = built(referee, ("w07", 2, at(80)))
    assert refusal(referee, "w10", 1, nudged(0, (0, 60))) == "misses-tower"
    assert refusal(referee, "w10", 1, nudged(25, (50, 0))) == "misses-tower"


@pytest.mark.parametrize(("shared", "rim"), [(False, MAT_RADIUS), (True, TABLE_RADIUS)])
@pytest.mark.parametrize("room", [0, 30])
def test_a_base_is_pushed_to_the_edge_of_its_mat_or_table_and_no_farther(shared, rim, room):
    # The cube stands on the foot of the L, and pushes its upright.
    referee = built(Referee.start(shared), ("w41", 1, at(room - rim)))
    found = places(referee, referee.build("w10", 1, nudged(room - rim + 6, (-80, 0)), 0))
    assert rim - 1 < math.hypot(*found["w41"][:2]) <= rim
    assert found["w10"][0] - found["w41"][0] == pytest.approx(3, abs=0.5)


def test_a_base_is_only_set_down(referee):
    assert referee.build("w08", 2, nudged(60, (-40, 0)), 0).bodies[0].position == (60, 0, 11)


def test_a_nudge_of_nothing_sets_the_piece_down(referee):
    found = places(referee, referee.build("w08", 1, nudged(5, (0, 0), height=9000), 0))
    assert found["w08"] == pytest.approx((5, 0, 41), abs=0.05)


def test_a_nudge_is_the_same_from_the_same_inputs_and_has_a_tremor(referee):
    referee = replace(built(referee, ("r05", 1, at(0))), tremor="steady")
    placement = msgspec.json.decode(msgspec.json.encode(nudged(-25, (8, 0))), type=Placement)
    *chunks, build = referee.stream("w10", 1, placement, 1)
    assert chunks
    assert build == referee.build("w10", 1, nudged(-25, (8, 0)), 1)
    assert build != referee.build("w10", 1, placement, 2)


@pytest.mark.parametrize("nudge", ['{"by": [80, 1]}', '{"by": [1, 1], "height": 1e9}', "{}"])
def test_a_nudge_has_its_limits(nudge):
    text = f'{{"at": [0, 0], "turn": [0, 0, 0, 1], "nudge": {nudge}}}'
    with pytest.raises(msgspec.ValidationError, match="nudge"):
        msgspec.json.decode(text, type=Placement)


def test_a_placement_without_a_nudge_is_written_as_before():
    assert msgspec.json.encode(at(1)) == b'{"at":[1,0.0],"turn":[0.0,0.0,0.0,1.0]}'
