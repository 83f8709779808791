"""How an attempt is judged, replayed and helped."""

import pytest
from msgspec.structs import replace

from chiche.puzzles.attempts import hint, next_stage, replay
from chiche.puzzles.catalog import puzzles
from chiche.puzzles.types import CeilingMark, HeightMark, Pose, ReachMark, StarMark
from tests.puzzles.playing import stages_of, steps_of

LEDGE, BOARD, LINTEL = (puzzles()[id_] for id_ in ("first-ledge", "diving-board", "lintel"))


@pytest.mark.parametrize(
    ("met", "missed"),
    [
        (HeightMark(49.9), HeightMark(50.1)),
        (HeightMark(29.9, "w01"), HeightMark(30.1, "w01")),
        (ReachMark(46.9), ReachMark(47.1)),
        (ReachMark(-34.9), ReachMark(-35.1)),
        (ReachMark(-6.9, "w02"), ReachMark(-7.1, "w02")),
        (CeilingMark(50.1), CeilingMark(49.9)),
        (StarMark((50.8, 0, 40)), StarMark((51.2, 0, 40))),
        (StarMark((-30, 0, 20)), StarMark((-30, 0, 20), "w02")),
    ],
)
def test_each_mark_is_judged_to_a_fraction_of_a_millimetre(met, missed):
    """The cuboid spans x from -35 to 35 and is 30 high. The brick spans -7 to 47, and is 20."""
    stage = stages_of(replace(LEDGE, goal=(met, missed)), [Pose("w02", at=(20, 0))])[-1]
    assert (stage.met, stage.is_solved) == ([True, False], False)


def test_a_goal_that_is_met_is_not_enough_while_a_piece_is_left():
    stage = stages_of(replace(LEDGE, pieces=("w02", "w10")), LEDGE.solution)[-1]
    assert (stage.met, stage.offered, stage.is_solved) == ([True], ["w10"], False)


def test_pieces_come_in_any_order_unless_the_puzzle_says_otherwise():
    steps = steps_of(LINTEL, LINTEL.solution)
    assert replay(LINTEL, steps)[-1].is_solved
    assert [stage.offered for stage in replay(replace(LINTEL, in_order=True), steps)] == [["w07"]]


def test_a_replay_stops_at_a_piece_that_falls_misses_or_is_used_twice():
    plank, _, cube = BOARD.solution
    for last in (cube, replace(cube, at=(0, 90)), plank):
        assert len(replay(BOARD, steps_of(BOARD, [plank, last]))) == 2


def test_a_hint_keeps_what_can_still_lead_to_the_goal():
    plank, weight, _ = BOARD.solution
    stages = stages_of(BOARD, [replace(plank, at=(32, 1)), replace(weight, at=(30, 0))])
    assert len(stages) == 3
    kept, step = hint(BOARD, stages)
    assert (kept, step.piece, step.placement.at) == (1, weight.piece, weight.at)


def test_a_piece_may_take_the_place_of_its_twin():
    wings, twins = puzzles()["wings"], {"w08": "w09", "w09": "w08", "w15": "w16", "w16": "w15"}
    poses = [replace(pose, piece=twins.get(pose.piece, pose.piece)) for pose in wings.solution]
    stages = stages_of(wings, poses)
    assert stages[-1].is_solved
    kept, step = hint(wings, stages[:3])
    assert (kept, step.piece, step.placement.at) == (2, "w15", poses[2].at)


@pytest.mark.parametrize("id_", ["first-ledge", "egg-cup", "long-overhang"])
def test_hints_lead_from_a_wrong_start_to_the_goal(id_):
    puzzle = puzzles()[id_]
    stages = stages_of(puzzle, [Pose(puzzle.pieces[-1])])
    for _ in puzzle.pieces:
        kept, step = hint(puzzle, stages)
        stages = [*stages[: kept + 1], next_stage(puzzle, stages[kept], step)]
    assert stages[-1].is_solved
