"""Chooses where a bot puts a piece, from a careless drop to trials in the physics."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from chiche.bots.height_survey import HeightSurvey
from chiche.physics.geometry import rotations
from chiche.physics.ledges import Ledge, spread
from chiche.physics.referee import TABLE_RADIUS, WIDEST_GAP, Referee, beyond_all, refusal, set_down
from chiche.physics.simulation.dynamics import FPS
from chiche.physics.simulation.settling import settle
from chiche.physics.survey import NESTED_RISK, Candidate, Survey, aimed
from chiche.physics.types import Placement, PlacementError, Quaternion

# How far a careless and an easy bot miss their aim, in millimetres.
AIM_ERROR = (3.0, 1.5)
# The simulation budgets, in plain blocks times frames. A thousand take about a quarter of a second,
# and more when round pieces rub together.
CHOOSING_WORK, RISK_WORK = 900, 250
EMPTY_FRAME_WORK = 2
# On a tower of more pieces than this, the thorough search would leave no time for a trial.
TALL_TOWER = 24
SHORTEST_TRIAL, LONGEST_TRIAL = 0.3, 1.5
# A trial cut short counts as a collapse if the piece is by then this many millimetres lower.
FALLING = 30.0
TRIALS = 3
# How many millimetres of height a bot considers worth as much as a perfect top.
EAGER, PATIENT = 70.0, 500.0

_merit = attrgetter("merit")


class _Search(NamedTuple):
    """How many ledges, sides and random spots to weigh, and how many of the best to slide."""

    ledges: int
    rests: int
    guesses: int
    slid: int


_QUICK, _THOROUGH = _Search(4, 3, 0, 0), _Search(8, 5, 24, 3)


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
    """Return a placement that the referee accepts. With `must_rise`, the tower must get taller.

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
        return _ranked(survey, rng, _QUICK)[0].placement
    search = _THOROUGH if len(survey.own) <= TALL_TOWER else _QUICK
    return _best_tried(survey, _ranked(survey, rng, search), rng, CHOOSING_WORK).placement


def trial_risk(referee: Referee, piece: str, tower: int, rng: random.Random) -> float:
    """Return the chance that a piece, placed with care, brings the tower down."""
    survey = Survey(referee, piece, tower, PATIENT, must_rise=False)
    if not survey.own:
        return 0.0
    return _best_tried(survey, _ranked(survey, rng, _QUICK)[:3], rng, RISK_WORK).risk


def trial_height(
    referee: Referee, piece: str, tower: int, rng: random.Random, to_gain: float
) -> tuple[float, float]:
    """Return the risk and the expected score of a piece that is placed to gain height."""
    survey = HeightSurvey(referee, piece, tower, to_gain)
    search = _THOROUGH if len(survey.own) <= TALL_TOWER else _QUICK
    best = _best_tried(survey, _ranked(survey, rng, search)[:3], rng, RISK_WORK)
    if best.is_guess:
        # So few trials cannot prove a placement safe, unless statics does too.
        best = best._replace(risk=max(best.risk, NESTED_RISK))
    return best.risk, survey.height_from(best)


def ranked_placements(survey: Survey, rng: random.Random) -> list[Candidate]:
    """Return the placements that the thorough search weighs, the best first."""
    return _ranked(survey, rng, _THOROUGH)


def _base(survey: Survey, rng: random.Random, care: int) -> Placement:
    """Place a base near the middle of the table, away from other towers."""
    tabletop, rests = survey.tabletop, survey.rests
    turn = rng.choice(rests[:2]) if care == 0 else rests[0]

    def unwanted(spot: tuple[float, float]) -> float:
        gap = min((math.dist(spot, block.centre) for block in tabletop.blocks), default=math.inf)
        return math.hypot(*spot) - 3 * min(gap, 100 + 20 * care)

    grid = range(-int(TABLE_RADIUS), int(TABLE_RADIUS), 30) if tabletop.blocks else [0]
    usual = [(float(x), float(y)) for x in grid for y in grid if math.hypot(x, y) <= TABLE_RADIUS]
    # These are for a table that is full.
    far = beyond_all(tabletop, survey.shape) - WIDEST_GAP / 2
    outer = [(round(r * math.cos(a), 2), round(r * math.sin(a), 2)) for r, a in _rings(far)]
    for spot in [*sorted(usual, key=unwanted), *outer]:
        contact = tabletop.lower(survey.shape, survey.tower, Placement(spot, turn))
        if refusal(tabletop, contact) is None:
            try:
                set_down(tabletop, contact.block)
            except PlacementError:
                continue
            return Placement(spot, turn)
    raise PlacementError("no-room")


def _rings(last: float) -> Iterator[tuple[float, float]]:
    """Yield spots as a radius and an angle, from the usual edge of the table out to `last`."""
    for radius in [*range(int(TABLE_RADIUS), int(last), 60), last]:
        yield from ((radius, math.radians(degrees)) for degrees in range(0, 360, 15))


def _by_eye(survey: Survey, rng: random.Random, care: int) -> Candidate:
    """Return the first try that does not look hopeless. With no care, return the very first."""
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
    return max(tries, key=_merit) if tries else _ranked(survey, rng, _QUICK)[0]


def _ranked(survey: Survey, rng: random.Random, search: _Search) -> list[Candidate]:
    """Return at least one candidate, the best first."""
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
    """Try the piece on a ledge, and again a little aside if it lands on something higher."""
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
    """Yield random placements over the tower, without end."""
    while True:
        block = rng.choice(survey.own)
        x, y = (value + rng.gauss(0, block.shape.reach / 3) for value in block.centre)
        turn = rotations.spun(rng.choice(survey.rests), rng.uniform(0, 360))
        # Also try below an overhang, which on a shared table may belong to another tower.
        yield aimed(survey.shape, turn, (x, y), rng.choice([None, round(block.top + 1, 1)]))


def _best_tried(
    survey: Survey, candidates: Sequence[Candidate], rng: random.Random, work: int
) -> Candidate:
    """Return the candidate that does best in trials, with the risk that they measured."""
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
        # The predicted risk counts as extra trials: many if it comes from statics, few if it is a
        # guess.
        trust = 0.5 if candidate.is_guess else 10
        tried = candidate._replace(risk=(falls + trust * candidate.risk) / (trials + trust))
        best = max(best or tried, tried, key=_merit)
    assert best
    return best
