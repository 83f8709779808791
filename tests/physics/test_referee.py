import math
import pickle
import random
from functools import reduce

import msgspec
import pytest

from chiche.bots.placing import choose_placement
from chiche.core.errors import ChicheError
from chiche.physics.referee import MAX_DEVIATIONS, TREMORS, Referee
from chiche.physics.simulation import statics
from chiche.physics.types import UPRIGHT, Build, Placement, PlacementError

TIPPED = (0.0, 0.26, 0.0, 0.966)
ON_END = (0.0, 0.707107, 0.0, 0.707107)


def at(x, y=0.0, turn=UPRIGHT, below=None):
    return Placement((x, y), turn, below)


def built(referee, *steps):
    for piece, tower, placement in steps:
        build = referee.build(piece, tower, placement, 0)
        assert not build.fallen
        referee = referee.after(build)
    return referee


def refusal(referee, *arguments):
    with pytest.raises(PlacementError) as caught:
        referee.build(*arguments, 0)
    return caught.value.code


@pytest.fixture
def referee():
    return Referee.start(shared=True, first_base="w01")


def test_a_piece_lands_where_the_preview_showed(referee):
    landing, build = referee.preview("w08", 1, at(5, -3)), referee.build("w08", 1, at(5, -3), 0)
    assert (landing.body.position, landing.on_tower) == ((5, -3, 41), True)
    assert landing.touch[2] == pytest.approx(30, abs=0.05)
    assert (build.bodies, build.height, build.motion.frames) == ([landing.body], 52, [])


def test_a_collapse_is_shown_and_cleared_away(referee):
    build = referee.build("w08", 1, at(40), 0)
    assert (build.fallen, build.height, build.motion.pieces) == ([1], 0, ["w08"])
    assert build.motion.frames[0][:3] == [40, 0, 41]
    assert build.motion.frames[-1][2] < 20
    assert referee.after(build).bodies == []


def test_what_no_player_could_mean_is_refused(referee):
    assert refusal(referee, "w08", 1, at(60)) == "misses-tower"
    assert not referee.preview("w08", 1, at(60)).on_tower
    assert refusal(referee, "w08", 1, at(0, below=20)) == "no-room"
    assert refusal(referee, "w08", 1, at(0, below=-5)) == "no-room"
    assert refusal(referee, "w08", 2, at(40)) == "base-not-clear"
    assert refusal(referee, "w08", 2, at(5000)) == "out-of-reach"
    with pytest.raises(ChicheError, match="Did you mean 'shaky'"):
        Referee.start(False, tremor="shakey")


def test_a_ledge_under_an_overhang_can_be_reached(referee):
    referee = built(referee, ("w07", 1, at(-15)), ("w11", 1, at(-10)))
    assert referee.preview("w10", 1, at(25)).body.position[2] == 30 + 32 + 7 + 7
    for below in (30, 45, 65):
        assert referee.build("w10", 1, at(25, below=below), 0).bodies[0].position == (25, 0, 37)


def test_a_piece_slides_down_beside_one_that_it_only_grazes(referee):
    assert built(referee, ("w08", 1, at(-11)), ("w09", 1, at(11))).tabletop(1).top == 52


def test_a_base_alone_topples_but_never_collapses():
    build = Referee.start(False).build("w20", 1, at(0, turn=TIPPED), 0)
    assert (build.fallen, build.height) == ([], 22)


def test_a_base_may_not_topple_into_another_tower(referee):
    assert referee.preview("w20", 2, at(-66, turn=TIPPED)).on_tower
    assert refusal(referee, "w20", 2, at(-66, turn=TIPPED)) == "base-not-clear"


def test_own_towers_do_not_meet():
    referee = built(Referee.start(False), ("w01", 1, at(0)), ("w02", 2, at(0)), ("w08", 1, at(0)))
    assert [body.piece for body in referee.after(referee.build("w09", 2, at(35), 0)).bodies] == [
        "w01",
        "w08",
    ]


@pytest.mark.parametrize(("neighbour", "fallen"), [(62, [1, 2]), (-200, [1])])
def test_a_fall_brings_down_a_neighbour_in_its_way(neighbour, fallen):
    referee = built(
        Referee.start(shared=True),
        ("w20", 1, at(0)),
        ("w21", 1, at(0)),
        ("w17", 2, at(neighbour)),
        ("w10", 2, at(neighbour)),
    )
    build = referee.build("w01", 1, at(16, turn=ON_END), 0)
    assert build.fallen == fallen
    assert referee.after(build).bodies == [
        body for body in referee.bodies if body.tower not in fallen
    ]


def test_a_tower_that_rested_on_a_fallen_one_follows_it():
    referee = built(Referee.start(shared=True), ("w08", 1, at(0)), ("w09", 2, at(60)))
    referee = built(referee, ("w11", 2, at(59.5, 0)), ("w10", 2, at(75)))
    referee = built(referee, ("w07", 2, at(32)))
    assert referee.build("r05", 1, at(-17), 0).fallen == [1, 2]


@pytest.mark.parametrize("tremor", TREMORS)
def test_the_tremor_is_seeded_and_bounded(tremor):
    referee = Referee.start(False, "w01", tremor)
    spots = [referee.build("w08", 1, at(0), seed).bodies[0].position for seed in range(60)]
    errors = [value for spot in spots for value in spot[:2]]
    assert spots[7] == referee.build("w08", 1, at(0), 7).bodies[0].position
    assert math.hypot(*errors) / len(errors) ** 0.5 == pytest.approx(TREMORS[tremor], rel=0.2)
    assert max(map(abs, errors)) <= MAX_DEVIATIONS * TREMORS[tremor]


def test_the_tremor_never_lifts_a_piece_on_to_its_neighbour():
    referee = built(Referee.start(False, "w01"), ("w07", 1, at(-16)))
    shaky = Referee(False, "shaky", referee.pieces, referee.bodies)
    assert {shaky.build("w08", 1, at(11.5), seed).height for seed in range(20)} == {62}


def test_a_settled_passenger_is_not_simulated_again_until_it_takes_weight(referee):
    tabletop = built(referee, ("g01", 1, at(0, 12))).tabletop(1)
    cube = referee.pieces["w10"].shape
    beside, on_top = (tabletop.lower(cube, 1, at(0, y)).block for y in (-15, 12))
    assert statics.is_proven([*tabletop.blocks, beside], 2)
    assert not statics.is_proven([*tabletop.blocks, on_top], 2)


def test_a_passenger_still_weighs_on_its_carrier():
    referee = built(Referee.start(False), ("w20", 1, at(0)), ("w11", 1, at(0)))
    assert not referee.build("w08", 1, at(24), 0).fallen
    assert built(referee, ("g03", 1, at(16))).build("w10", 1, at(48), 0).fallen


@pytest.mark.parametrize("seed", range(3))
def test_verdicts_are_the_same_after_a_restart(seed):
    rng, start = random.Random(seed), Referee.start(True, "w01", "steady")
    referee, stored = start, []
    for piece in rng.sample(list(referee.pieces)[1:], 8):
        placement = choose_placement(referee, piece, 1, rng, 2)
        build = referee.build(piece, 1, placement, seed)
        builds = [msgspec.json.decode(text, type=Build) for text in stored]
        restarted = pickle.loads(pickle.dumps(reduce(Referee.after, builds, start)))
        assert restarted.build(piece, 1, placement, seed) == build
        stored.append(msgspec.json.encode(build))
        referee = referee.after(build)
    assert max(map(len, stored)) < 50_000
