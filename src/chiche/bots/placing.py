"""Where a bot puts a piece, from careless to tried in the physics."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from chiche.physics import turns
from chiche.physics.perches import Perch, spread
from chiche.physics.settling import FPS, settle
from chiche.physics.survey import Option, Survey, aimed
from chiche.physics.types import Placement, PlacementError, Quaternion
from chiche.physics.yard import TABLE_RADIUS, Yard, refusal, set_down

# How far a careless and an easy bot miss their aim, in millimetres.
AIM_ERROR = (3.0, 1.5)
# Simulation allowed, in plain blocks times frames. A thousand take half a second, and up to three
# times that when round pieces rub together.
CHOOSING_WORK, RISK_WORK = 900, 250
EMPTY_FRAME_WORK = 2
# On more pieces than this, a study would leave no time for a trial.
TALL_TOWER = 24
SHORTEST_TRIAL, LONGEST_TRIAL = 0.3, 1.5
# A trial cut short counts as a collapse if the piece is by then this many millimetres lower.
FALLING = 30.0
TRIALS = 3
# The millimetres of height for which a bot gives up a perfect top.
EAGER, PATIENT = 70.0, 500.0

_merit = attrgetter("merit")


class _Search(NamedTuple):
    """How many perches, sides and random spots to weigh, and how many of the best to slide."""

    perches: int
    rests: int
    guesses: int
    slid: int


_GLANCE, _STUDY = _Search(4, 3, 0, 0), _Search(8, 5, 24, 3)


def choose_placement(
    yard: Yard, piece: str, tower: int, rng: random.Random, care: int, *, must_rise: bool = False
) -> Placement:
    """A placement that the yard accepts. With `must_rise`, one that makes the tower taller.

    Care 0 puts any side down on top; 1 turns the piece to a steady side and aims at a roomy spot;
    2 weighs spots and sides by statics; 3 weighs more, and tries the best under the tremor.
    """
    survey = Survey(yard, piece, tower, PATIENT if care > 2 else EAGER, must_rise)
    if not survey.own:
        return _base(survey, rng, care)
    if care < 2:
        return _by_eye(survey, rng, care).placement
    if care == 2:
        return _ranked(survey, rng, _GLANCE)[0].placement
    search = _STUDY if len(survey.own) <= TALL_TOWER else _GLANCE
    return _best_tried(survey, _ranked(survey, rng, search), rng, CHOOSING_WORK).placement


def trial_risk(yard: Yard, piece: str, tower: int, rng: random.Random) -> float:
    """The chance that a piece, placed with care, brings the tower down."""
    survey = Survey(yard, piece, tower, PATIENT, must_rise=False)
    if not survey.own:
        return 0.0
    return _best_tried(survey, _ranked(survey, rng, _GLANCE)[:3], rng, RISK_WORK).risk


def _base(survey: Survey, rng: random.Random, care: int) -> Placement:
    site, rests = survey.site, survey.rests
    turn = rng.choice(rests[:2]) if care == 0 else rests[0]

    def unwanted(spot: tuple[float, float]) -> float:
        gap = min((math.dist(spot, block.centre) for block in site.blocks), default=math.inf)
        return math.hypot(*spot) - 3 * min(gap, 100 + 20 * care)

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


def _by_eye(survey: Survey, rng: random.Random, care: int) -> Option:
    """The first try that does not look hopeless. A careless bot does not look."""
    perches = survey.perches if care else sorted(survey.perches, key=lambda perch: -perch.height)
    tries = []
    for perch in [*islice(spread(perches, 10), 3), survey.summit]:
        turn = survey.rests[0] if care else rng.choice(survey.rests[:2])
        x, y = (value + rng.gauss(0, AIM_ERROR[care]) for value in perch.spot)
        option = survey.weigh(aimed(survey.shape, turns.spun(turn, rng.uniform(0, 360)), (x, y)))
        if option and option.rises:
            if care == 0 or option.risk < 0.5:
                return option
            tries.append(option)
    return max(tries, key=_merit) if tries else _ranked(survey, rng, _GLANCE)[0]


def _ranked(survey: Survey, rng: random.Random, search: _Search) -> list[Option]:
    """At least one option, the best first."""
    perches = islice(spread(survey.perches, 10), search.perches)
    options = _on_perches(survey, perches, search.rests)
    if not any(option.risk < 0.1 and option.rises for option in options):
        tallest = sorted(survey.own, key=lambda block: -block.top)[: search.perches // 3]
        middles = [survey.summit._replace(spot=block.centre) for block in tallest]
        options += _on_perches(survey, spread([*middles, survey.summit], 1), search.rests)
        options += _weighed(survey, islice(_anywhere(survey, rng), search.guesses))
    if not options:
        options += islice(_weighed(survey, islice(_anywhere(survey, rng), 2000)), 1)
    if not options:
        raise PlacementError("no-room", "The tower cannot be reached.")
    options.sort(key=_merit, reverse=True)
    options[: search.slid] = [_refined(survey, option, rng) for option in options[: search.slid]]
    return sorted(options, key=_merit, reverse=True)


def _weighed(survey: Survey, placements: Iterable[Placement]) -> Iterator[Option]:
    return filter(None, map(survey.weigh, placements))


def _on_perches(survey: Survey, perches: Iterable[Perch], rests: int) -> list[Option]:
    options = []
    for perch in perches:
        for rest in survey.rests[:rests]:
            is_upright = abs(turns.matrix(rest)[2, 2]) > 0.99
            design = survey.shape.design
            spin_shows = design.depth or design.lean or not is_upright
            for spin in (0, 90) if spin_shows else (0,):
                options += _clear_of_neighbours(
                    survey, perch, turns.spun(rest, perch.degrees + spin)
                )
    return options


def _clear_of_neighbours(survey: Survey, perch: Perch, turn: Quaternion) -> list[Option]:
    """The piece on a perch, moved aside a little if it comes down on something higher."""
    (x, y), options = perch.spot, []
    for _ in range(2):
        if not (option := survey.weigh(aimed(survey.shape, turn, (x, y)))):
            break
        options.append(option)
        far = math.dist((x, y), option.touch[:2])
        if option.touch[2] < perch.height + 1 or option.risk < 0.5 or far < 5:
            break
        x, y = x + 3 * (x - option.touch[0]) / far, y + 3 * (y - option.touch[1]) / far
    return options


def _refined(survey: Survey, option: Option, rng: random.Random) -> Option:
    """Slide the piece about, and keep each move that looks better."""
    degrees = rng.uniform(0, 360)
    for step in (4, 4, 4, 4, 2, 2, 2, 2):
        (x, y), angle = option.placement.at, math.radians(degrees)
        at = (round(x + step * math.cos(angle), 2), round(y + step * math.sin(angle), 2))
        moved = survey.weigh(Placement(at, option.placement.turn, option.placement.below))
        if moved and moved.merit > option.merit + 0.001:
            option = moved
        else:
            degrees += 110
    return option


def _anywhere(survey: Survey, rng: random.Random) -> Iterator[Placement]:
    while True:
        block = rng.choice(survey.own)
        x, y = (value + rng.gauss(0, block.shape.reach / 3) for value in block.centre)
        turn = turns.spun(rng.choice(survey.rests), rng.uniform(0, 360))
        # Under an overhang, which on a shared table may be a neighbour's.
        yield aimed(survey.shape, turn, (x, y), rng.choice([None, round(block.top + 1, 1)]))


def _best_tried(survey: Survey, options: Sequence[Option], rng: random.Random, work: int) -> Option:
    """The option that does best in trials, with the risk that they show."""
    shapes = [survey.shape, *(block.shape for block in survey.site.blocks)]
    frame_work = EMPTY_FRAME_WORK + sum(1 + 2 * s.rolls + len(s.parts) // 2 for s in shapes)
    least_work = round(SHORTEST_TRIAL * FPS) * frame_work
    if least_work > CHOOSING_WORK:
        return options[0]
    work, best = max(work, least_work), None
    for option in options:
        at_best = option._replace(risk=option.risk / 7) if option.is_guess else option
        if best and (work < least_work or best.merit > at_best.merit):
            continue
        falls = trials = 0
        while trials < TRIALS and work >= least_work and falls * 2 <= trials:
            block = survey.yard.trembling(survey.site, option.block, option.placement, rng)
            seconds = min(work / frame_work / FPS, LONGEST_TRIAL)
            outcome = settle([*survey.site.blocks, block], aftermath=False, seconds=seconds)
            work -= (len(outcome.frames) + 1) * frame_work
            falls += bool(outcome.fallen) or outcome.blocks[-1].top < block.top - FALLING
            trials += 1
        # What geometry foresaw counts as more trials: many if it is statics, few if a guess.
        trust = 0.5 if option.is_guess else 10
        tried = option._replace(risk=(falls + trust * option.risk) / (trials + trust))
        best = max(best or tried, tried, key=_merit)
    assert best
    return best
