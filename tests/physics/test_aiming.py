"""What the hand shows is true."""

import math
import random

import msgspec
import pytest

from chiche.physics.aiming import aim
from chiche.physics.geometry import rotations
from chiche.physics.geometry.polygons import area, hull, margin, middle
from chiche.physics.pieces.sets import standard_set
from chiche.physics.referee import Referee
from chiche.physics.types import UPRIGHT, Nudge, Placement
from tests.physics.test_referee import TIPPED, at, built, refusal

PIECES = standard_set()
UPSIDE_DOWN = (1.0, 0.0, 0.0, 0.0)


def tower(*steps, tremor="off"):
    """The big cuboid, 70 × 50 × 30, with these pieces on it."""
    referee = built(Referee.start(True, "w01"), *((piece, 1, where) for piece, where in steps))
    return Referee(True, tremor, referee.pieces, referee.bodies)


def resting(piece, x=0.0, y=0.0):
    return at(x, y, PIECES[piece].shape.rests[0])


def aids(referee, piece, placement):
    return aim(referee, piece, 1, placement, aids=True).aids


def flat(corners):
    return [corner[:2] for corner in corners]


def size(patch):
    return abs(area(flat(patch.outline))) - sum(abs(area(flat(hole))) for hole in patch.holes)


def test_a_flat_piece_touches_where_the_two_faces_overlap():
    [patch] = aids(tower(), "w08", at(30, 5)).patches
    assert set(patch.outline) == {(x, y, 30) for x in (19, 35) for y in (-6, 16)}


def test_an_arch_touches_with_both_feet_and_a_ring_not_in_its_middle():
    feet = aids(tower(), "w45", at(0)).patches
    assert sorted(round(middle(flat(foot.outline))[0]) for foot in feet) == [-24, 24]
    assert list(map(size, feet)) == pytest.approx([12 * 20] * 2)
    [ring] = aids(tower(), "r15", at(0)).patches
    assert size(ring) == pytest.approx(math.pi * (19**2 - 14**2), rel=0.02)


def test_a_lintel_touches_both_columns_and_not_a_lower_one():
    referee = tower(("w08", at(-24)), ("w09", at(24)), ("w10", at(0)))
    patches = aids(referee, "w14", at(0)).patches
    assert sorted(middle(flat(patch.outline)) for patch in patches) == [(-24, 0), (24, 0)]


def test_a_ball_touches_in_a_speck_and_a_tipped_cube_along_an_edge():
    [speck] = aids(tower(), "r04", at(7, 3)).patches
    assert all(math.dist(corner, (7, 3, 30)) < 1 for corner in speck.outline)
    [edge] = aids(tower(), "w08", at(0, turn=TIPPED)).patches
    xs, ys, _ = zip(*edge.outline, strict=True)
    assert max(xs) - min(xs) < 0.5
    assert (min(ys), max(ys)) == (-11, 11)


def test_a_face_that_is_all_but_level_touches_all_over():
    [patch] = aids(tower(), "w08", at(0, turn=rotations.about((0, 1, 0), 1))).patches
    assert size(patch) == pytest.approx(22 * 22, rel=0.01)


def test_a_patch_follows_a_slope():
    slope = math.degrees(math.atan2(18, 60))
    referee = tower(("w34", at(0)))
    [patch] = aids(referee, "w10", at(0, turn=rotations.about((0, 1, 0), slope))).patches
    assert size(patch) == pytest.approx(14 * 14 * math.cos(math.radians(slope)), rel=0.01)
    assert all(z == pytest.approx(39 - 0.3 * x, abs=0.05) for x, _, z in patch.outline)


def test_a_neighbour_that_is_only_grazed_is_no_contact():
    [patch] = aids(tower(("w08", at(-11))), "w09", at(11)).patches
    assert {z for _, _, z in patch.outline} == {30}


@pytest.mark.slow
def test_every_piece_at_rest_has_its_weight_over_its_patches():
    wide = {"w01": {"shape": "box", "size": [150, 150, 10]}}
    referee = Referee.start(True, "w01", pieces=wide)
    for piece in list(PIECES)[1:]:
        for rest in PIECES[piece].shape.rests:
            shown = aids(referee, piece, at(0, turn=rest))
            support = hull(spot for patch in shown.patches for spot in flat(patch.outline))
            assert margin(support, shown.centre[:2]) > -0.05, (piece, rest)


def test_the_centre_of_weight_is_what_decides_at_an_edge():
    referee = tower()
    assert aids(referee, "w34", at(0)).centre == (-10, 0, 36)
    for x, stands in ((44, True), (46, False)):
        assert (aids(referee, "w34", at(x)).centre[0] < 35) == stands
        assert (not referee.build("w34", 1, at(x), 0).fallen) == stands


def test_any_aim_has_a_patch_and_fits_in_a_notification():
    rng = random.Random(1)
    for under in ("r03", "r15", "w45", "r06", "w43"):
        referee = tower((under, resting(under)))
        for piece in rng.sample(list(PIECES), 12):
            turn = rotations.from_degrees(
                *(rng.choice([0, 90, rng.uniform(0, 360)]) for _ in "xyz")
            )
            landing = aim(referee, piece, 1, at(rng.uniform(-9, 9), turn=turn), aids=True)
            assert landing.aids.patches, (under, piece, turn)
            assert len(msgspec.json.encode(landing)) < 7000


@pytest.mark.parametrize(("tremor", "most"), [("steady", 3.75), ("shaky", 7.5)])
def test_the_tremor_fills_its_reach_and_never_leaves_it(tremor, most):
    referee, placement = tower(tremor=tremor), at(3, 2)
    shown, tabletop = aids(referee, "w34", placement), referee.tabletop(1)
    aimed = tabletop.lower(PIECES["w34"].shape, 1, placement).block
    landed = (referee.trembling(tabletop, aimed, placement, random.Random(k)) for k in range(300))
    assert -0.02 < min(margin(shown.reach, block.centre) for block in landed) < 0.3
    assert shown.tremor == most


def test_a_base_has_no_tremor_and_touches_the_table():
    shown = aids(Referee.start(False, tremor="shaky"), "w08", at(0))
    assert (shown.tremor, shown.reach) == (0, [])
    assert list(map(size, shown.patches)) == [22 * 22]


def test_there_are_no_aids_when_they_are_off_or_the_piece_misses():
    assert aim(tower(), "w08", 1, at(0), aids=False).aids is None
    assert aids(tower(), "w08", at(60)) is None


@pytest.mark.parametrize("hollow", ["r03", "r14", "r16"])
@pytest.mark.parametrize("offset", [(0, 0), (9, -6)])
def test_an_egg_is_stood_up_in_the_hollow_under_it(hollow, offset):
    referee = tower((hollow, at(10, 4)))
    held = resting("r01", 10 + offset[0], 4 + offset[1])
    on_end = aim(referee, "r01", 1, held, aids=False).on_end
    assert on_end == Placement((10, 4), UPRIGHT)


def test_the_egg_so_stood_stays_up():
    referee = tower(("r03", at(0)))
    build = referee.build("r01", 1, aim(referee, "r01", 1, resting("r01"), False).on_end, 0)
    assert build.height > 30 + 22 + 44


def test_a_gap_between_pieces_is_a_hollow_too():
    referee = tower(("w23", at(-16, 13)), ("w24", at(-16, -13)), ("w07", at(18)))
    assert aim(referee, "r01", 1, resting("r01", 2, 1), False).on_end is not None


@pytest.mark.parametrize(
    ("under", "piece", "x"),
    [
        (("w08", at(0)), "r01", 0),
        (("w45", at(0, turn=UPSIDE_DOWN)), "r01", 0),
        (("r03", at(-18)), "r01", 30),
        (("r03", at(0)), "r04", 0),
        (("r03", at(0)), "w20", 0),
    ],
    ids=["flat", "gutter", "far", "ball", "column"],
)
def test_nothing_is_stood_up_without_a_hollow_or_an_end_that_needs_one(under, piece, x):
    assert aim(tower(under), piece, 1, resting(piece, x), False).on_end is None


@pytest.mark.parametrize(("piece", "x"), [("w10", -20), ("w10", 20), ("w09", 20), ("w07", 20)])
def test_a_piece_rises_when_the_referee_would_measure_a_taller_tower(piece, x):
    referee = tower(("w08", at(-20)))
    rises = aim(referee, piece, 1, at(x), False).rises
    assert rises == (referee.build(piece, 1, at(x), 0).height > 52)


def test_a_base_stays_on_its_mat():
    referee = Referee.start(False)
    assert referee.build("w08", 1, at(40, 40), 0).height == 22
    assert refusal(referee, "w08", 1, at(45, 45)) == "off-mat"
    assert not referee.preview("w08", 1, at(45, 45)).on_tower
    assert refusal(referee, "w20", 1, at(45, turn=TIPPED)) == "off-mat"
    assert Referee.start(True).build("w08", 1, at(45, 45), 0).height == 22


@pytest.mark.parametrize(
    ("below", "asked", "expected"), [(None, 0, 30.5), (None, 51, 51), (40, 51, 40), (40, 0, 30.5)]
)
def test_a_nudge_runs_at_the_height_that_the_hand_shows(below, asked, expected):
    referee = tower(("w08", resting("w08", 20)), ("w05", resting("w05", 20)))
    placement = Placement((-20, 0), UPRIGHT, below, Nudge((3, 0), asked))
    assert aim(referee, "w10", 1, placement, aids=False).slide_height == expected
    motion = referee.build("w10", 1, placement, 0).motion
    assert motion.frames[0][-5] - PIECES["w10"].shape.size[2] / 2 == pytest.approx(expected)


@pytest.mark.parametrize(("x", "is_over"), [(0, True), (34, True), (36, False)])
def test_the_aids_say_whether_the_weight_is_over_the_contact(x, is_over):
    assert aids(tower(), "w08", resting("w08", x)).is_over_support is is_over
