"""The exam: scenes whose verdicts follow from statics."""

import math
from itertools import pairwise

import numpy as np
import pytest

from chiche.physics.scenes import play
from chiche.physics.simulation import settling, statics
from chiche.physics.simulation.dynamics import FPS, Simulation
from tests.physics.exam import (
    block_on_ramp,
    box,
    doomed_stack,
    harmonic_stack,
    left_alone,
    piece,
    random_stacks,
    sound_stack,
    steps,
    verdict,
)
from tests.sampling import sample

PLINTH = box([60, 60, 30])
LYING = [90, 0, 0]


@pytest.fixture(params=["as in a game", "by simulation alone"])
def either_way(request, monkeypatch):
    """A tower that statics proves must also stand in the engine, for the day a piece rocks it."""
    if request.param == "by simulation alone":
        monkeypatch.setattr(statics, "is_proven", lambda blocks, settled: False)


def last_outcome(*pieces):
    return list(play(steps(*pieces)))[-1]


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize("outside", [-2, -1, -0.5, 0.5, 1, 2])
@pytest.mark.parametrize("spin", [0, 30])
def test_a_block_stands_inside_an_edge_and_falls_outside(outside, spin):
    block = box([40, 30, 20], 30 + outside, turn=[0, 0, spin])
    assert verdict(box([60, 60, 60]), block) == ((True, 80, None) if outside < 0 else (False, 0, 2))


@pytest.mark.slow
def test_200_sound_stacks_stand():
    for stack in random_stacks(sound_stack, 200, seed=1):
        height = pytest.approx(sum(part["size"][2] for part in stack), abs=0.1)
        assert verdict(*stack) == (True, height, None), stack


@pytest.mark.slow
@pytest.mark.parametrize("count", sample([20, 200], 20))
def test_overloaded_stacks_fall_at_their_last_piece(count):
    for stack in random_stacks(doomed_stack, count, seed=2):
        assert verdict(*stack).fell_at == len(stack), stack


@pytest.mark.slow
def test_sound_stacks_stand_in_the_engine_too():
    for stack in random_stacks(sound_stack, 30, seed=3):
        blocks = last_outcome(*stack).blocks
        outcome = settling.finish(settling.simulate(blocks, aftermath=False))
        assert not outcome.fallen
        assert math.dist(outcome.blocks[-1].position, blocks[-1].position) < 1


@pytest.mark.parametrize("friction", [0.2, 0.35, 0.5, 0.8])
def test_a_block_holds_under_the_friction_angle_and_slides_over_it(friction):
    assert verdict(*block_on_ramp(friction, -2)).stands
    assert verdict(*block_on_ramp(friction, 2)).fell_at == 2


@pytest.mark.parametrize(("over", "stands"), [(-2, True), (2, False)])
def test_two_pieces_use_their_mean_friction(over, stands):
    ramp, block = block_on_ramp(0.5, over)
    assert verdict(ramp | {"friction": 0.9}, block | {"friction": 0.1}).stands == stands


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize(("off_centre", "stands"), [(0, True), (4, True), (7, False)])
def test_a_heavy_block_on_a_small_cube(off_centre, stands):
    assert verdict(box([12, 12, 12]), box([60, 48, 30], off_centre)).stands == stands


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize("degrees", [0, 20, 45, 200])
@pytest.mark.parametrize("outside", [-2, -0.5, 0.5, 2])
def test_a_block_on_the_rim_of_a_cylinder(outside, degrees):
    x, y = ((15 + outside) * f(math.radians(degrees)) for f in (math.cos, math.sin))
    assert verdict(piece("cylinder", [30, 60]), box([30, 30, 14], x, y)).stands == (outside < 0)


@pytest.mark.usefixtures("either_way")
def test_ten_cylinders_on_end():
    column = [piece("cylinder", [20, 40], k % 3, k % 2) for k in range(10)]
    assert verdict(*column) == (True, pytest.approx(400, abs=0.5), None)


def test_ten_cylinders_that_lean_too_far():
    # With n above it, 3 mm a step, a cylinder carries a load 1.5 (n + 1) mm from its axis.
    assert verdict(*(piece("cylinder", [20, 30], 3 * k) for k in range(10))).fell_at == 7


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize("column", [("box", [14, 14, 60]), ("cylinder", [14, 60])])
def test_a_lintel_on_two_columns(column):
    columns = [piece(*column, x) for x in (-35, 35)]
    assert verdict(box([120, 40, 10]), *columns, box([100, 20, 10])) == (True, 80, None)


def test_a_ball_between_two_rails():
    rails = [box([10, 60, 20], x) for x in (-14, 14)]
    height = pytest.approx(30 + 20 + math.sqrt(15**2 - 9**2) + 15, abs=0.3)
    assert verdict(PLINTH, *rails, piece("ball", [30], 1)) == (True, height, None)


@pytest.mark.usefixtures("either_way")
def test_a_plank_holds_only_with_its_counterweight():
    tower = [box([40, 40, 80]), box([120, 20, 6], 15)]
    counterweight, load = box([30, 30, 30], -25), box([20, 20, 20], 62)
    assert verdict(*tower, counterweight, load).stands
    assert verdict(*tower, load).fell_at == 3


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize("x", [0, 27])
def test_a_ball_stays_on_a_level_block(x):
    assert verdict(PLINTH, piece("ball", [30], x)) == (True, 60, None)


@pytest.mark.parametrize("off_centre", [0, 1, 3, 8])
def test_a_block_falls_off_a_ball(off_centre):
    assert (
        verdict(box([30, 30, 60]), piece("ball", [24]), box([30, 30, 30], off_centre)).fell_at == 3
    )


@pytest.mark.parametrize("diameter", [24, 40, 60])
@pytest.mark.parametrize("tilt", [10, 25, 45])
def test_a_tilted_dome_rocks_and_settles_within_five_seconds(diameter, tilt):
    outcome = last_outcome(box([120, 120, 20]), piece("dome", [diameter], turn=[180 + tilt, 0, 20]))
    sway = np.array(outcome.frames)[:, 1, 1]
    assert not outcome.fallen
    assert np.count_nonzero(np.diff(np.sign(sway - sway[-1])[:-10])) >= 2
    assert len(outcome.frames) <= 5 * FPS
    assert outcome.blocks[1].top == pytest.approx(20 + diameter / 2, abs=1)


@pytest.mark.parametrize(("x", "tilt"), [(0, 0), (2, 0), (1, 15), (0, 180)])
def test_an_egg_settles_in_the_egg_cup(x, tilt):
    cup, egg = {"piece": "r03", "at": [0, 0]}, {"piece": "r01", "at": [x, 0], "turn": [tilt, 0, 0]}
    outcome = last_outcome(PLINTH, cup, egg)
    assert not outcome.fallen
    assert len(outcome.frames) <= 5 * FPS
    assert outcome.blocks[2].bottom < outcome.blocks[1].top - 5


@pytest.mark.parametrize("discs", [False, True])
@pytest.mark.parametrize("count", [3, 5, 10, 20])
def test_a_harmonic_stack_stands_just_short_of_its_limit_and_falls_past_it(count, discs):
    assert verdict(*harmonic_stack(count, 0.97, discs=discs)).stands
    assert verdict(*harmonic_stack(count, 1.03, discs=discs)).fell_at == count + 1


@pytest.mark.parametrize("discs", [False, True])
def test_a_harmonic_stack_of_small_pieces_stands_too(discs):
    assert verdict(*harmonic_stack(20, 0.97, discs=discs, length=30)).stands


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_column_of_30_neither_sinks_nor_drifts_in_a_minute():
    blocks = last_outcome(*[box([40, 40, 20])] * 30).blocks
    frames = np.array([simulation.poses for simulation in left_alone(blocks, 60)])
    assert np.abs(frames[:, -1, 2] + 10 - 600).max() < 1
    assert np.hypot(frames[..., 0], frames[..., 1]).max() < 1


def _collapses():
    yield from random_stacks(doomed_stack, 6, seed=4)
    pile = [{"piece": name, "at": [0, 0]} for name in ("w20", "w25", "w45", "r15", "w49", "w26")]
    for last in ("r01", "r03", "r06", "r12", "g03", "w17"):
        yield [*pile, {"piece": last, "at": [17, 5], "turn": [40, 20, 0]}]


@pytest.mark.parametrize("scene", list(_collapses()))
def test_a_collapse_gains_no_energy_and_stays_above_the_table(scene, monkeypatch):
    outcome = last_outcome(*scene)
    blocks = [
        block.moved(pose) for block, pose in zip(outcome.blocks, outcome.frames[0], strict=True)
    ]
    energies, advance = [], Simulation.advance

    def watched(simulation):
        energies.append(simulation.energy())
        return advance(simulation)

    monkeypatch.setattr(Simulation, "advance", watched)
    outcome = settling.finish(settling.simulate(blocks, aftermath=True))
    assert outcome.fallen
    # In millimetres of height.
    assert max(after - before for before, after in pairwise(energies)) < 0.05
    assert max(energies) < energies[0] + 0.05
    for poses in outcome.frames:
        assert min(b.moved(pose).bottom for b, pose in zip(blocks, poses, strict=True)) > -1
