"""Whether the lab agrees with the physics about a shared goal, on ten boxes unlike ours.

    python -m benchmarks.model_boxes [BOX_NUMBER ...] [--keep FOLDER]

Three `normal` bots play each box in the physics, and under the model as the lab calibrates it. The
calibration plays other games than those that it is compared with.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import msgspec

from benchmarks.boxes import BOXES
from benchmarks.markdown import heading, row
from benchmarks.physics_resuming import resumed
from chiche.games.towers.verdicts import FALLS, STANDS
from chiche.games.variants import Variant
from chiche.lab.calibration import BATCHES, calibrated_fit, play_batch
from chiche.lab.intervals import percent, share
from chiche.lab.matches import Match
from chiche.lab.regression import Attempt
from chiche.server.workers.fairness import FIRST_BATCHES

PHYSICS_GAMES, MODEL_GAMES = 60, 400


class Batch(msgspec.Struct):
    number: int
    attempts: list[Attempt]


class Outcome(msgspec.Struct):
    number: int
    is_won: bool
    pieces_built: int


def outcomes(match: Match, games: int, kept: Path | None = None) -> list[Outcome]:
    def play(number: int) -> Outcome:
        game = match.play(number).game
        built = sum(move.verb in (STANDS, FALLS) for _, move in game.history)
        return Outcome(number, bool(game.winners), built)

    return list(resumed(play, range(games), kept, Outcome, lambda outcome: outcome.number))


def batches(match: Match, kept: Path | None) -> list[list[Attempt]]:
    def play(number: int) -> Batch:
        return Batch(number, play_batch(match, number))

    played = resumed(play, range(BATCHES), kept, Batch, lambda batch: batch.number)
    return [batch.attempts for batch in played]


def won(played: Sequence[Outcome]) -> float:
    return fmean(outcome.is_won for outcome in played)


def length(played: Sequence[Outcome]) -> float:
    return fmean(outcome.pieces_built for outcome in played)


def compare(box: Variant, folder: Path | None) -> None:
    match = Match.of(box.game, box.players, box.options, "normal", 0, "model", box.recipe)
    real = outcomes(
        replace(match, referee="physics"), PHYSICS_GAMES, folder and folder / f"{box.name}.games"
    )
    played = batches(match, folder and folder / f"{box.name}.batches")
    final, first, stored = (
        outcomes(replace(match, fit=calibrated_fit(match, played[:count])), MODEL_GAMES)
        for count in (BATCHES, FIRST_BATCHES, 0)
    )
    row(
        box.name,
        percent(share(sum(outcome.is_won for outcome in real), len(real))),
        *(f"{won(some):.0%}" for some in (final, first, stored)),
        f"{length(real):.1f}",
        f"{length(final):.1f} ({length(final) / length(real) - 1:+.0%})",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boxes", nargs="*", type=int, default=range(len(BOXES)))
    parser.add_argument("--keep", type=Path, help="a folder that keeps the physics' games")
    given = parser.parse_args()
    heading("Box", "Won, physics", "Lab", "First answer", "Uncalibrated", "Pieces, physics", "Lab")
    for number in given.boxes:
        compare(BOXES[number], given.keep)


if __name__ == "__main__":
    main()
