"""Calibrates the model referee on a variant's own box, with games played in the physics.

The games come in numbered batches. Each batch is limited by an estimate of its work, never by a
clock, so that the same settings always give the same fit.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain

from chiche.bots.playing import play_game
from chiche.games import new_game
from chiche.games.towers.game import TowerGame
from chiche.games.towers.model import CAREFUL, Fit, Model
from chiche.games.towers.model_terms import Hands
from chiche.lab.matches import Match
from chiche.lab.regression import Attempt, Sample, fitted
from chiche.lab.workers import Workers
from chiche.physics.availability import has_engine
from chiche.physics.pieces.sets import piece_set
from chiche.physics.types import Build, PlacementError

BATCHES = 14
# A batch ends after this many games, or this much work, which is about milliseconds of CPU.
BATCH_GAMES, BATCH_WORK = 12, 2500
# About how far the weights for one box are from the stored ones.
SPREAD = 0.4
# Keeps the seeds apart from those of a match's own games.
_FIRST_SEED = 1 << 31


class _BatchIsFull(Exception):
    pass


def needs_calibration(match: Match) -> bool:
    """Return whether the model would judge a box of the variant's own, and the physics can run."""
    return match.referee == "model" and bool(match.options.get("pieces")) and has_engine()


def attempt_of(game: TowerGame, build: Build) -> Attempt:
    """Describe a build that the physics has judged, before its verdict is played."""
    fell = [other in build.fallen for other in game.neighbours_of(build.tower) if build.fallen]
    tower, before = game.towers.get(build.tower, ()), game.heights.get(build.tower, 0)
    return Attempt(build.piece, tower, before, build.height, tuple(fell))


def play_batch(match: Match, batch: int) -> list[Attempt]:
    """Play a match's variant between `normal` bots in the physics, and return the placements."""
    attempts: list[Attempt] = []
    work = 0.0

    def note(game: TowerGame, build: Build) -> None:
        nonlocal work
        attempts.append(attempt_of(game, build))
        work += _work_of(game, build)
        if work >= BATCH_WORK:
            raise _BatchIsFull

    settings = match.game, match.players, match.options, ["normal"] * match.players
    with suppress(_BatchIsFull):
        for number in range(batch * BATCH_GAMES, (batch + 1) * BATCH_GAMES):
            seed = match.seed_of(_FIRST_SEED + number)
            # If a piece fits nowhere, the placements before it still count.
            with suppress(PlacementError):
                play_game(*settings, seed, "physics", on_build=note, recipe=match.recipe)
    return attempts


def _work_of(game: TowerGame, build: Build) -> float:
    """Estimate the milliseconds that choosing and judging a placement took.

    Both grow with the convex parts on the table, and judging with the frames that were simulated.
    """
    box = piece_set(game.options["pieces"])
    towers = game.towers.values() if game.shares_table else [game.towers.get(build.tower, ())]
    parts = sum(len(box[piece].shape.parts) for piece in chain([build.piece], *towers))
    return 20 + parts * (1 + 0.3 * len(build.motion.frames))


def calibrated_fit(match: Match, batches: Iterable[list[Attempt]]) -> Fit:
    """Return the stored fit, corrected by the placements of some batches."""
    model = _stored_model(match)
    hands = Hands(CAREFUL, model.tremor, model.must_rise)
    attempts = (attempt for batch in batches for attempt in batch if attempt.tower)
    return fitted([Sample.of(it, hands, model.pieces) for it in attempts], model.fit, SPREAD)


def calibrated(matches: Sequence[Match], workers: Workers) -> list[Match]:
    """Return the matches, with a calibrated fit for each that needs one.

    Matches with the same box and tremor share one fit, so that it does not blur their comparison.
    Their variants take turns to play its batches.
    """
    alike: dict[Model, list[Match]] = defaultdict(list)
    for match in filter(needs_calibration, matches):
        alike[_stored_model(match)].append(match)
    fits: dict[str, Fit] = {}
    for group in alike.values():
        variants = list({replace(match, bots=()).digest(): match for match in group}.values())
        played = chain(*workers.run(partial(_play_batches, variants), range(BATCHES)))
        fit = calibrated_fit(group[0], (attempts for _, attempts in sorted(played)))
        fits |= {match.digest(): fit for match in group}
    return [replace(match, fit=fits.get(match.digest())) for match in matches]


def _play_batches(variants: list[Match], batches: Sequence[int]) -> list[tuple[int, list[Attempt]]]:
    return [(batch, play_batch(variants[batch % len(variants)], batch)) for batch in batches]


def _stored_model(match: Match) -> Model:
    game = new_game(match.game, match.players, match.options, recipe=match.recipe)
    assert isinstance(game, TowerGame)
    return game.fitted_model
