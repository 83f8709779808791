"""Explains a collapse, for reviews and puzzles: its joint, its cause and a placement that stands.

Every claim that a piece stands or falls is the verdict of the game's own referee.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from random import Random
from typing import Literal

from chiche.bots.placing import PATIENT, ranked_placements
from chiche.core.words import Message, say
from chiche.physics.collapses import bodies_at_release, failed_joint, spot_of
from chiche.physics.geometry.polygons import hull, middle
from chiche.physics.pieces.blocks import measured
from chiche.physics.referee import Referee
from chiche.physics.simulation.settling import settle
from chiche.physics.survey import Candidate, Survey
from chiche.physics.types import Build, FailedJoint, Fall, Placement, PlacementError, Rescue

# Whether the game lets a piece add no height, lets it at a cost, or counts that as a collapse.
Rising = Literal["free", "preferred", "required"]

# A risk is the share of this many tries, each with another tremor, in which the tower falls.
TRIES = 5
# The search tries about this many placements divided by the number of pieces on the table.
SEARCH_WORK = 200
# It compares at most this many placements that stand.
MOST_RESCUES = 2
# The builder's own placement is moved by these distances, in millimetres, towards the support.
SHIFTS = (2, 4, 6, 9, 13, 18, 25, 35)
# A placement is called safe if statics puts its risk below this.
SAFE = 0.03
# A centre of weight within this many millimetres of the edge of its support is "on the edge".
EDGE = 0.5


def explain_fall(referee: Referee, build: Build, rising: Rising = "free") -> Fall:
    """Return why a build collapsed. `referee` has the table as it was before the build."""
    released, aim = bodies_at_release(referee, build), build.placement
    joint = failed_joint(referee, released, build.motion)
    trials = _Trials(referee, build, must_rise=rising == "required")
    has_tremor = referee.tremor != "off"
    lucky = trials.standing_with_tremor(aim) if has_tremor else []
    risk, rescue = _risk(lucky), None
    if rising == "preferred":
        rescue = _Trials(referee, build, must_rise=True).search(aim, joint, lucky)
    rescue = rescue or trials.search(aim, joint, lucky)
    if has_tremor and trials.stands(aim):
        if not rescue or rescue.risk >= risk:
            rescue = trials.best_rescue([aim]) or rescue
        return Fall("tremor", released, joint, rescue, risk)
    return Fall("spot" if rescue else "doomed", released, joint, rescue, risk)


def _risk(standing: Sequence[Placement]) -> float:
    return (TRIES - len(standing)) / TRIES


class _Trials:
    """Tries placements of one piece on one tower in the physics."""

    def __init__(self, referee: Referee, build: Build, must_rise: bool) -> None:
        self._survey = Survey(referee, build.piece, build.tower, PATIENT, must_rise)
        self._piece, self._steady = build.piece, replace(referee, tremor="off")

    def stands(self, placement: Placement) -> bool:
        """Return whether a placement stands with no tremor."""
        survey = self._survey
        if placement.nudge:
            return not self._steady.build(self._piece, survey.tower, placement, 0).fallen
        block = survey.tabletop.hold(survey.shape, survey.tower, placement)
        return not settle([*survey.tabletop.blocks, block], aftermath=False).fallen

    def standing_with_tremor(self, aim: Placement) -> list[Placement]:
        """Shake a placement `TRIES` times, and return the shaken placements that stand."""
        survey, rng = self._survey, Random(0)
        aimed = survey.tabletop.hold(survey.shape, survey.tower, aim)
        blocks = (survey.referee.trembling(survey.tabletop, aimed, aim, rng) for _ in range(TRIES))
        shaken = (Placement(spot_of(each), each.turn, aim.below, aim.nudge) for each in blocks)
        return [each for each in shaken if self._is_allowed(each) and self.stands(each)]

    def _is_allowed(self, placement: Placement) -> bool:
        return self._survey.weigh(placement) is not None

    def search(
        self, aim: Placement, joint: FailedJoint | None, known: Sequence[Placement]
    ) -> Rescue | None:
        """Look for a placement that stands. Those that are `known` to stand are tried last."""
        return self.best_rescue(chain(_worth_trying(self._survey, aim, joint), known))

    def best_rescue(self, placements: Iterable[Placement]) -> Rescue | None:
        """Return the steadiest of the first placements that stand, if any does."""
        survey, found = self._survey, []
        least_height = measured(survey.summit.height) + 1 if survey.must_rise else 0
        for placement in filter(self.stands, placements):
            build = self._steady.build(self._piece, survey.tower, placement, 0)
            if build.fallen or build.height < least_height:
                continue
            is_steady = survey.referee.tremor == "off"
            risk = 0.0 if is_steady else _risk(self.standing_with_tremor(placement))
            found.append(Rescue(placement, build.bodies[-1], build.height, risk))
            if not risk or len(found) == MOST_RESCUES:
                break
        return min(found, key=lambda rescue: rescue.risk, default=None)


def _worth_trying(survey: Survey, aim: Placement, joint: FailedJoint | None) -> Iterator[Placement]:
    """Yield placements, the likeliest to stand first.

    A safe spot close to the builder's own comes before any other, because it teaches the most.
    """
    shifted = [each for each in _shifted(survey, aim, joint) if each.rises]
    safe = [each for each in shifted if each.risk < SAFE][:1]
    yield from (each.placement for each in safe)
    try:
        others = [each for each in ranked_placements(survey, Random(0)) if each.rises]
    except PlacementError:
        others = []
    rest = sorted([*shifted, *others], key=lambda each: each.risk)
    distinct = dict.fromkeys(each.placement for each in rest if each not in safe)
    yield from islice(distinct, SEARCH_WORK // (len(survey.tabletop.blocks) + 1) + 1)


def _shifted(survey: Survey, aim: Placement, joint: FailedJoint | None) -> Iterator[Candidate]:
    """Yield the builder's placement, moved further and further towards the support that failed."""
    if not joint or aim.nudge:
        return
    x, y = middle(hull((x, y) for patch in joint.patches for x, y, _ in patch.outline))
    angle = math.atan2(y - joint.centre[1], x - joint.centre[0])
    for shift in SHIFTS:
        x, y = aim.at[0] + shift * math.cos(angle), aim.at[1] + shift * math.sin(angle)
        if candidate := survey.weigh(Placement((round(x, 2), round(y, 2)), aim.turn, aim.below)):
            yield candidate


def describe_fall(fall: Fall, aim: Placement, has_tremor: bool, rising: Rising = "free") -> Message:
    """Return the explanation in words. `aim` is the placement that fell."""
    piece, rescue = fall.bodies[-1].piece, fall.rescue
    falls = round(fall.risk * TRIES)
    cause: str = "shaky_spot" if fall.cause == "spot" and has_tremor else fall.cause
    cause = "doomed_to_stay_low" if cause == "doomed" and rising == "required" else cause
    sentences = [_describe_joint(fall.joint)] if fall.joint else []
    sentences.append(say(f"fall.cause.{cause}", piece=piece, falls=falls, tries=TRIES))
    if fall.cause == "tremor" and (not rescue or rescue.placement == aim):
        sentences.append(say("fall.no_steadier"))
    elif rescue:
        is_shifted = rescue.placement.turn == aim.turn and not aim.nudge
        distance = round(math.dist(rescue.placement.at, aim.at))
        how = say("fall.shifted" if is_shifted and distance else "fall.replaced", distance=distance)
        key = "fall.rescue_with_tremor" if has_tremor else "fall.rescue"
        sentences.append(say(key, how=how, stands=TRIES - round(rescue.risk * TRIES), tries=TRIES))
    names = [f"sentence{index}" for index in range(len(sentences))]
    template = " ".join(f"{{{name}}}" for name in names)
    return say(template, **dict(zip(names, sentences, strict=True)))


def _describe_joint(joint: FailedJoint) -> Message:
    state = "outside" if joint.overhang > EDGE else "edge" if joint.overhang > -EDGE else "inside"
    place = say(
        "fall.between" if joint.under else "fall.on_table", piece=joint.piece, under=joint.under
    )
    weight = say("fall.weight", count=len(joint.load), mass=max(1, round(joint.mass)))
    return say(f"fall.joint.{state}", place=place, weight=weight, overhang=round(joint.overhang))
