"""Plays many games between bots, and counts the wins."""

import os
import pickle
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from chiche.bots.levels import Bot
from chiche.bots.playing import Played
from chiche.core.errors import ChicheError
from chiche.core.records import Record
from chiche.games import ruleset_of
from chiche.games.towers.game import TowerGame
from chiche.lab.files import tidy_folder, write_file
from chiche.lab.matches import MAX_GAMES, Match, bot_name, check_count
from chiche.lab.workers import Progress, local_workers

# Counts games by how many seats the bots had moved up, and by the seats that won.
Endings = Counter[tuple[int, tuple[int, ...]]]


@dataclass(frozen=True)
class Simulation:
    """The result of `simulate`. `moves` counts the bots' decisions. A shared win is split.

    `mean_score` is the height kept, in a game that is played for one.
    """

    game: str
    players: int
    bots: list[str]
    seed: int
    games: int
    moves: int
    seconds: float
    wins_by_bot: dict[str, float]
    wins_by_seat: list[float]
    mean_score: float | None = None


def simulate(
    game: str,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    games: int = 100,
    bots: str | Bot | Sequence[str | Bot] = "normal",
    seed: int = 0,
    referee: str = "model",
    jobs: int | None = 1,
    records: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
    recipe: Mapping[str, Any] | None = None,
) -> Simulation:
    """Play games between bots, which move up one seat with each game.

    A bot is a name, or a function `(game, seat, rng) -> Move`. One bot fills all seats. The result
    does not depend on `jobs`, the number of processes, which is one a core if None. `records` is a
    folder to keep the games in. `progress(played, games)` is called a few times a second.
    """
    match = Match.of(game, players, options, bots, seed, referee, recipe)
    check_count("games", games, MAX_GAMES)
    endings: Endings = Counter()
    moves = scores = 0
    keeping = nullcontext() if records is None else tidy_folder(Path(records), _stem(match))
    with keeping as folder, local_workers(jobs) as workers:
        if workers.executor:
            _check_portable(match)
        started = time.perf_counter()
        for batch, decisions, scored in workers.run(partial(_play, match, folder), range(games)):
            endings += batch
            moves += decisions
            scores += scored
            if progress:
                progress(endings.total(), games)
        seconds = time.perf_counter() - started
    names = list(map(bot_name, match.bots))
    wins = _wins(match, endings)
    mean = scores / games if ruleset_of(game, recipe).keeps_score else None
    return Simulation(match.game, match.players, names, seed, games, moves, seconds, *wins, mean)


def _check_portable(match: Match) -> None:
    try:
        pickle.dumps(match)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise ChicheError("With several jobs, a bot must be defined at a module's top.") from error


def _play(match: Match, folder: Path | None, numbers: Sequence[int]) -> tuple[Endings, int, int]:
    """Play some games, and return their endings, their total of decisions and of scores."""
    endings: Endings = Counter()
    moves = scores = 0
    stem = _stem(match) if folder else ""
    for number in numbers:
        played = match.play(number)
        endings[number % match.players, tuple(played.game.winners)] += 1
        moves += played.decisions
        scores += (isinstance(played.game, TowerGame) and played.game.score) or 0
        if folder:
            write_file(folder / f"{stem}-{number:06}.json", _record(match, number, played))
    return endings, moves, scores


def _stem(match: Match) -> str:
    """Return the start of the records' file names, which differs for other settings."""
    return f"{match.game}-{match.digest()[:8]}"


def _record(match: Match, number: int, played: Played) -> str:
    names = [f"{bot_name(bot)} {seat}" for seat, bot in enumerate(match.seating(number))]
    builds = msgspec.to_builtins(played.builds) or None
    return Record.of(played.game, names=names, builds=builds).to_json()


def _wins(match: Match, endings: Endings) -> tuple[dict[str, float], list[float]]:
    # Fractions add up the same in any order, which floats do not.
    by_bot = dict.fromkeys(map(bot_name, match.bots), Fraction())
    by_seat = [Fraction()] * match.players
    for (shift, winners), count in endings.items():
        for seat in winners:
            share = Fraction(count, len(winners))
            by_bot[bot_name(match.seating(shift)[seat])] += share
            by_seat[seat] += share
    return {name: float(wins) for name, wins in by_bot.items()}, list(map(float, by_seat))
