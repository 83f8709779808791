"""The workers' jobs for puzzles. Imports are local, so that the server never loads the physics."""

from collections.abc import Generator

from chiche.core.words import Language, Phrase
from chiche.physics.types import Build, Fall, Landing, MotionChunk, PlacementError, Refusal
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


def explain(
    puzzle: Puzzle, stage: PuzzleStage, build: Build, language: Language
) -> tuple[Fall, Phrase]:
    from chiche.bots import WORDS
    from chiche.bots.falls import describe_fall, explain_fall
    from chiche.puzzles.referee import referee_at

    fall = explain_fall(referee_at(puzzle, stage.bodies), build)
    return fall, WORDS.phrase(describe_fall(fall, build.placement, has_tremor=False), language)
