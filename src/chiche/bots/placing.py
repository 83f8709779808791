"""Where a bot puts a piece, from careless to tried in the physics."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from chiche.bots.height_survey import HeightSurvey
from chiche.physics.geometry import rotations
from chiche.physics.ledges import Ledge, spread
from chiche.physics.referee import TABLE_RADIUS, Referee, refusal, set_down
from chiche.physics.simulation.dynamics import FPS
from chiche.physics.simulation.settling import settle
from chiche.physics.survey import NESTED_RISK, Candidate, Survey, aimed
from chiche.physics.types import Placement, PlacementError, Quaternion

# How far a careless and an easy bot miss their aim, in millimetres.
AIM_ERROR = (3.0, 1.5)
# Simulation allowed, in plain blocks times frames. A thousand take about a quarter of a second, and
# more when round pieces rub together.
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
    """How many ledges, sides and random spots to weigh, and how many of the best to slide."""

    ledges: int
    rests: int
    guesses: int
    slid: int


_GLANCE, _STUDY = _Search(4, 3, 0, 0), _Search(8, 5, 24, 3)


def choose_placement(
    referee: Referee,
    piece: str,
    tower: int,
    rng: random.Random,
    care: int,
    *,
    must_rise: bool = False,
    to_gain: float | None = None,
) -> Placement:
    """A placement that the referee accepts. With `must_rise`, one that makes the tower taller.

    Care 0 puts any side down on top; 1 turns the piece to a steady side and aims at a roomy spot;
    2 weighs spots and sides by statics; 3 weighs more, and tries the best under the tremor.
    Where height is the score, `to_gain` is what the pieces to come should add to it.
    """
    if to_gain is None or care < 2:
        survey = Survey(referee, piece, tower, PATIENT if care > 2 else EAGER, must_rise)
    else:
        survey = HeightSurvey(referee, piece, tower, to_gain)
    if not survey.own:
        return _base(survey, rng, care)
    if care < 2:
        return _by_eye(survey, rng, care).placement
    if care == 2:
        return _ranked(survey, rng, _GLANCE)[0].placement
    search = _STUDY if len(survey.own) <= TALL_TOWER else _GLANCE
    return _best_tried(survey, _ranked(survey, rng, search), rng, CHOOSING_WORK).placement


def trial_risk(referee: Referee, piece: str, tower: int, rng: random.Random) -> float:
    """The chance that a piece, placed with care, brings the tower down."""
    survey = Survey(referee, piece, tower, PATIENT, must_rise=False)
    if not survey.own:
        return 0.0
    return _best_tried(survey, _ranked(survey, rng, _GLANCE)[:3], rng, RISK_WORK).risk


def trial_height(
    referee: Referee, piece: str, tower: int, rng: random.Random, to_gain: float
) -> tuple[float, float]:
    """For a piece placed for height on a tower: its risk, and the score to expect."""
    survey = HeightSurvey(referee, piece, tower, to_gain)
    search = _STUDY if len(survey.own) <= TALL_TOWER else _GLANCE
    best = _best_tried(survey, _ranked(survey, rng, search)[:3], rng, RISK_WORK)
    if best.is_guess:
        # So few trials cannot clear a placement that statics does not prove.
        best = best._replace(risk=max(best.risk, NESTED_RISK))
    return best.risk, survey.height_from(best)


def _base(survey: Survey, rng: random.Random, care: int) -> Placement:
    tabletop, rests = survey.tabletop, survey.rests
    turn = rng.choice(rests[:2]) if care == 0 else rests[0]

    def unwanted(spot: tuple[float, float]) -> float:
        gap = min((math.dist(spot, block.centre) for block in tabletop.blocks), default=math.inf)
        return math.hypot(*spot) - 3 * min(gap, 100 + 20 * care)

    grid = range(-int(TABLE_RADIUS), int(TABLE_RADIUS), 30) if tabletop.blocks else [0]
    for spot in sorted(((float(x), float(y)) for x in grid for y in grid), key=unwanted):
        contact = tabletop.lower(survey.shape, survey.tower, Placement(spot, turn))
        if refusal(tabletop, contact) is None:
            try:
                set_down(tabletop, contact.block)
            except PlacementError:
                continue
            return Placement(spot, turn)
    raise PlacementError("no-room")


def _by_eye(survey: Survey, rng: random.Random, care: int) -> Candidate:
    """The first try that does not look hopeless. A careless bot does not look."""
    ledges = survey.ledges if care else sorted(survey.ledges, key=lambda ledge: -ledge.height)
    tries = []
    for ledge in [*islice(spread(ledges, 10), 3), survey.summit]:
        turn = survey.rests[0] if care else rng.choice(survey.rests[:2])
        x, y = (value + rng.gauss(0, AIM_ERROR[care]) for value in ledge.spot)
        candidate = survey.weigh(
            aimed(survey.shape, rotations.spun(turn, rng.uniform(0, 360)), (x, y))
        )
        if candidate and candidate.rises:
            if care == 0 or candidate.risk < 0.5:
                return candidate
            tries.append(candidate)
    return max(tries, key=_merit) if tries else _ranked(survey, rng, _GLANCE)[0]


def _ranked(survey: Survey, rng: random.Random, search: _Search) -> list[Candidate]:
    """At least one candidate, the best first."""
    ledges = islice(spread(survey.ledges, 10), search.ledges)
    candidates = _on_ledges(survey, ledges, search.rests)
    if not any(candidate.risk < 0.1 and candidate.rises for candidate in candidates):
        tallest = sorted(survey.own, key=lambda block: -block.top)[: search.ledges // 3]
        middles = [survey.summit._replace(spot=block.centre) for block in tallest]
        candidates += _on_ledges(survey, spread([*middles, survey.summit], 1), search.rests)
        candidates += _weighed(survey, islice(_anywhere(survey, rng), search.guesses))
    if not candidates:
        candidates += islice(_weighed(survey, islice(_anywhere(survey, rng), 2000)), 1)
    if not candidates:
        raise PlacementError("no-room")
    candidates.sort(key=_merit, reverse=True)
    candidates[: search.slid] = [
        _refined(survey, candidate, rng) for candidate in candidates[: search.slid]
    ]
    return sorted(candidates, key=_merit, reverse=True)


def _weighed(survey: Survey, placements: Iterable[Placement]) -> Iterator[Candidate]:
    return filter(None, map(survey.weigh, placements))


def _on_ledges(survey: Survey, ledges: Iterable[Ledge], rests: int) -> list[Candidate]:
    candidates = []
    for ledge in ledges:
        for rest in survey.rests[:rests]:
            is_upright = abs(rotations.matrix(rest)[2, 2]) > 0.99
            design = survey.shape.design
            spin_shows = design.depth or design.lean or not is_upright
            for spin in (0, 90) if spin_shows else (0,):
                candidates += _clear_of_neighbours(
                    survey, ledge, rotations.spun(rest, ledge.degrees + spin)
                )
    return candidates


def _clear_of_neighbours(survey: Survey, ledge: Ledge, turn: Quaternion) -> list[Candidate]:
    """The piece on a ledge, moved aside a little if it comes down on something higher."""
    (x, y), candidates = ledge.spot, []
    for _ in range(2):
        if not (candidate := survey.weigh(aimed(survey.shape, turn, (x, y)))):
            break
        candidates.append(candidate)
        far = math.dist((x, y), candidate.touch[:2])
        if candidate.touch[2] < ledge.height + 1 or candidate.risk < 0.5 or far < 5:
            break
        x, y = x + 3 * (x - candidate.touch[0]) / far, y + 3 * (y - candidate.touch[1]) / far
    return candidates


def _refined(survey: Survey, candidate: Candidate, rng: random.Random) -> Candidate:
    """Slide the piece about, and keep each move that looks better."""
    degrees = rng.uniform(0, 360)
    for step in (4, 4, 4, 4, 2, 2, 2, 2):
        (x, y), angle = candidate.placement.at, math.radians(degrees)
        at = (round(x + step * math.cos(angle), 2), round(y + step * math.sin(angle), 2))
        moved = survey.weigh(Placement(at, candidate.placement.turn, candidate.placement.below))
        if moved and moved.merit > candidate.merit + 0.001:
            candidate = moved
        else:
            degrees += 110
    return candidate


def _anywhere(survey: Survey, rng: random.Random) -> Iterator[Placement]:
    while True:
        block = rng.choice(survey.own)
        x, y = (value + rng.gauss(0, block.shape.reach / 3) for value in block.centre)
        turn = rotations.spun(rng.choice(survey.rests), rng.uniform(0, 360))
        # Under an overhang, which on a shared table may be a neighbour's.
        yield aimed(survey.shape, turn, (x, y), rng.choice([None, round(block.top + 1, 1)]))


def _best_tried(
    survey: Survey, candidates: Sequence[Candidate], rng: random.Random, work: int
) -> Candidate:
    """The candidate that does best in trials, with the risk that they show."""
    shapes = [survey.shape, *(block.shape for block in survey.tabletop.blocks)]
    frame_work = EMPTY_FRAME_WORK + sum(1 + 2 * s.rolls + len(s.parts) // 2 for s in shapes)
    least_work = round(SHORTEST_TRIAL * FPS) * frame_work
    if least_work > CHOOSING_WORK:
        return candidates[0]
    work, best = max(work, least_work), None
    for candidate in candidates:
        at_best = candidate._replace(risk=candidate.risk / 7) if candidate.is_guess else candidate
        if best and (work < least_work or best.merit > at_best.merit):
            continue
        falls = trials = 0
        while trials < TRIALS and work >= least_work and falls * 2 <= trials:
            block = survey.referee.trembling(
                survey.tabletop, candidate.block, candidate.placement, rng
            )
            seconds = min(work / frame_work / FPS, LONGEST_TRIAL)
            outcome = settle([*survey.tabletop.blocks, block], aftermath=False, seconds=seconds)
            work -= (len(outcome.frames) + 1) * frame_work
            falls += bool(outcome.fallen) or outcome.blocks[-1].top < block.top - FALLING
            trials += 1
        # What geometry foresaw counts as more trials: many if it is statics, few if a guess.
        trust = 0.5 if candidate.is_guess else 10
        tried = candidate._replace(risk=(falls + trust * candidate.risk) / (trials + trust))
        best = max(best or tried, tried, key=_merit)
    assert best
    return best
