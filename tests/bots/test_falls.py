"""A collapse is explained by its joint, its cause and a placement that stands."""

import math
from dataclasses import replace

import pytest

from chiche.bots import WORDS
from chiche.bots.falls import describe_fall, explain_fall
from chiche.physics.referee import Referee
from chiche.physics.types import UPRIGHT, Nudge, Placement
from tests.bots.plain_stacks import collapse, does_stand
from tests.sampling import sample

CUBE, SMALL_CUBE = "w07", "w08"


def on(*pieces, tremor="off"):
    referee = Referee.start(shared=True)
    for piece in pieces:
        referee = referee.after(referee.build(piece, 1, Placement((0, 0), UPRIGHT), 0))
    return replace(referee, tremor=tremor)


def first_fall(referee, piece, placement):
    return next(b for seed in range(30) if (b := referee.build(piece, 1, placement, seed)).fallen)


def told(referee, build, language="en"):
    fall = explain_fall(referee, build)
    message = describe_fall(fall, build.placement, referee.tremor != "off")
    return fall, WORDS.text(message, language)


@pytest.mark.parametrize("seed", sample(range(20), 0, 1, 2, 3))
def test_the_overloaded_joint_is_named_and_the_rescue_stands(seed):
    referee, build, piece, overhang = collapse(seed)
    fall = explain_fall(referee, build)
    assert (fall.cause, fall.joint.piece, fall.joint.load[-1]) == ("spot", piece, build.piece)
    assert fall.joint.overhang == pytest.approx(overhang, abs=0.1)
    assert does_stand(referee, build, fall.rescue.placement)


def test_a_bad_spot_is_told_with_its_figures_in_both_languages():
    referee = on(CUBE)
    build = first_fall(referee, SMALL_CUBE, Placement((20, 0), UPRIGHT))
    assert told(referee, build)[1] == (
        "It gave way where w08 lay on w07: that piece’s centre of weight was 4 mm outside its"
        " support. It was a bad spot. Moved by 6 mm, the piece stands."
    )
    assert "dépassait son appui de 4 mm" in told(referee, build, "fr")[1]


def test_a_piece_that_stands_where_it_was_aimed_fell_by_the_tremor():
    referee = on(CUBE, tremor="shaky")
    build = first_fall(referee, SMALL_CUBE, Placement((15, 0), UPRIGHT))
    fall, text = told(referee, build)
    assert (fall.cause, fall.rescue.risk) == ("tremor", 0)
    assert "The tremor did it" in text
    # The figures are those of the piece as it was let go, and not as it was aimed.
    assert fall.joint.centre[0] > 15.5
    assert math.dist(fall.bodies[-1].position, build.motion.frames[0][-7:-4]) < 0.2


def test_a_tower_with_only_a_point_to_build_on_was_doomed():
    referee = Referee.start(shared=True, pieces={"w01": {"shape": "cone", "size": [30, 70]}})
    referee = referee.after(referee.build("w01", 1, Placement((0, 0), UPRIGHT), 0))
    fall, text = told(referee, first_fall(referee, SMALL_CUBE, Placement((2, 0), UPRIGHT)))
    assert (fall.cause, fall.rescue) == ("doomed", None)
    assert "No placement was found in which w08 stands" in text


def test_a_piece_that_is_pushed_off_is_not_called_overloaded():
    referee = on("w01", "w10")
    shove = Placement((-25, 0), UPRIGHT, nudge=Nudge((50, 0)))
    fall, text = told(referee, first_fall(referee, SMALL_CUBE, shove))
    assert (fall.cause, fall.joint.piece) == ("spot", "w10")
    assert "slid, rolled or was pushed" in text
