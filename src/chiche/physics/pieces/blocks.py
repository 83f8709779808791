"""Blocks: shapes with a position and a turn on the table."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal, Self

import numpy as np

from chiche.physics.geometry import rotations
from chiche.physics.geometry.convex import CIRCLE, LEVEL, Round, level_face
from chiche.physics.geometry.polygons import Polygon, Spot, hull
from chiche.physics.geometry.rotations import Array
from chiche.physics.pieces.shapes import Shape
from chiche.physics.types import Point, Quaternion

if TYPE_CHECKING:
    from chiche.physics.geometry.solids import Placed

Face = tuple[float, Polygon]


@dataclass(frozen=True)
class Block:
    shape: Shape
    position: Point
    turn: Quaternion
    tower: int
    is_base: bool

    def moved(self, pose: Array) -> Self:
        """Return this block in another pose, rounded as it will be stored."""
        x, y, z, *turn = pose.tolist()
        return replace(self, position=rounded((x, y, z)), turn=rotations.rounded(tuple(turn)))

    @property
    def placed(self) -> "Placed":
        return self.shape.solid, self.position, self.turn

    def is_near(self, other: "Block", gap: float) -> bool:
        """Whether the bounding boxes come within a gap."""
        (low, high), (other_low, other_high) = self.bounds, other.bounds
        return all(low[k] - gap < other_high[k] and other_low[k] - gap < high[k] for k in (2, 1, 0))

    @cached_property
    def _rotation(self) -> Array:
        return rotations.matrix(self.turn)

    @cached_property
    def parts(self) -> list[Array]:
        return [part.turned(self._rotation) + self.position for part in self.shape.parts]

    @cached_property
    def bounds(self) -> tuple[Point, Point]:
        points = np.vstack(self.parts)
        return tuple(points.min(axis=0).tolist()), tuple(points.max(axis=0).tolist())

    @property
    def bottom(self) -> float:
        return self.bounds[0][2]

    @property
    def top(self) -> float:
        return self.bounds[1][2]

    @cached_property
    def centre(self) -> Spot:
        """The spot under the centre of mass."""
        x, y, _ = (self._rotation @ self.shape.centre + self.position).tolist()
        return (x, y)

    @cached_property
    def shadow(self) -> Polygon:
        """The outline from above, by its farthest points in 16 directions."""
        spots = np.vstack(self.parts)[:, :2]
        return hull((x, y) for x, y in spots[(spots @ CIRCLE[::2].T).argmax(axis=0)].tolist())

    @cached_property
    def tops(self) -> list[Face]:
        """The level faces that face up."""
        return self._faces(1)

    @cached_property
    def soles(self) -> list[Face]:
        """The level faces that face down, or the one spot under a ball or a lying cylinder."""
        return [(self.bottom, [self.centre])] if self.rolls_freely else self._faces(-1)

    @property
    def rolls_freely(self) -> bool:
        part = self.shape.parts[0]
        if not isinstance(part, Round):
            return False
        return part.kind == "ball" or (
            part.kind == "cylinder" and abs(self._rotation[2, 2]) < LEVEL
        )

    def _faces(self, side: Literal[1, -1]) -> list[Face]:
        return [face for part in self.parts if (face := level_face(part, side))]


# Without this cache, a bot takes 47% longer to place a piece.
@lru_cache(maxsize=1024)
def held(shape: Shape, turn: Quaternion) -> Block:
    """Return a block of this shape and turn at the origin."""
    return Block(shape, (0.0, 0.0, 0.0), turn, 0, False)


def measured(top: float) -> int:
    """Return a tower's height as the rules count it: whole millimetres, and at least 1."""
    return max(1, round(top))


def rounded(point: Point, digits: int = 3) -> Point:
    x, y, z = (round(value, digits) + 0.0 for value in point)
    return (x, y, z)
