"""Turns simulated frames into the motion that is streamed to viewers and stored."""

from collections.abc import Generator, Sequence

import numpy as np
from numpy.typing import NDArray

from chiche.physics.geometry.rotations import Array
from chiche.physics.pieces.blocks import Block
from chiche.physics.simulation.dynamics import FPS
from chiche.physics.simulation.poses import distances
from chiche.physics.simulation.settling import VISIBLE, Outcome, Run
from chiche.physics.types import Motion, MotionChunk

# This many poses make about 40 kB of JSON. A larger motion keeps fewer frames a second.
MAX_POSES = 1200
_STRIDES = (1, 2, 3, 5, 6)
# The first chunks are short, so that the motion starts at once.
_FIRST_CHUNK, _LONGEST_CHUNK = 2, 4


def motion_of(names: Sequence[str], outcome: Outcome) -> Motion:
    """Return the motion to store: only the pieces that visibly move, until they have settled."""
    frames = np.array(outcome.frames)
    farthest = distances(outcome.blocks, frames[0], frames).max(axis=0) if frames.size else frames
    if not (moves := farthest >= VISIBLE).any():
        return Motion(FPS, [], [])
    unsettled = np.flatnonzero(distances(outcome.blocks, frames[-1], frames).max(axis=1) > 0.1)
    length = int(unsettled.max(initial=0)) + 1
    stride = next((k for k in _STRIDES if length * moves.sum() <= k * MAX_POSES), _STRIDES[-1])
    return _rounded(FPS // stride, names, moves, frames[[*range(0, length, stride), -1]])


def in_chunks(
    names: Sequence[str], blocks: Sequence[Block], run: Run
) -> Generator[MotionChunk, None, Outcome]:
    """Yield the frames of a run a few at a time. The last of `blocks` is the new piece."""
    frames: list[Array] = []
    moves, sent = np.arange(len(blocks)) == len(blocks) - 1, 0
    while True:
        outcome: Outcome | None = None
        try:
            frames.append(next(run))
        except StopIteration as end:
            outcome = end.value
        if len(frames) - sent >= (1 if outcome else min(max(sent, _FIRST_CHUNK), _LONGEST_CHUNK)):
            unsent = np.array(frames[sent:])
            moves |= distances(blocks, frames[0], unsent).max(axis=0) >= VISIBLE
            yield MotionChunk(sent, _rounded(FPS, names, moves, unsent))
            sent = len(frames)
        if outcome:
            return outcome


def _rounded(fps: int, names: Sequence[str], moves: NDArray[np.bool], frames: Array) -> Motion:
    frames = frames[:, moves]
    short = np.concatenate([frames[..., :3].round(1), frames[..., 3:].round(3)], axis=-1) + 0.0
    moving = [name for name, does in zip(names, moves, strict=True) if does]
    return Motion(fps, moving, short.reshape(len(short), -1).tolist())
