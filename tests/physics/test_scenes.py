import json
import math
import random
from contextlib import suppress

import pytest

from chiche.core.errors import ChicheError
from chiche.core.reading import parse_json
from chiche.physics.pieces.designs import SIZES
from chiche.physics.scenes import MAX_PIECES, judge, play, read_scene
from tests.fuzzing import damaged
from tests.manual import code_blocks
from tests.physics.exam import box, piece, steps, verdict

PLINTH = box([100, 100, 10])


@pytest.mark.parametrize(
    ("shape", "size", "turn", "height"),
    [
        ("box", [10, 20, 40], [90, 0, 0], 20),
        ("box", [10, 20, 40], [90, 90, 0], 10),
        ("box", [10, 20, 40], [90, 0, 90], 20),
        ("cylinder", [20, 60], [90, 0, 33], 20),
        ("cone", [30, 40], [0, 0, 0], 40),
        ("ball", [25], [10, 20, 30], 25),
        ("dome", [40], [0, 0, 0], 20),
        ("dome", [40], [180, 0, 0], 20),
        ("wedge", [40, 25, 15], [0, 0, 0], 15),
        ("wedge", [40, 25, 15], [0, -90, 0], 40),
    ],
)
def test_each_shape_stands_as_tall_as_it_is_turned(shape, size, turn, height):
    found = verdict(PLINTH, piece(shape, size, turn=turn))
    assert found == (True, pytest.approx(10 + height, abs=0.11), None)


@pytest.mark.parametrize(("x", "stands"), [(1, False), (3, True), (17, True), (19, False)])
def test_at_is_the_middle_of_the_bounds_and_a_ramp_is_heavy_at_minus_x(x, stands):
    assert verdict(box([16, 30, 60]), piece("wedge", [60, 20, 10], x)).stands == stands


@pytest.mark.parametrize(("tilt", "height"), [(12, 60), (25, 20)])
def test_a_tilted_block_rights_itself_or_lies_down(tilt, height):
    block = box([20, 20, 60], turn=[0, tilt, 0])
    assert verdict(box([200, 100, 10]), block).height == pytest.approx(10 + height, abs=0.2)


def test_nothing_balances_on_a_point():
    assert verdict(box([20, 20, 60]), piece("cone", [30, 50], turn=[180, 0, 0])).fell_at == 2
    assert verdict(piece("cone", [40, 60]), box([20, 20, 20])).fell_at == 2


@pytest.mark.parametrize(
    "shape", [piece("ball", [20]), piece("cylinder", [20, 20], turn=[90, 0, 0])]
)
def test_round_things_roll_off_a_slope_of_one_degree(shape):
    slope = piece("wedge", [100, 60, 100 * math.tan(math.radians(1))])
    assert verdict(PLINTH, slope, shape).fell_at == 3


def test_a_flat_block_rocks_on_a_dome_and_a_tall_one_falls():
    assert verdict(piece("dome", [80]), box([40, 40, 8], 1)).stands
    assert verdict(piece("dome", [30]), box([30, 30, 70], 1)).fell_at == 2


def test_a_plank_lies_on_two_rollers():
    rollers = [piece("cylinder", [20, 50], x, turn=[90, 0, 0]) for x in (-25, 25)]
    assert verdict(PLINTH, *rollers, box([90, 30, 8])) == (True, pytest.approx(38, abs=0.2), None)


def test_a_miss_is_a_collapse_and_a_caught_piece_is_none():
    assert verdict(PLINTH, box([10, 10, 10], 80), box([9, 9, 9])) == (False, 0, 2)
    assert verdict(PLINTH, box([20, 20, 10]), box([40, 20, 5], 13)).stands


def test_a_scene_far_from_the_origin_is_judged_as_finely():
    for outside in (-0.5, 0.5):
        found = verdict(box([60, 60, 60], 40_000), box([20, 20, 20], 40_030 + outside))
        assert found.stands == (outside < 0)


def test_the_manuals_scene_gives_the_manuals_line():
    scene, line = map(json.loads, code_blocks("docs/physics.md", "json"))
    assert judge(read_scene(scene))._asdict() == line


def test_numbers_may_be_in_quotes_and_keys_in_capitals_as_in_every_other_file():
    piece = {"Shape": "BOX", "SIZE": [20, 20, "22.5"], "at": [0, "1"]}
    assert judge(read_scene({"format": "1", "Pieces": [piece], "title": "A"})).height == 22.5


@pytest.mark.parametrize(
    ("scene", "cause"),
    [
        ([], "not a table"),
        ({"pieces": [PLINTH]}, '"format": 1'),
        ({"format": 2, "pieces": [PLINTH]}, "format is 2, .* reads format 1"),
        ({"format": 1, "pieces": []}, "list of 1 to 200"),
        ({"format": 1, "pieces": [PLINTH] * (MAX_PIECES + 1)}, "list of 1 to 200"),
    ],
)
def test_a_bad_scene_is_refused_with_its_cause(scene, cause):
    with pytest.raises(ChicheError, match=cause):
        read_scene(scene)


@pytest.mark.parametrize(
    ("placement", "cause"),
    [
        ({"piece": "w99", "at": [0, 0]}, "Unknown piece 'w99'"),
        ({"piece": "w01"}, "'at' is missing"),
        ({"at": [0, 0]}, '"piece" of the set'),
        (PLINTH | {"piece": "w01"}, "not both"),
        (PLINTH | {"trun": [0, 0, 0]}, "Did you mean 'turn'"),
        (PLINTH | {"friction": -1}, "'friction': -1 is not a number from 0"),
        (PLINTH | {"at": [0, "left"]}, "'at', item 2: 'left' is not a number"),
        (PLINTH | {"friction": "0,5"}, "'0,5' is not a number .* a point for any decimals"),
        (PLINTH | {"at": [12, 5, 0]}, "2 numbers, with a point for any decimals"),
        (PLINTH | {"turn": [0, 0, 22, 5]}, "3 numbers, with a point for any decimals"),
        (PLINTH | {"size": [12, 5, 20, 20]}, "decimal comma"),
        (box([10, 0, 10]), "'size', item 2: 0 is not a number from 0.5"),
    ],
)
def test_a_bad_placement_is_refused_with_its_number(placement, cause):
    with pytest.raises(ChicheError, match=f"^(Piece|In 'pieces', item) 2.*{cause}"):
        steps(PLINTH, placement)


def test_a_damaged_file_gives_a_verdict_or_a_clear_error():
    pieces = [PLINTH, {"piece": "w20", "at": [2, 0]}, box([9, 9, 9], turn=[0, 0, 9], friction=1)]
    judged = 0
    for data in damaged(json.dumps({"format": 1, "pieces": pieces}).encode(), 600):
        with suppress(ChicheError):
            judged += judge(read_scene(parse_json(data))).height >= 0
    assert 10 < judged < 500


def test_random_scenes_end_on_the_table_and_never_grow():
    rng = random.Random(0)

    def anything():
        shape = rng.choice(list(SIZES))
        size = [rng.choice([1, 8, 30, 30, 60, 300]) for _ in SIZES[shape]]
        turn = [rng.choice([0, 0, 90, 180, rng.uniform(0, 360)]) for _ in "xyz"]
        return piece(shape, size, rng.uniform(-9, 9), turn=turn, friction=rng.choice([0, 0.5, 3]))

    for _ in range(15):
        scene, ceiling = steps(PLINTH, anything(), anything(), anything()), 0
        for (shape, _), outcome in zip(scene, play(scene), strict=False):
            ceiling += 2 * shape.reach
            assert all(-2 < block.bottom < block.top < ceiling for block in outcome.blocks)
