"""Single towers built in the physics until they fall, for the model to be fitted to."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from benchmarks.boxes import scaled
from benchmarks.physics_resuming import resumed
from chiche.bots.placing import choose_placement
from chiche.core.box import box_of
from chiche.core.pieces import ALL_PIECES, BIG_CUBOID, WHITES, of_colour
from chiche.lab.regression import Attempt
from chiche.physics.firmness import firmness, useful_rests
from chiche.physics.pieces.designs import SIZES
from chiche.physics.pieces.shapes import Shape
from chiche.physics.referee import Referee
from chiche.physics.types import PlacementError

MOST_PIECES = 20
CARES = (2, 1, 2, 0, 2, 2, 1, 2, 3, 2, 2, 0, 2, 2, 1, 2, 2)
TREMORS = ("steady", "off", "steady", "steady", "shaky", "steady", "steady")
# Towers from these seeds on are built among neighbours, or else with invented pieces.
AMONG_NEIGHBOURS, INVENTED = 400_000, 500_000
SHAPES = ("box",) * 8 + ("cylinder",) * 3 + ("wedge", "wedge", "cone", "ball", "dome")


class Tower(msgspec.Struct, frozen=True):
    seed: int
    care: int
    tremor: str
    must_rise: bool
    attempts: list[Attempt]


def own_pieces(seed: int) -> dict[str, Any]:
    """Return a tower's `pieces` option. Each box has its own scale, proportions and shapes."""
    if seed < INVENTED:
        return {}
    rng = Random(f"box {seed}")
    scale = 2 ** rng.uniform(-1.4, 1.6)
    if seed % 4 == 0:
        designs = [scaled(piece, min(round(scale, 1), 2)) for piece in rng.sample(ALL_PIECES, 12)]
    else:
        shapes = rng.choices(SHAPES, k=rng.choice((1, 2, 4, 8)))
        spread, slant = rng.uniform(0, 1.2), rng.uniform(0, 1.6)
        designs = []
        for shape in shapes:
            length = 28 * scale * 2 ** rng.uniform(-spread, spread)
            size = [length * 2 ** rng.uniform(-slant, slant) for _ in SIZES[shape]]
            designs.append({"shape": shape, "size": [min(max(round(mm), 3), 200) for mm in size]})
    own: dict[str, Any] = dict.fromkeys(ALL_PIECES[1:], False)
    return own | {piece: rng.choice(designs) for piece in WHITES[1 : MOST_PIECES + 4]}


def _firmness(shape: Shape) -> float:
    return sum(firmness(shape, useful_rests(shape)[0]))


def _with_neighbours(referee: Referee, rng: Random, care: int) -> Referee:
    """Build a few low towers, leaving out any piece that would fall."""
    pieces = rng.sample(WHITES[1:], 24)
    for number in range(2, 2 + rng.choice((1, 2, 3, 4))):
        for _ in range(rng.choice((1, 1, 2, 4, 6))):
            placement = choose_placement(referee, piece := pieces.pop(), number, rng, care)
            build = referee.build(piece, number, placement, rng.getrandbits(32))
            if not build.fallen:
                referee = referee.after(build)
    return referee


def build_tower(seed: int) -> Tower:
    """Build until the tower falls. Some seeds take any piece, and others the firmest of a few."""
    rng = Random(seed)
    care, tremor = CARES[seed % len(CARES)], TREMORS[seed % len(TREMORS)]
    must_rise, choice = seed % 5 == 0, rng.choice((1, 1, 2, 3))
    own = own_pieces(seed)
    is_shared = AMONG_NEIGHBOURS <= seed < INVENTED
    referee = Referee.start(shared=is_shared, tremor=tremor, pieces=own)
    referee = _with_neighbours(referee, rng, care) if is_shared else referee
    others = sorted({body.tower for body in referee.bodies})
    used = {body.piece for body in referee.bodies}
    box = tuple(piece for piece in box_of(own) if piece not in used)
    piece = rng.choice(rng.choices([[BIG_CUBOID], of_colour("white", box), box], (4, 4, 2))[0])
    below: tuple[str, ...] = ()
    attempts, height = [], 0
    while len(below) < MOST_PIECES:
        try:
            placement = choose_placement(referee, piece, 1, rng, care, must_rise=must_rise)
        except PlacementError:
            break
        build = referee.build(piece, 1, placement, rng.getrandbits(32))
        neighbours = tuple(other in build.fallen for other in others if build.fallen)
        attempts.append(Attempt(piece, below, height, build.height, neighbours))
        if build.fallen:
            break
        referee, below, height = referee.after(build), (*below, piece), build.height
        offered = rng.sample([other for other in box if other not in below], choice)
        piece = max(offered, key=lambda other: _firmness(referee.pieces[other].shape))
    return Tower(seed, care, tremor, must_rise, attempts)


def towers(seeds: Sequence[int], kept: Path | None) -> Iterator[Tower]:
    """Build a tower for each seed. With a file to keep them in, an interrupted run can resume."""
    return resumed(build_tower, seeds, kept, Tower, lambda tower: tower.seed)
