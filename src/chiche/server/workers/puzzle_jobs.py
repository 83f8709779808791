"""The physics of puzzles, for the workers. Its heavy imports stay out of the server."""

from collections.abc import Generator

from chiche.physics.types import Build, Landing, MotionChunk, PlacementError, Refusal
from chiche.puzzles.types import Puzzle, PuzzleStage, PuzzleStep


def replay(puzzle: Puzzle, steps: list[PuzzleStep]) -> list[PuzzleStage]:
    from chiche.puzzles import attempts

    return attempts.replay(puzzle, steps)


def preview(
    puzzle: Puzzle, stage: PuzzleStage, step: PuzzleStep
) -> tuple[Landing | None, Refusal | None, list[bool]]:
    from chiche.puzzles import attempts

    try:
        landing, met = attempts.preview(puzzle, stage, step)
    except PlacementError as error:
        return None, error.code, stage.met
    return landing, None, met


def let_go(
    puzzle: Puzzle, stage: PuzzleStage, step: PuzzleStep
) -> Generator[MotionChunk | tuple[Build, PuzzleStage | None]]:
    from chiche.puzzles import attempts

    yield from attempts.let_go(puzzle, stage, step)


def hint(puzzle: Puzzle, stages: list[PuzzleStage]) -> tuple[int, PuzzleStep]:
    from chiche.puzzles import attempts

    return attempts.hint(puzzle, stages)
