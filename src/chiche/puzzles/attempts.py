"""Playing a puzzle. A stage is computed from the steps before it, so no stage is stored."""

import math
from collections.abc import Generator, Sequence
from functools import partial

from msgspec.structs import replace

from chiche.physics.aiming import aim
from chiche.physics.types import Body, Build, Landing, MotionChunk, PlacementError
from chiche.puzzles.poses import placement_of
from chiche.puzzles.referee import are_twins, judge, referee_at, set_up
from chiche.puzzles.types import TOWER, Pose, Puzzle, PuzzleStage, PuzzleStep

# With no tremor, the referee's seed changes nothing.
_SEED = 0


def first_stage(puzzle: Puzzle) -> PuzzleStage:
    return judge(puzzle, set_up(puzzle).bodies)


def preview(puzzle: Puzzle, stage: PuzzleStage, step: PuzzleStep) -> tuple[Landing, list[bool]]:
    """Return where a piece would land, and which marks would be met if it stayed there."""
    landing = aim(referee_at(puzzle, stage.bodies), step.piece, TOWER, step.placement, aids=True)
    reached = judge(puzzle, [*stage.bodies, landing.body]) if landing.on_tower else stage
    return landing, reached.met


def let_go(
    puzzle: Puzzle, stage: PuzzleStage, step: PuzzleStep
) -> Generator[MotionChunk | tuple[Build, PuzzleStage | None]]:
    """Yield the motion as it is computed, then the build and the next stage (None after a fall)."""
    referee = referee_at(puzzle, stage.bodies)
    for result in referee.stream(step.piece, TOWER, step.placement, _SEED):
        yield (result, _after(puzzle, stage, result)) if isinstance(result, Build) else result


def next_stage(puzzle: Puzzle, stage: PuzzleStage, step: PuzzleStep) -> PuzzleStage | None:
    """Return the stage after a step, or None if the step is refused or causes a collapse."""
    if step.piece not in stage.offered:
        return None
    try:
        build = referee_at(puzzle, stage.bodies).build(step.piece, TOWER, step.placement, _SEED)
    except PlacementError:
        return None
    return _after(puzzle, stage, build)


def replay(puzzle: Puzzle, steps: Sequence[PuzzleStep]) -> list[PuzzleStage]:
    """Return the first stage, and one more for each step before the first that fails."""
    stages = [first_stage(puzzle)]
    for step in steps:
        if not (stage := next_stage(puzzle, stages[-1], step)):
            break
        stages.append(stage)
    return stages


def step_for(puzzle: Puzzle, stage: PuzzleStage, pose: Pose) -> PuzzleStep:
    return PuzzleStep(pose.piece, placement_of(pose, referee_at(puzzle, stage.bodies).tabletop()))


def hint(puzzle: Puzzle, stages: Sequence[PuzzleStage]) -> tuple[int, PuzzleStep]:
    """Return how many of the player's steps can be kept, and the solution's next step."""
    kept = next(
        (count for count in range(len(stages) - 1, 0, -1) if _can_finish(puzzle, stages[count])), 0
    )
    return kept, step_for(puzzle, stages[kept], _poses_left(puzzle, stages[kept])[0])


def _after(puzzle: Puzzle, stage: PuzzleStage, build: Build) -> PuzzleStage | None:
    return None if build.fallen else judge(puzzle, build.standing(stage.bodies))


def _poses_left(puzzle: Puzzle, stage: PuzzleStage) -> list[Pose]:
    """Return the poses of the solution that remain. Identical pieces are interchangeable."""
    poses, unused = list(puzzle.solution), list(puzzle.pieces)
    for body in stage.bodies[len(puzzle.given) :]:
        alike = [pose for pose in poses if are_twins(pose.piece, body.piece)]
        poses.remove(min(alike, key=partial(_distance, body)))
        unused.remove(body.piece)
    for index, pose in enumerate(poses):
        piece = next(piece for piece in unused if are_twins(piece, pose.piece))
        poses[index] = replace(pose, piece=piece)
        unused.remove(piece)
    return poses


def _distance(body: Body, pose: Pose) -> float:
    return math.dist(body.position[:2], pose.at)


def _can_finish(puzzle: Puzzle, stage: PuzzleStage) -> bool:
    """Whether the rest of the stored solution works from here."""
    poses = _poses_left(puzzle, stage)
    for pose in poses:
        if not (reached := next_stage(puzzle, stage, step_for(puzzle, stage, pose))):
            return False
        stage = reached
    return bool(poses) and stage.is_solved
