"""Rotations, as quaternions [x, y, z, w]."""

import math

import numpy as np
from numpy.typing import NDArray

from chiche.physics.types import Point, Quaternion

Array = NDArray[np.float64]


def about(axis: Point, degrees: float) -> Quaternion:
    half = math.radians(degrees) / 2
    scale = math.sin(half) / math.hypot(*axis)
    return (axis[0] * scale, axis[1] * scale, axis[2] * scale, math.cos(half))


def then(first: Quaternion, second: Quaternion) -> Quaternion:
    """Return the rotation `first` followed by `second`, both about the table's axes."""
    x, y, z, w = second
    a, b, c, d = first
    return (
        w * a + x * d + y * c - z * b,
        w * b - x * c + y * d + z * a,
        w * c + x * b - y * a + z * d,
        w * d - x * a - y * b - z * c,
    )


def spun(turn: Quaternion, degrees: float) -> Quaternion:
    """Return `turn` followed by a spin about the vertical."""
    return then(turn, about((0, 0, 1), degrees))


def from_degrees(x: float, y: float, z: float) -> Quaternion:
    return spun(then(about((1, 0, 0), x), about((0, 1, 0), y)), z)


def facing_down(direction: Point) -> Quaternion:
    """Return the shortest rotation that points a unit vector straight down."""
    x, y, z = direction
    axis = (-y, x, 0.0) if math.hypot(x, y) > 1e-9 else (1.0, 0.0, 0.0)
    return about(axis, math.degrees(math.atan2(math.hypot(x, y), -z)))


def rounded(turn: Quaternion, digits: int = 6) -> Quaternion:
    length = math.hypot(*turn)
    # Adding zero turns -0.0 into 0.0. Some databases do that too, and a stored turn must not
    # change.
    x, y, z, w = (round(value / length, digits) + 0.0 for value in turn)
    return (x, y, z, w)


def matrix(turn: Quaternion) -> Array:
    x, y, z, w = turn
    s = 2 / (x * x + y * y + z * z + w * w)
    return np.array(
        [
            [1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)],
            [s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)],
            [s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)],
        ]
    )
