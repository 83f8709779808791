"""What a builder is told of the piece in hand. None of it says whether the tower will stand."""

from itertools import product

from msgspec.structs import replace

from chiche.physics.geometry import rotations
from chiche.physics.geometry.polygons import Spot, hull
from chiche.physics.hollows import stand_in_hollow
from chiche.physics.patches import find_patches
from chiche.physics.pieces.blocks import Block, held, measured, rounded
from chiche.physics.referee import MAX_DEVIATIONS, TREMORS, Referee
from chiche.physics.types import Aids, Landing, Placement


def aim(referee: Referee, piece: str, tower: int, placement: Placement, aids: bool) -> Landing:
    """The referee's preview, with all that the hand shows."""
    landing, tabletop = referee.preview(piece, tower, placement), referee.tabletop(tower)
    shape, is_base = referee.pieces[piece].shape, not tabletop.height(tower)
    block = Block(shape, landing.body.position, landing.body.turn, tower, is_base)
    landing = replace(
        landing,
        rises=is_base or measured(block.top) > measured(tabletop.height(tower)),
        on_end=stand_in_hollow(tabletop, shape, tower, placement),
    )
    if not (aids and landing.on_tower):
        return landing
    error = 0.0 if is_base else MAX_DEVIATIONS * TREMORS[referee.tremor]
    centre = rotations.matrix(block.turn) @ shape.solid.centre + block.position
    patches = find_patches(block, tabletop.blocks)
    reach = _tremor_reach(block, error)
    return replace(landing, aids=Aids(patches, rounded(centre.tolist(), 2), error, reach))


def _tremor_reach(block: Block, error: float) -> list[Spot]:
    """The hand strays by up to `error` millimetres along each axis, and spins as many degrees."""
    at = [(block.bounds[0][k] + block.bounds[1][k]) / 2 for k in (0, 1)]
    spots = []
    for spin in (-error, 0.0, error) if error else ():
        spun = held(block.shape, rotations.rounded(rotations.spun(block.turn, spin)))
        low, high = spun.bounds
        x, y = (at[k] + spun.centre[k] - (low[k] + high[k]) / 2 for k in (0, 1))
        for dx, dy in product((-error, error), repeat=2):
            spots.append((round(x + dx, 2), round(y + dy, 2)))
    return list(hull(spots))
