"""How firmly a piece stands on each of its sides, and what top it then leaves."""

from chiche.physics.geometry.polygons import hull, margin
from chiche.physics.ledges import platforms
from chiche.physics.pieces.blocks import held
from chiche.physics.pieces.shapes import Shape
from chiche.physics.types import Quaternion

# A load that is further than this from an edge, in millimetres, is counted as no safer.
AMPLE = 12.0


def firmness(shape: Shape, turn: Quaternion) -> tuple[float, float]:
    """Return how far the centre of mass is inside the bottom face, and inside the top face."""
    block = held(shape, turn)
    sole = hull(spot for z, face in block.soles if z < block.bottom + 0.1 for spot in face)
    footing = min(margin(sole, block.centre), AMPLE) if sole else 0.0
    tops = [margin(top, block.centre) for z, top in platforms(block) if z > block.top - 0.1]
    return footing, min(max([0.0, *tops]), 2 * footing, AMPLE)


def useful_rests(shape: Shape) -> list[Quaternion]:
    """Return a shape's resting turns, starting with those that stand firm and leave a good top."""
    return sorted(shape.rests, key=lambda turn: -round(sum(firmness(shape, turn)), 1))
