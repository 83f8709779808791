"""What a builder is told of the piece in hand. None of it says whether the tower will stand."""

from itertools import product

from msgspec.structs import replace

from chiche.physics.geometry import rotations
from chiche.physics.geometry.polygons import Spot, hull, margin
from chiche.physics.hollows import stand_in_hollow
from chiche.physics.patches import find_patches
from chiche.physics.pieces.blocks import Block, held, measured, rounded
from chiche.physics.referee import MAX_DEVIATIONS, TREMORS, Referee
from chiche.physics.types import Aids, Landing, Placement


def aim(referee: Referee, piece: str, tower: int, placement: Placement, aids: bool) -> Landing:
    """Return where a piece would land, with the aiming aids if `aids` is true."""
    landing, tabletop = referee.preview(piece, tower, placement), referee.tabletop(tower)
    shape, is_base = referee.pieces[piece].shape, not tabletop.height(tower)
    block = Block(shape, landing.body.position, landing.body.turn, tower, is_base)
    landing = replace(
        landing,
        rises=is_base or measured(block.top) > measured(tabletop.height(tower)),
        on_end=stand_in_hollow(tabletop, shape, tower, placement),
    )
    if placement.nudge and not is_base:
        start = tabletop.hold(shape, tower, placement)
        landing = replace(landing, slide_height=round(start.bottom, 2))
    if not (aids and landing.on_tower):
        return landing
    error = 0.0 if is_base else MAX_DEVIATIONS * TREMORS[referee.tremor]
    centre = rotations.matrix(block.turn) @ shape.solid.centre + block.position
    patches = find_patches(block, tabletop.blocks)
    reach = _tremor_reach(block, error)
    support = hull((x, y) for patch in patches for x, y, _ in patch.outline)
    is_over = len(support) > 2 and bool(margin(support, (centre[0], centre[1])) > 0)
    return replace(landing, aids=Aids(patches, rounded(centre.tolist(), 2), error, reach, is_over))


def _tremor_reach(block: Block, error: float) -> list[Spot]:
    """Return the outline of the spots where the tremor can put the centre of mass.

    The tremor moves a piece by up to `error` millimetres along each axis, and spins it by as many
    degrees.
    """
    at = [(block.bounds[0][k] + block.bounds[1][k]) / 2 for k in (0, 1)]
    spots = []
    for spin in (-error, 0.0, error) if error else ():
        spun = held(block.shape, rotations.rounded(rotations.spun(block.turn, spin)))
        low, high = spun.bounds
        x, y = (at[k] + spun.centre[k] - (low[k] + high[k]) / 2 for k in (0, 1))
        for dx, dy in product((-error, error), repeat=2):
            spots.append((round(x + dx, 2), round(y + dy, 2)))
    return list(hull(spots))
