"""The motion that viewers are shown, cut down to what is worth storing."""

from collections.abc import Sequence

import numpy as np

from chiche.physics.simulation.settling import FPS, VISIBLE, Outcome, distances
from chiche.physics.types import Motion

# About 40 kB of JSON. A longer motion of more pieces keeps fewer frames a second.
MAX_POSES = 1200
_STRIDES = (1, 2, 3, 5, 6)


def motion_of(names: Sequence[str], outcome: Outcome) -> Motion:
    frames = np.array(outcome.frames)
    farthest = distances(outcome.blocks, frames[0], frames).max(axis=0) if frames.size else frames
    if not (moves := farthest >= VISIBLE).any():
        return Motion(FPS, [], [])
    unsettled = np.flatnonzero(distances(outcome.blocks, frames[-1], frames).max(axis=1) > 0.1)
    length = int(unsettled.max(initial=0)) + 1
    stride = next((k for k in _STRIDES if length * moves.sum() <= k * MAX_POSES), _STRIDES[-1])
    frames = frames[[*range(0, length, stride), -1]][:, moves]
    short = np.concatenate([frames[..., :3].round(1), frames[..., 3:].round(3)], axis=-1) + 0.0
    moving = [name for name, does in zip(names, moves, strict=True) if does]
    return Motion(FPS // stride, moving, short.reshape(len(short), -1).tolist())
