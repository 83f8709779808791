"""Ways to play a puzzle through the physics: by its solution, clumsily, or without a thought."""

import random

import numpy as np
from msgspec.structs import replace

from chiche.puzzles.attempts import first_stage, next_stage, step_for
from chiche.puzzles.referee import block_of
from chiche.puzzles.types import Pose

# A finger's error, either way: millimetres along each axis, and degrees of turn.
SLIP, TWIST = 1.0, 2.0


def stages_of(puzzle, poses):
    """Up to the first piece that is refused or falls. A pose may be a function of the stage."""
    stages = [first_stage(puzzle)]
    for each in poses:
        pose = each(stages[-1]) if callable(each) else each
        if not (stage := next_stage(puzzle, stages[-1], step_for(puzzle, stages[-1], pose))):
            break
        stages.append(stage)
    return stages


def steps_of(puzzle, poses):
    pairs = zip(stages_of(puzzle, poses), poses, strict=False)
    return [step_for(puzzle, stage, pose) for stage, pose in pairs]


def solves(puzzle, poses):
    return stages_of(puzzle, poses)[-1].is_solved


def clumsily(poses, seed):
    rng = random.Random(seed)

    def slipped(spot):
        return spot and tuple(value + SLIP * (2 * rng.random() - 1) for value in spot)

    return [
        replace(
            pose,
            at=slipped(pose.at),
            nudge=slipped(pose.nudge),
            turn=pose.turn + TWIST * (2 * rng.random() - 1),
        )
        for pose in poses
    ]


def summit(stage):
    """Where the page first holds a piece: over the middle of the highest points."""
    points = np.vstack([part for body in stage.bodies for part in block_of(body).parts])
    highest = points[points[:, 2] > points[:, 2].max() - 1.5, :2]
    return tuple(((highest.min(axis=0) + highest.max(axis=0)) / 2).tolist())


def as_they_come(puzzle, spot):
    """Each piece in turn, as it is picked up, at the `spot` that a stage gives."""
    return [lambda stage, piece=piece: Pose(piece, at=spot(stage)) for piece in puzzle.pieces]
