"""Games played with the physics, as lists of placements, to check the model against."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from benchmarks.physics_resuming import resumed
from chiche.bots.playing import play_game
from chiche.games.towers.game import TowerGame
from chiche.games.towers.measurements import first_height


class Match(msgspec.Struct, frozen=True):
    game: str
    players: int
    bot: str
    care: int
    tremor: str
    seed: int


class Attempt(msgspec.Struct, frozen=True, array_like=True):
    """A piece put on a tower, and the tower's height before and after. 0 is a collapse."""

    piece: str
    tower: tuple[str, ...]
    before: int
    after: int


class Result(msgspec.Struct, frozen=True):
    """`fallen` and `standing` count the pieces that stood in each tower."""

    match: Match
    attempts: list[Attempt]
    fallen: list[int]
    standing: list[int]
    still_in: int
    must_rise: bool
    winners: list[int]


def play(match: Match) -> Result:
    game, builds, _ = play_game(
        match.game,
        match.players,
        {"tremor": match.tremor},
        [match.bot] * match.players,
        match.seed,
        "physics",
        care=match.care,
    )
    assert isinstance(game, TowerGame)
    towers: dict[int, tuple[tuple[str, ...], int]] = {}
    if game.first_base:
        towers[1] = (game.first_base,), first_height(game.first_base, {})
    attempts, fallen = [], []
    for build in builds:
        tower, height = towers.get(build.tower, ((), 0))
        attempts.append(Attempt(build.piece, tower, height, build.height))
        if build.fallen:
            fallen += [len(towers.pop(number)[0]) for number in build.fallen]
        else:
            towers[build.tower] = (*tower, build.piece), build.height
    standing = [len(tower) for tower, _ in towers.values()]
    return Result(
        match, attempts, fallen, standing, len(game.alive), game.must_rise, list(game.winners)
    )


def results(matches: Sequence[Match], kept: Path | None) -> Iterator[Result]:
    """Play the matches. With a file to keep them in, an interrupted run goes on where it was."""
    return resumed(play, matches, kept, Result, lambda result: result.match)
