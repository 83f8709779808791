"""A tower that was said to stand does stand, and a piece is blamed only for what it disturbs."""

import json
import math
import random
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np
import pytest

from chiche.physics.geometry.polygons import hull, margin
from chiche.physics.referee import Referee
from chiche.physics.scenes import judge, play, read_scene
from chiche.physics.simulation import statics
from chiche.physics.simulation.ballast import find_ballast
from chiche.physics.simulation.pads import find_pads
from chiche.physics.simulation.poses import distances
from chiche.physics.simulation.tabletop import Tabletop
from chiche.physics.types import Body, Placement
from tests.physics.exam import box, harmonic_stack, left_alone, piece, steps, verdict
from tests.physics.standing import alone, standing_towers, with_bystander
from tests.physics.test_exam import last_outcome
from tests.sampling import sample


def stored(name):
    return json.loads((Path(__file__).parent / "scenes" / f"{name}.json").read_text())


def stored_scene(name):
    return read_scene(stored(f"bystander-{name}"))


@pytest.mark.parametrize("name", ["1", "2"])
def test_a_rocker_made_top_heavy_falls_at_once_and_not_for_a_later_piece(name):
    # The last piece but one lifts the centre of weight above the centre of the rocker's curve.
    scene = stored_scene(name)
    assert judge(scene).fell_at == len(scene) - 1


def test_twenty_discs_at_their_limit_do_not_stir_for_a_far_dome():
    *_, before, after = play(stored_scene("discs"))
    assert not after.fallen
    assert len(after.frames) > 10
    assert after.blocks[:-1] == before.blocks


@pytest.mark.exhaustive
@pytest.mark.slow
@pytest.mark.parametrize("discs", [False, True])
def test_a_harmonic_stack_stands_when_left_alone(discs):
    *_, simulation = left_alone(
        last_outcome(*harmonic_stack(20, 0.97, discs=discs, length=30)).blocks, 8
    )
    assert not simulation.fallen
    assert simulation.poses[-1, 2] > 220


def test_a_stack_that_sags_under_a_rocker_is_still_proven_afterwards():
    stack = harmonic_stack(20, 0.95, discs=True, length=140)
    dome = piece("dome", [16], stack[-1]["at"][0] - 20, turn=[165, 0, 0])
    *_, before, after = play(steps(*stack, dome))
    assert distances(after.blocks, after.frames[0], after.frames[-1])[-2] > 0.1
    assert after.blocks[:-1] == before.blocks
    assert after.blocks[-1].bottom == pytest.approx(before.blocks[-1].top, abs=0.06)
    assert statics.is_proven(after.blocks, len(after.blocks))


@pytest.mark.slow
@pytest.mark.parametrize("seed", sample(range(2), 0))
def test_a_tower_of_real_pieces_stands_alone_and_for_a_bystander(seed):
    *_, blocks = standing_towers(seed)
    fell, _, drift = alone(blocks, in_full=True)
    assert not fell
    assert drift < 2
    before, outcome = with_bystander(blocks)
    assert not outcome.fallen
    assert outcome.blocks[:-1] == before


@pytest.mark.parametrize("seed", range(20))
def test_the_studs_of_a_pad_surround_its_load(seed):
    rng, blocks = random.Random(seed), last_outcome(box([9, 9, 9]), box([9, 9, 9])).blocks
    x, y = blocks[1].centre
    angles = [k + rng.random() for k in range(6)] + [rng.gauss(0, 0.3) for _ in range(6)]
    outline = hull((x + 20 * math.cos(a) - 6, y + 8 * math.sin(a)) for a in angles)
    joints = [[], [statics.Joint(0, 9, outline)]]
    (pad,) = find_pads(blocks, joints, statics.find_loads(blocks, joints))
    studs = hull(map(tuple, pad.studs[:, :2].tolist()))
    assert margin(studs, (x, y)) > 0.6 * margin(outline, (x, y)) > 0


def test_a_hook_that_tips_is_stopped_by_the_piece_that_it_hangs_on():
    outline = [[0, 50], [14, 50], [14, 0], [30, 0], [30, 56], [0, 56]]
    hook = {"shape": "prism", "depth": 20, "outline": outline, "at": [21.2, 0]}
    outcome = last_outcome(box([40, 40, 90]), hook | {"friction": 1})
    assert not outcome.fallen
    assert (
        min(outcome.blocks[1].moved(poses[1]).parts[0][:, 0].min() for poses in outcome.frames)
        > 19.9
    )


def stored_build(case):
    """A stored placement on a stored tower, and the referee after it."""
    bodies = msgspec.convert(case["bodies"], list[Body])
    referee = replace(Referee.start(False, tremor="steady"), bodies=bodies)
    placement = msgspec.convert(case["placement"], Placement)
    build = referee.build(case["piece"], 1, placement, case["seed"])
    return build, referee.after(build)


@pytest.mark.parametrize("case", stored("close-calls"), ids=lambda case: case["piece"])
def test_a_tall_tower_just_inside_an_edge_stands_and_stays_standing(case):
    build, referee = stored_build(case)
    assert not build.fallen
    fell, _, drift = alone(referee.tabletop(1).blocks, in_full=True)
    assert not fell
    assert drift < 0.3


@pytest.mark.parametrize("name", sample(stored("rollers"), "ring on a ball"))
def test_a_roller_that_is_barely_held_stands_and_stays_for_good(name):
    build, referee = stored_build(stored("rollers")[name])
    assert not build.fallen
    assert alone(referee.tabletop(1).blocks, in_full=True)[2] < 0.3


def test_ballast_is_only_for_blocks_that_lie_still_under_a_great_load():
    def ballasted(*scene):
        blocks = []
        for shape, placement in steps(*scene):
            blocks.append(Tabletop(blocks).lower(shape, 1, placement).block)
        joints = statics.find_joints(blocks, len(blocks))
        return set(find_ballast(blocks, joints, statics.find_loads(blocks, joints)))

    base, cube = box([90, 90, 30]), box([10, 10, 10])
    assert ballasted(base, cube, cube, box([40, 40, 40])) == {1, 2}
    assert ballasted(base, cube, cube, box([40, 40, 40], 8)) == set()
    assert ballasted(base, piece("dome", [30], turn=[180, 0, 0]), cube, box([40] * 3)) == set()


def test_a_ball_stays_for_good_on_a_slope_that_holds_it():
    ramp = piece("wedge", [400, 60, 0.8])
    *_, simulation = left_alone(last_outcome(ramp, piece("ball", [30])).blocks, 8)
    assert abs(simulation.poses[1, 0] - simulation.blocks[1].position[0]) < 0.05


@pytest.mark.parametrize("heading", [0, 45, 110, 180, 217])
@pytest.mark.parametrize(("degrees", "stands"), [(0.25, True), (0.5, False)])
def test_a_column_rolls_off_the_same_slope_whichever_way_it_faces(heading, degrees, stands):
    ramp = piece("wedge", [120, 100, 120 * math.tan(math.radians(degrees))], turn=[0, 0, heading])
    assert verdict(ramp, piece("cylinder", [22, 60], turn=[90, 0, heading])).stands == stands


def test_a_piece_that_is_struck_is_knocked_over():
    scene = [box([300, 80, 10]), box([8, 8, 70], 45), piece("wedge", [60, 40, 30], -20)]
    outcome = last_outcome(*scene, piece("ball", [30], -35))
    assert np.array(outcome.frames)[:, 1, 2].min() < 20


def test_a_piece_goes_with_the_plank_that_tips_under_it():
    tower = [box([30, 30, 80]), box([120, 30, 6]), box([10, 10, 10], -40)]
    outcome = last_outcome(*tower, box([30, 30, 30], 45))
    assert outcome.fallen
    plank, rider = outcome.frames[-1][1:3, :3]
    assert np.linalg.norm(rider - plank) != pytest.approx(np.hypot(40, 8), abs=0.1)


def test_a_lintel_holds_down_the_shelf_that_a_new_piece_would_tip():
    posts = [box([160, 60, 10]), box([20, 30, 60], -70), box([20, 30, 66], 0)]
    shelf, weight = box([70, 12, 6], -70), piece("dome", [30], -97, turn=[175, 0, 0])
    lintel = box([75, 30, 20], -27)
    assert verdict(*posts, shelf, lintel, weight).stands
    assert not verdict(*posts, shelf, weight).stands


def test_a_disc_stays_put_on_the_rocker_that_tilts_under_it_into_a_post():
    rocker, post = piece("dome", [60], turn=[180, 0, 0]), box([4, 4, 37], 33)
    outcome = last_outcome(box([200, 200, 10]), rocker, post, piece("cylinder", [24, 12], 14))
    frames = np.array(outcome.frames)
    assert distances(outcome.blocks, frames[0], frames)[:, 2].max() > 0.2
    assert np.ptp(np.linalg.norm(frames[:, 3, :3] - frames[:, 1, :3], axis=1)) < 0.1
