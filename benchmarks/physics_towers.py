"""Single towers built in the physics until they fall, for the model to be fitted to."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from benchmarks.physics_games import Attempt
from benchmarks.physics_resuming import resumed
from chiche.bots.placing import choose_placement
from chiche.games.towers.pieces import ALL_PIECES, BIG_CUBOID, WHITES
from chiche.physics.firmness import firmness, useful_rests
from chiche.physics.pieces.designs import SIZES
from chiche.physics.pieces.shapes import Shape
from chiche.physics.referee import Referee
from chiche.physics.types import PlacementError

MOST_PIECES = 24
CARES = (2, 1, 2, 0, 2, 2, 1, 2, 3, 2, 2, 0, 2)
TREMORS = ("steady", "off", "steady", "steady", "shaky", "steady", "steady")
# Towers from this seed on are built with invented pieces, and a few standard ones.
INVENTED = 500_000
SHAPES = ("box",) * 5 + ("cylinder",) * 3 + ("wedge", "wedge", "cone", "ball", "dome")


class Tower(msgspec.Struct, frozen=True):
    seed: int
    care: int
    tremor: str
    must_rise: bool
    attempts: list[Attempt]


def own_pieces(seed: int) -> dict[str, Any]:
    """The `pieces` option of a tower: simple shapes, from 7 to 110 mm each way."""
    rng, own = Random(f"box {seed}"), {}
    for piece in WHITES[1:] if seed >= INVENTED else ():
        shape, scale = rng.choice(SHAPES), 28 * 2 ** rng.uniform(-1, 1)
        size = [round(scale * 2 ** rng.uniform(-1, 1)) for _ in SIZES[shape]]
        own[piece] = {"shape": shape, "size": size}
    return own


def _firmness(shape: Shape) -> float:
    return sum(firmness(shape, useful_rests(shape)[0]))


def build_tower(seed: int) -> Tower:
    """Some builders take any piece and others the firmest of a few, as games and players differ."""
    rng = Random(seed)
    care, tremor = CARES[seed % len(CARES)], TREMORS[seed % len(TREMORS)]
    must_rise, choice = seed % 5 == 0, rng.choice((1, 1, 2, 3))
    referee = Referee.start(shared=False, tremor=tremor, pieces=own_pieces(seed))
    piece = rng.choice(rng.choices([[BIG_CUBOID], WHITES, ALL_PIECES], (3, 5, 2))[0])
    below: tuple[str, ...] = ()
    attempts, height = [], 0
    while len(below) < MOST_PIECES:
        try:
            placement = choose_placement(referee, piece, 1, rng, care, must_rise=must_rise)
        except PlacementError:
            break
        build = referee.build(piece, 1, placement, rng.getrandbits(32))
        attempts.append(Attempt(piece, below, height, build.height))
        if build.fallen:
            break
        referee, below, height = referee.after(build), (*below, piece), build.height
        offered = rng.sample([other for other in ALL_PIECES if other not in below], choice)
        piece = max(offered, key=lambda other: _firmness(referee.pieces[other].shape))
    return Tower(seed, care, tremor, must_rise, attempts)


def towers(seeds: Sequence[int], kept: Path | None) -> Iterator[Tower]:
    """With a file to keep them in, an interrupted run goes on where it was."""
    return resumed(build_tower, seeds, kept, Tower, lambda tower: tower.seed)
