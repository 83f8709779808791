"""Where a bot puts a piece, from careless to tried in the physics."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import islice

from chiche.physics import turns
from chiche.physics.options import Option, Survey, aimed
from chiche.physics.perches import Perch
from chiche.physics.settling import settle
from chiche.physics.types import Placement, PlacementError
from chiche.physics.yard import TABLE_RADIUS, Yard, refusal, set_down

# How far a careless and an easy bot miss their aim, in millimetres.
AIM_ERROR = (4.0, 2.0)
# Simulation allowed, in blocks times frames: about half a second, and a tenth of one.
CHOOSING_WORK, RISK_WORK = 4000, 700
TRIAL_SECONDS = 1.5
TRIALS = 4


def choose_placement(
    yard: Yard, piece: str, tower: int, rng: random.Random, care: int, *, must_rise: bool = False
) -> Placement:
    """A placement that the yard accepts. With `must_rise`, one that makes the tower taller.

    Care 0 drops the piece on top anyhow; 1 turns it to a steady side and aims by eye; 2 weighs
    every perch and side by statics; 3 also tries the best in the physics, under the tremor.
    """
    survey = Survey(yard, piece, tower, must_rise)
    if not survey.own:
        return _base(survey, rng, care)
    if care < 2:
        return next(_by_eye(survey, rng, care)).placement
    options = _ranked(survey, rng, thorough=care > 2)
    best = _best_tried(survey, options, rng, CHOOSING_WORK)[1] if care > 2 else options[0]
    return best.placement


def trial_risk(yard: Yard, piece: str, tower: int, rng: random.Random) -> float:
    """The chance that a piece, placed with care, brings the tower down."""
    survey = Survey(yard, piece, tower, must_rise=False)
    if not survey.own:
        return 0.0
    return _best_tried(survey, _ranked(survey, rng, thorough=False)[:3], rng, RISK_WORK)[0]


def _base(survey: Survey, rng: random.Random, care: int) -> Placement:
    site, rests = survey.site, survey.rests
    turn = rng.choice(rests) if care == 0 else rests[0]

    def unwanted(spot: tuple[float, float]) -> float:
        gap = min((math.dist(spot, block.centre) for block in site.blocks), default=math.inf)
        return math.hypot(*spot) - 3 * min(gap, 100 + 25 * care)

    grid = range(-int(TABLE_RADIUS), int(TABLE_RADIUS), 30) if site.blocks else [0]
    for spot in sorted(((float(x), float(y)) for x in grid for y in grid), key=unwanted):
        contact = site.lower(survey.shape, survey.tower, Placement(spot, turn))
        if refusal(site, contact) is None:
            try:
                set_down(site, contact.block)
            except PlacementError:
                continue
            return Placement(spot, turn)
    raise PlacementError("no-room", "The table has no room for another tower.")


def _by_eye(survey: Survey, rng: random.Random, care: int) -> Iterator[Option]:
    perches = [perch for perch in survey.perches if perch.room > 4 or care > 0]
    if perches and care == 0:
        perches.sort(key=lambda perch: -perch.height)
    for perch in [*perches[:3], survey.summit]:
        turn = rng.choice(survey.rests[: 1 if care else 3])
        x, y = (value + rng.gauss(0, AIM_ERROR[care]) for value in perch.spot)
        placement = aimed(survey.shape, turns.spun(turn, rng.uniform(0, 360)), (x, y))
        if (option := survey.weigh(placement)) and option.rises:
            yield option
    yield from _ranked(survey, rng, thorough=False)


def _ranked(survey: Survey, rng: random.Random, *, thorough: bool) -> list[Option]:
    """At least one option, the best first."""
    perches = survey.perches[: 6 if thorough else 3]
    options = _weighed(survey, [*perches, *survey.balancing(perches[:1])], 5 if thorough else 3)
    if not any(option.risk < 0.2 and option.rises for option in options):
        options += _weighed(survey, [survey.summit], 5)
        options += filter(
            None, map(survey.weigh, islice(_anywhere(survey, rng), 30 if thorough else 8))
        )
    if not options:
        options += islice(filter(None, map(survey.weigh, islice(_anywhere(survey, rng), 2000))), 1)
    if not options:
        raise PlacementError("no-room", "The tower cannot be reached.")
    return sorted(options, key=lambda option: -option.merit)


def _weighed(survey: Survey, perches: Sequence[Perch], rests: int) -> list[Option]:
    spins = (0,) if survey.shape.design.shape == "ball" else (0, 90)
    placements = (
        aimed(survey.shape, turns.spun(turn, perch.degrees + spin), perch.spot)
        for perch in perches
        for turn in survey.rests[:rests]
        for spin in spins
    )
    return [option for placement in placements if (option := survey.weigh(placement))]


def _anywhere(survey: Survey, rng: random.Random) -> Iterator[Placement]:
    while True:
        block = rng.choice(survey.own)
        x, y = (value + rng.gauss(0, block.shape.reach / 3) for value in block.centre)
        turn = turns.spun(rng.choice(survey.rests), rng.uniform(0, 360))
        # On a shared table a neighbour may hang over the whole tower.
        below = block.top + 1 if survey.site.top > survey.summit.height else None
        yield aimed(survey.shape, turn, (x, y), below)


def _best_tried(
    survey: Survey, options: Sequence[Option], rng: random.Random, work: int
) -> tuple[float, Option]:
    """The option that does best in trials, and its risk. `work` bounds the simulating."""
    tried: list[tuple[float, float, Option]] = []
    for option in options:
        if tried and (work <= 0 or max(tried, key=_first)[0] > option.promise - 0.2):
            if work <= 0:
                break
            continue
        falls = trials = 0
        while trials < TRIALS and falls < 2 and (work > 0 or not trials):
            block = survey.yard.trembling(survey.site, option.block, option.placement, rng)
            outcome = settle([*survey.site.blocks, block], aftermath=False, seconds=TRIAL_SECONDS)
            work -= (len(outcome.frames) + 2) * survey.effort
            falls, trials = falls + bool(outcome.fallen), trials + 1
        # The geometry's guess counts as one more trial.
        risk = (falls + option.risk) / (trials + 1)
        tried.append((option._replace(risk=risk).merit, risk, option))
    return max(tried, key=_first)[1:]


def _first(tried: tuple[float, float, Option]) -> float:
    return tried[0]
