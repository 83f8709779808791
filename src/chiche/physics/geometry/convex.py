"""The convex parts that a piece collides as."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from chiche.physics.geometry.polygons import Polygon, hull
from chiche.physics.geometry.rotations import Array
from chiche.physics.types import Point

# This is the density of the wood, in grams per cubic centimetre.
DENSITY = 0.7
SEGMENTS = 32
_ANGLES = np.arange(SEGMENTS) * math.tau / SEGMENTS
CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
# A face counts as level up to this slope, about a tenth of a degree.
LEVEL = 0.002

_ZONE_SLACK = 0.01
_EQUATOR_AND_POLES: Array = np.vstack([CIRCLE @ np.eye(2, 3), (0, 0, 1), (0, 0, -1)])


@dataclass(frozen=True, eq=False)
class Hull:
    points: Array

    def turned(self, rotation: Array) -> Array:
        return self.points @ rotation.T


@dataclass(frozen=True)
class Round:
    """A true curved solid, centred on the origin, with its axis along z."""

    kind: Literal["ball", "cylinder", "cone"]
    radius: float
    height: float

    def turned(self, rotation: Array) -> Array:
        """Return points on the turned surface, including its highest and its lowest."""
        if self.kind == "ball":
            return self.radius * _EQUATOR_AND_POLES
        uphill = math.atan2(rotation[2, 1], rotation[2, 0])
        rim = np.column_stack([np.cos(_ANGLES + uphill), np.sin(_ANGLES + uphill)]) * self.radius
        far = rim if self.kind == "cylinder" else np.zeros((1, 2))
        points = np.vstack([at_height(rim, -self.height / 2), at_height(far, self.height / 2)])
        return Hull(points).turned(rotation)


Part = Hull | Round


@dataclass(frozen=True)
class Zone:
    """A patch of a piece's surface that lies on a true sphere.

    It is where the outward normal's component along `facing` is from `low` to `high`. On the side
    of a cylinder it is a single line, where the normal is also square to the cylinder's `axis`.
    """

    centre: Point
    radius: float
    facing: Point
    low: float
    high: float
    axis: Point = (0.0, 0.0, 0.0)

    def has_normal(self, normal: Point) -> bool:
        return (
            abs(_dot(normal, self.axis)) < _ZONE_SLACK
            and self.low - _ZONE_SLACK < _dot(normal, self.facing) < self.high + _ZONE_SLACK
        )

    def may_roll(self, up: Point) -> bool:
        """Whether the zone is near enough to the top or the bottom to be worth simulating."""
        is_upright_cone = self.low == self.high and abs(_dot(up, self.facing)) > 0.99
        return abs(_dot(up, self.axis)) < 0.5 and not is_upright_cone


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def at_height(spots: Array, height: float) -> Array:
    return np.column_stack([spots, np.full(len(spots), height)])


def level_face(points: Array, side: Literal[1, -1]) -> tuple[float, Polygon] | None:
    """Return the height and outline of a part's top (1) or bottom (-1), if that face is level."""
    away = points - points[(side * points[:, 2]).argmax()]
    face = points[np.abs(away[:, 2]) <= LEVEL * np.hypot(away[:, 0], away[:, 1])].tolist()
    outline = hull((x, y) for x, y, _ in face)
    return (sum(z for _, _, z in face) / len(face), outline) if len(outline) > 2 else None
