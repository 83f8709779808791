"""The motion that viewers are shown, cut down to what is worth storing."""

from collections.abc import Sequence

import numpy as np

from chiche.physics.settling import FPS, VISIBLE, Outcome, distances
from chiche.physics.types import Motion

# About 40 kB of JSON. A longer film of more pieces keeps fewer frames a second.
MAX_POSES = 1200
_STRIDES = (1, 2, 3, 5, 6)


def filmed(names: Sequence[str], outcome: Outcome) -> Motion:
    film = np.array(outcome.frames)
    farthest = distances(outcome.blocks, film[0], film).max(axis=0) if film.size else film
    if not (moves := farthest >= VISIBLE).any():
        return Motion(FPS, [], [])
    unsettled = np.flatnonzero(distances(outcome.blocks, film[-1], film).max(axis=1) > 0.1)
    length = int(unsettled.max(initial=0)) + 1
    stride = next((k for k in _STRIDES if length * moves.sum() <= k * MAX_POSES), _STRIDES[-1])
    film = film[[*range(0, length, stride), -1]][:, moves]
    short = np.concatenate([film[..., :3].round(1), film[..., 3:].round(3)], axis=-1) + 0.0
    moving = [name for name, does in zip(names, moves, strict=True) if does]
    return Motion(FPS // stride, moving, short.reshape(len(short), -1).tolist())
