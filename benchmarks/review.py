"""How well a review states chances and judges decisions. The figures are in benchmarks/README.md.

    python -m benchmarks.review PART [GAME...] [--games N] [--seed N]

`fit` prints the numbers of chiche/review/powers.toml, and Basari's `UNCERTAINTY`. It uses seeds of
its own.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from random import Random
from statistics import fmean, median

import numpy as np

from benchmarks.markdown import heading, row
from chiche.bots.basari.actions import ActionValues
from chiche.bots.falls import explain_fall
from chiche.bots.levels import LEVELS
from chiche.bots.odds import shares_of_win
from chiche.bots.playing import play_game, start_physics
from chiche.core.records import Record
from chiche.games import BUILT_IN
from chiche.games.basari.game import Basari
from chiche.games.towers.game import TowerGame
from chiche.lab.intervals import Estimate, mean, percent, share
from chiche.physics.referee import Referee
from chiche.physics.types import Build
from chiche.review.basari_chances import UNCERTAINTY, Uncertainty, fortunes
from chiche.review.reviewing import review, review_in_steps
from chiche.review.story import tell_story
from chiche.review.tower_chances import bots_odds
from chiche.review.walking import walk
from tests.bots.plain_stacks import collapse, does_stand
from tests.review import measuring
from tests.review.measuring import record_of, usual_players

GAMES = ("basari", "market", "knock-out", "babel")
FIRST_SEED_OF_FIT = 2_000_000


def varied_record(game: str, seed: int) -> Record:
    """Play a game at a table of `normal` bots, of `hard` bots, or of `easy` to `hard` at random."""
    rng = Random(f"table {seed}")
    players = rng.choice([usual_players(game), rng.choice(BUILT_IN[game].player_counts[:4])])
    levels = rng.choice([["normal"], ["normal"], ["hard"], LEVELS[1:]])
    return record_of(game, rng.choices(levels, k=players), seed)


def fit(games: Sequence[str], seeds: range) -> None:
    """Print the parameters that make the games' results likeliest."""
    for game in games:
        records = (varied_record(game, FIRST_SEED_OF_FIT + seed) for seed in seeds)
        fitted = _fit_basari(records) if game == "basari" else _fit_towers(records)
        print(game, "=", fitted, flush=True)


def _fit_basari(records: Iterable[Record]) -> Uncertainty:
    by_players: dict[int, list[list[float]]] = defaultdict(list)
    for record in records:
        noted = []
        for position in walk(record):
            game = position.game
            assert isinstance(game, Basari)
            if not game.over and position.number % 3 == 0:
                values = ActionValues(game)
                noted.append([values.turns_to_end, *fortunes(values)])
        by_players[game.players] += [[*each, *shares_of_win(game)] for each in noted]
    tables = {players: np.array(rows) for players, rows in by_players.items()}

    def surprise(uncertainty: Uncertainty) -> float:
        total = 0.0
        for players, table in tables.items():
            turns, money, won = np.split(table, [1, 1 + players], axis=1)
            slope = uncertainty.variance(players, 1) - uncertainty.variance(players, 0)
            scores = money / np.sqrt(uncertainty.variance(players, 0) + turns * slope)
            total -= np.sum(won * (scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)))
        return total

    best = UNCERTAINTY
    for name in Uncertainty._fields * 20:
        value = getattr(best, name)
        tries = [best._replace(**{name: round(value * by, 2)}) for by in (0.8, 0.97, 1, 1.03, 1.25)]
        best = min(tries, key=surprise)
    return best


def _fit_towers(records: Iterable[Record]) -> float:
    powers = np.arange(0.2, 3, 0.05)
    likelihoods = np.zeros_like(powers)
    for record in records:
        rows = []
        for position in walk(record):
            game = position.game
            assert isinstance(game, TowerGame)
            if not game.over and position.number % 3 == 0:
                rows.append(bots_odds(game)[: game.sides])
        raised = np.maximum(rows, 0) ** powers[:, None, None]
        stated = raised / raised.sum(axis=2, keepdims=True)
        won = [sum(shares_of_win(game)[side :: len(rows[0])]) for side in range(len(rows[0]))]
        likelihoods += (won * np.log(stated + 1e-4)).sum(axis=(1, 2))
    return round(float(powers[likelihoods.argmax()]), 2)


def chances(games: Sequence[str], seeds: range) -> None:
    heading("Game", *(f"{10 * tenth}–{10 * tenth + 10}" for tenth in range(10)), "Tenths met")
    for game in games:
        found = measuring.tenths(tell_story(varied_record(game, seed)) for seed in seeds)
        cells = ["–"] * 10
        for each in found:
            gap = f"{100 * (each.won.value - each.stated):+.0f}"
            cells[min(9, int(10 * each.stated))] = gap if each.is_calibrated() else f"**{gap}**"
        row(f"`{game}`", *cells, f"{sum(each.is_calibrated() for each in found)} of {len(found)}")


def levels(games: Sequence[str], seeds: range) -> None:
    heading("Game", "Table", *(f"`{level}`" for level in LEVELS))
    for game in games:
        players = usual_players(game)
        losses: dict[tuple[str, str], list[float]] = defaultdict(list)
        for seed, (index, level) in product(seeds, enumerate(LEVELS)):
            alike = measuring.mean_losses(review(record_of(game, [level] * players, seed)))
            losses["One level", level] += [fmean(alike.values())] if alike else []
            bots = [LEVELS[(index + seat) % len(LEVELS)] for seat in range(players)]
            mixed = review(record_of(game, bots, 1000 * seed + index))
            for table, least_chance in (("Mixed", 0.0), ("Mixed, chance from 10% to 90%", 0.1)):
                for seat, loss in measuring.mean_losses(mixed, least_chance).items():
                    losses[table, bots[seat]].append(loss)
        for table in dict.fromkeys(table for table, _ in losses):
            row(f"`{game}`", table, *(_points(mean(losses[table, it]), 2) for it in LEVELS))


def secrets(games: Sequence[str], seeds: range) -> None:
    heading("Game", "Decisions", "Judged otherwise")
    for game in games:
        records = (record_of(game, ["normal"] * usual_players(game), seed) for seed in seeds)
        pairs = [it for each in records for it in measuring.judgements_with_other_secrets(each)]
        row(f"`{game}`", len(pairs), sum(one != other for one, other in pairs))


def falls(games: Sequence[str], seeds: range) -> None:
    """Explain collapses of plain stacks, and then those of `easy` bots in a few physics games."""
    heading("Collapses", "Count", "Joint named", "Placements shown", "That stand", "Median time")

    def report(name: str, cases: Iterable[tuple[Referee, Build, str | None]]) -> None:
        named, stand, seconds = [], [], []
        for referee, build, piece in cases:
            start = time.process_time()
            fall = explain_fall(referee, build)
            seconds.append(time.process_time() - start)
            named += [bool(fall.joint and fall.joint.piece == piece)] if piece else []
            stand += [does_stand(referee, build, fall.rescue.placement)] if fall.rescue else []
        joints = sum(named) if named else "–"
        row(name, len(seconds), joints, len(stand), sum(stand), f"{median(seconds):.2f} s")

    report("Plain stacks", (collapse(seed)[:3] for seed in seeds))
    towers = [game for game in games if game != "basari"]
    report("Games", (it for game in towers for seed in seeds[:4] for it in _collapses(game, seed)))


def _collapses(game: str, seed: int) -> Iterator[tuple[Referee, Build, None]]:
    players = usual_players(game)
    played = play_game(game, players, None, ["easy"] * players, seed, referee="physics")
    assert isinstance(played.game, TowerGame)
    referee = start_physics(played.game)
    for build in played.builds:
        if build.fallen:
            yield referee, build, None
        referee = referee.after(build)


def blunders(games: Sequence[str], seeds: range) -> None:
    heading("Game", "Games with a blunder", "Among the three shown")
    for game in games:
        planted = [each for seed in seeds if (each := measuring.with_blunder(game, seed))]
        shown = sum(measuring.is_shown(*each) for each in planted)
        row(f"`{game}`", len(planted), percent(share(shown, len(planted))) if planted else "–")


def advice(games: Sequence[str], seeds: range) -> None:
    heading("Game", "Mistakes", "Loss stated", "Gain when played out")
    for game in games:
        found: list[tuple[float, float]] = []
        for seed in seeds:
            bots = [LEVELS[1 + (seed + seat) % 2] for seat in range(usual_players(game))]
            fresh = range(10**6 * (seed + 1), 10**6 * (seed + 1) + 4)
            found += measuring.gains_of_advice(record_of(game, bots, seed), "normal", fresh)
        stated, gained = zip(*found, strict=True)
        row(f"`{game}`", len(found), f"{100 * fmean(stated):.1f}", _points(mean(gained), 1))


def times(games: Sequence[str], seeds: range) -> None:
    heading("Game", "Story: median", "Longest", "Whole review: median", "Longest")
    for game in games:
        stories, wholes = [], []
        # Playing all the games first keeps the review from finding the bots' caches filled.
        for record in [varied_record(game, seed) for seed in seeds]:
            start, steps = time.process_time(), review_in_steps(record)
            next(steps)
            stories.append(time.process_time() - start)
            list(steps)
            wholes.append(time.process_time() - start)
        row(f"`{game}`", *(f"{of(each):.2f}" for each in (stories, wholes) for of in (median, max)))


def _points(estimate: Estimate, digits: int) -> str:
    value, low, high = (f"{100 * number:.{digits}f}" for number in estimate)
    return f"{value} ({low} to {high})"


PARTS: dict[str, Callable[[Sequence[str], range], None]] = {
    part.__name__: part for part in (fit, chances, levels, blunders, advice, secrets, falls, times)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("names", nargs="*", metavar="GAME", default=GAMES)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    PARTS[arguments.part](arguments.names, range(arguments.seed, arguments.seed + arguments.games))


if __name__ == "__main__":
    main()
