"""Games played with the physics, as lists of placements, to check the model against."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from benchmarks.physics_resuming import resumed
from chiche.bots.playing import play_game
from chiche.games.towers.game import TowerGame
from chiche.lab.calibration import attempt_of
from chiche.lab.regression import Attempt
from chiche.physics.types import Build


class Match(msgspec.Struct, frozen=True):
    game: str
    players: int
    bot: str
    care: int
    tremor: str
    seed: int


class Result(msgspec.Struct, frozen=True):
    """One game. `fallen` and `standing` have the number of pieces that stood in each tower."""

    match: Match
    attempts: list[Attempt]
    fallen: list[int]
    standing: list[int]
    still_in: int
    must_rise: bool
    winners: list[int]


def play(match: Match) -> Result:
    attempts: list[Attempt] = []
    fallen: list[int] = []

    def note(game: TowerGame, build: Build) -> None:
        attempts.append(attempt_of(game, build))
        fallen.extend(len(game.towers[number]) for number in build.fallen)

    game, _, _ = play_game(
        match.game,
        match.players,
        {"tremor": match.tremor},
        [match.bot] * match.players,
        match.seed,
        "physics",
        on_build=note,
        care=match.care,
    )
    assert isinstance(game, TowerGame)
    standing = list(map(len, game.towers.values()))
    return Result(
        match, attempts, fallen, standing, len(game.alive), game.must_rise, list(game.winners)
    )


def results(matches: Sequence[Match], kept: Path | None) -> Iterator[Result]:
    """Play the matches. With a file to keep the results in, an interrupted run can resume."""
    return resumed(play, matches, kept, Result, lambda result: result.match)
