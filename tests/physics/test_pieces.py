import pickle
import random
import tomllib
from collections import Counter
from contextlib import suppress

import numpy as np
import pytest

from chiche.core.box import read_own_pieces
from chiche.core.errors import ChicheError
from chiche.core.pieces import ALL_PIECES, colour_of
from chiche.physics.geometry.convex import DENSITY
from chiche.physics.pieces.sets import piece_set, standard_set
from chiche.physics.referee import Referee
from chiche.physics.simulation.poses import distances
from chiche.physics.simulation.settling import finish, simulate
from chiche.physics.simulation.tabletop import Tabletop
from chiche.physics.types import Placement
from tests.manual import code_blocks
from tests.physics.exam import box, verdict

PIECES = standard_set()
DIFFERENT = list({piece.shape: piece for piece in PIECES.values()}.values())


def assert_one_solid(shape):
    """The mesh is closed, and weighs and balances as the collider does."""
    vertices, triangles = shape.mesh
    edges = Counter((t[k], t[k - 1]) for t in triangles.tolist() for k in range(3))
    assert all(edges[b, a] == count for (a, b), count in edges.items())
    corners = vertices[triangles]
    volumes = np.linalg.det(corners) / 6
    area = (
        np.linalg.norm(np.cross(*(corners[:, k] - corners[:, 0] for k in (1, 2))), axis=1).sum() / 2
    )
    # On average the two surfaces are within 0.3 mm of each other.
    assert volumes.sum() == pytest.approx(1000 * shape.solid.mass / DENSITY, abs=0.3 * area)
    centre = volumes @ corners.sum(axis=1) / 4 / volumes.sum()
    assert centre == pytest.approx(shape.solid.centre, abs=0.04 * shape.reach)
    assert vertices.max(axis=0) == pytest.approx(-vertices.min(axis=0), abs=0.01)


def test_the_set_is_the_one_that_the_rules_name():
    assert {name: piece.colour for name, piece in PIECES.items()} == {
        name: colour_of(name) for name in ALL_PIECES
    }
    assert len({info.shape for info in PIECES.catalogue()}) == len(DIFFERENT) >= 35
    assert PIECES["r01"].shape.friction < PIECES["w01"].shape.friction


def test_one_definition_gives_mesh_collider_and_mass():
    for piece in DIFFERENT:
        assert_one_solid(piece.shape)


def test_every_piece_stays_in_each_of_its_rests():
    for piece in DIFFERENT:
        assert piece.shape.rests, piece.id
        for turn in piece.shape.rests:
            base = Tabletop([]).lower(piece.shape, 1, Placement((0, 0), turn)).block
            first, *_, last = finish(simulate([base], aftermath=False)).frames
            assert distances([base], first, last)[0] < 4, (piece.id, turn)


def test_a_brick_has_three_rests_and_a_half_ball_two():
    def heights(name):
        shape = PIECES[name].shape
        return [
            round(Tabletop([]).lower(shape, 1, Placement((0, 0), t)).block.top) for t in shape.rests
        ]

    assert (heights("w02"), heights("r06"), heights("r01")) == ([20, 32, 54], [20, 20], [32])


@pytest.mark.parametrize(
    ("under", "over", "height"),
    [("r15", "w17", 80), ("r16", "w18", 56), ("w17", "r15", 80), ("r14", "w18", 38 + 56)],
    ids=["pole in ring", "pole in napkin ring", "ring over pole", "candle in holder"],
)
def test_hollows_are_real(under, over, height):
    pieces = [{"piece": name, "at": [0, 0]} for name in (under, over)]
    assert verdict(box([60, 60, 10]), *pieces) == (True, 10 + height, None)


@pytest.mark.parametrize("green", ["g01", "g02", "g03"])
def test_greens_wobble(green):
    build = Referee.start(False, "w01").build(green, 1, Placement((0, 0), (0, 0.13, 0, 0.99)), 0)
    leans = np.array(build.motion.frames)[:, 4]
    assert not build.fallen
    assert np.count_nonzero(np.diff(np.sign(leans[np.abs(leans) > 0.01]))) >= 3


def test_house_rules_redefine_pieces():
    own = piece_set(
        {
            " W07": {"Shape": "BOX ", "size": [10, 20, 30]},
            "r01": {"like": "w09", "size": [9, 9, 9], "fr": "Dé", "en": "Die"},
            "r02": {
                "shape": "prism",
                "depth": 5,
                "outline": [[0, 0], [0, 9], [9, 0]],
                "fr": "Coin",
            },
        }
    )
    assert (own["w07"].shape.size, own["w07"].name.fr) == ((10, 20, 30), "Pavé")
    assert (own["r01"].shape.size, own["r01"].colour) == ((9, 9, 9), "red")
    assert own["r02"].name.en == "Coin"
    assert own["w08"].shape.design == PIECES["w08"].shape.design
    assert pickle.loads(pickle.dumps(own)) is own


def test_the_manuals_pieces_load():
    (text,) = code_blocks("docs/pieces.md", "toml")
    own = tomllib.loads(text)["pieces"]
    for name in (name for name, table in read_own_pieces(own).items() if table):
        assert_one_solid(piece_set(own)[name].shape)


def prism(*outline):
    return {"shape": "prism", "depth": 10, "outline": list(outline)}


SPOOL = {"shape": "turned", "outline": [[5, 0], [30, 0, 170], [30, 50], [9, 50], [14, 30]]}


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        ([1], "table"),
        ({"w52": {}}, "w52"),
        ({"Peg": {"colour": "red", "shape": "ball", "size": [1]}}, "^Piece 'Peg': "),
        ({"w07": {"shape": "bal", "size": [9]}}, "Piece w07: .*Did you mean 'ball'"),
        ({"w07": {"shape": "box"}}, "needs its size"),
        ({"w07": {"shape": "box", "size": [9, 9]}}, r"\[x, y, z\]"),
        ({"w07": {"shape": "ball", "size": [900]}}, "2 to 200 mm"),
        ({"w07": {"shape": "ball", "size": [float("nan")]}}, "is not a number"),
        ({"w07": {"like": "w99"}}, "Unknown piece"),
        ({"w07": {"like": "w01", "en": "a\nb"}}, "one line"),
        ({"w07": {"like": "w01", "en": object()}}, "numbers, text"),
        ({"w07": prism([0, 0], [20, 20], [20, 0], [0, 30])}, "crosses itself"),
        ({"w07": prism([0, 0], [20, 20])}, "too thin"),
        ({"w07": {"shape": "turned", "outline": [[-9, 0], [9, 0], [0, 9]]}}, "cross its axis"),
        (dict.fromkeys(ALL_PIECES, SPOOL), "too intricate"),
    ],
)
def test_a_bad_piece_is_refused_with_its_cause(own, cause):
    with pytest.raises(ChicheError, match=cause):
        piece_set(own)


def test_any_outline_makes_a_solid_or_a_clear_error():
    rng, made = random.Random(0), 0
    for _ in range(200):
        bends = [0, 0, 0, 0, 30, -60, 180]
        outline = [
            [10 * rng.randrange(5), 10 * rng.randrange(5), rng.choice(bends)]
            for _ in range(rng.randint(2, 5))
        ]
        own = rng.choice([prism(*outline), {"shape": "turned", "outline": outline}])
        with suppress(ChicheError):
            pieces = piece_set({"w01": own | {"lean": rng.choice([0, 0, 20])}})
            assert_one_solid(pieces["w01"].shape)
            assert pieces["w01"].shape.rests, own
            made += 1
    assert made > 30
