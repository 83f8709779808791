import random
from itertools import pairwise

import pytest

from chiche.bots import placing
from chiche.bots.placing import choose_placement, trial_risk
from chiche.physics.referee import Referee
from chiche.physics.simulation.dynamics import FPS
from chiche.physics.simulation.settling import Outcome
from chiche.physics.types import UPRIGHT, Placement


def stacked(*pieces):
    referee = Referee.start(False)
    for piece in pieces:
        referee = referee.after(referee.build(piece, 1, Placement((0, 0), UPRIGHT), 0))
    assert len(referee.bodies) == len(pieces)
    return referee


def build(referee, piece, care, rng, tower=1, **options):
    placement = choose_placement(referee, piece, tower, rng, care, **options)
    return referee.build(piece, tower, placement, rng.getrandbits(32))


def pieces_that_stand(seed, care, most):
    rng, referee = random.Random(seed), Referee.start(False, "w05", "steady")
    for count, piece in enumerate(rng.sample([p for p in referee.pieces if p != "w05"], most)):
        referee = referee.after(build(referee, piece, care, rng))
        if not referee.bodies:
            return count
    return most


@pytest.mark.exhaustive
@pytest.mark.slow
def test_more_care_makes_longer_towers():
    totals = [sum(pieces_that_stand(seed, care, 10) for seed in range(10)) for care in range(4)]
    assert all(less < more for less, more in pairwise(totals)), totals


@pytest.mark.parametrize("care", range(4))
def test_even_a_hopeless_tower_gets_a_placement_that_is_accepted(care):
    rng = random.Random(care)
    for referee in (stacked("r12"), stacked("w10", "r05")):
        for piece in ("w11", "r15", "r04"):
            assert referee.preview(
                piece, 1, choose_placement(referee, piece, 1, rng, care)
            ).on_tower


@pytest.mark.parametrize("care", [2, 3])
def test_a_careful_bot_finds_a_ledge_or_a_hollow(care):
    rng = random.Random(0)
    assert not build(stacked("w01", "r08"), "w08", care, rng).fallen
    assert not build(stacked("r03"), "r04", care, rng).fallen


def test_the_hard_bot_keeps_its_top_for_better_pieces_unless_it_must_rise():
    referee = stacked("w01", "w20")
    assert build(referee, "r05", 3, random.Random(0)).height == 90
    for care in range(4):
        assert build(referee, "r05", care, random.Random(0), must_rise=True).height == 110


def test_bases_on_a_shared_table_stand_clear():
    rng, referee = random.Random(0), Referee.start(True, "w01")
    for tower, piece in enumerate(["w11", "r01", "r04", "g02", "w17", "w25", "r12", "w45"], 2):
        referee = referee.after(build(referee, piece, tower % 4, rng, tower))
    assert len({body.tower for body in referee.bodies}) == 9


@pytest.mark.parametrize("care", [0, 2])
def test_a_table_of_large_pieces_always_has_room_for_another_base(care):
    slabs = {f"w{n:02}": {"shape": "box", "size": [200, 200, 20]} for n in range(1, 17)}
    referee, rng = Referee.start(shared=True, pieces=slabs), random.Random(0)
    for tower, piece in enumerate(slabs, 1):
        placement = choose_placement(referee, piece, tower, rng, care)
        referee = referee.after(referee.build(piece, tower, placement, 0))
    assert len(referee.bodies) == len(slabs)
    assert max(abs(mm) for body in referee.bodies for mm in body.position) < 700


def test_the_same_chance_gives_the_same_placement():
    referee = stacked("w01", "w25", "g01")
    assert len({choose_placement(referee, "r10", 1, random.Random(5), 3) for _ in range(2)}) == 1


def test_trials_tell_a_safe_piece_from_a_doomed_one():
    rng, peak = random.Random(0), stacked("r08")
    assert trial_risk(Referee.start(False), "r04", 1, rng) == 0
    assert trial_risk(stacked("w01"), "w08", 1, rng) < 0.05
    assert trial_risk(peak, "r16", 1, rng) < 0.3 < 0.7 < trial_risk(peak, "r04", 1, rng)


@pytest.mark.parametrize(("allowed", "is_tried"), [(40, False), (120, True), (900, True)])
def test_trials_that_never_settle_stay_within_the_work_allowed(monkeypatch, allowed, is_tried):
    spent = []

    def restless(blocks, aftermath, seconds):
        frames = round(seconds * FPS)
        spent.append(frames * (placing.EMPTY_FRAME_WORK + len(blocks)))
        return Outcome(blocks, frames=[None] * frames)

    referee = stacked("w01", "w02", "w03")
    monkeypatch.setattr(placing, "settle", restless)
    monkeypatch.setattr(placing, "CHOOSING_WORK", allowed)
    choose_placement(referee, "w04", 1, random.Random(0), care=3)
    assert bool(spent) == is_tried
    assert sum(spent) <= allowed
