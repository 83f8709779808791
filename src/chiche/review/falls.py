"""Explains the collapses of a game with physics, and judges the placements that caused them."""

from dataclasses import replace
from random import Random
from typing import Any

import msgspec

from chiche.bots.falls import Rising, describe_fall, explain_fall
from chiche.bots.playing import start_physics
from chiche.core.errors import WordedError
from chiche.core.moves import Move
from chiche.core.records import Record
from chiche.games.replay import replay
from chiche.games.towers.bodies import bodies_after
from chiche.games.towers.game import TowerGame
from chiche.games.towers.verdicts import FALLS
from chiche.physics.types import Build, PlacementError
from chiche.review.analyst import Analyst, Judgement
from chiche.review.results import FallReview
from chiche.review.texts import WORDS, remark, worded
from chiche.review.walking import Position

# Each fall takes about a second, so a game with more has only its last ones explained.
MOST_FALLS = 12
# A placement is a clear mistake if its risk is higher than that of the rescue by this much.
CLEAR_RISK = 0.5


class Falls:
    """Follows the builds of a record, and keeps the explanation of each fall in `found`.

    Raises WordedError if the builds are faulty, or do not agree with the moves.
    """

    def __init__(self, record: Record, analyst: Analyst[Any]) -> None:
        try:
            builds = msgspec.convert(record.builds, list[Build])
        except ValueError as error:
            raise WordedError(remark("error.builds", cause=str(error)[:200]), WORDS) from error
        game = replay(record)
        assert isinstance(game, TowerGame)
        self.found: list[FallReview] = []
        self._analyst, self._referee, self._builds = analyst, start_physics(game), iter(builds)
        self._last_build: Build | None = None
        self._falls_left = sum(bool(build.fallen) for build in builds)

    def follow(self, position: Position) -> Judgement | None:
        """Take in the next move. If it is a fall that was clearly a mistake, judge it.

        This must be called for every position, in order.
        """
        game, number = position.game, position.number + 1
        assert isinstance(game, TowerGame)
        if self._last_build:
            bodies = bodies_after(game, self._last_build, self._referee.bodies)
            self._referee, self._last_build = replace(self._referee, bodies=bodies), None
        if not (game.building and position.next_move):
            return None
        (seat, move), build = position.next_move, next(self._builds, None)
        mismatch = WordedError(remark("error.build", number=number), WORDS)
        if not (build and _is_verdict_on(build, game, move)):
            raise mismatch
        referee, self._last_build = self._referee, build
        self._falls_left -= bool(build.fallen)
        if not build.fallen or self._falls_left >= MOST_FALLS:
            return None
        rising = _rising(game)
        try:
            fall = explain_fall(referee, build, rising)
        except PlacementError as error:
            raise mismatch from error
        reason = describe_fall(fall, build.placement, referee.tremor != "off", rising)
        self.found.append(FallReview(number, seat, fall, worded(reason)))
        if seat in position.conceded or not fall.rescue:
            return None
        if (added_risk := fall.risk - fall.rescue.risk) < CLEAR_RISK:
            return None
        best = game.verdict(fall.rescue.height, [])
        stood, fell = (self._chance_after(game, seat, each) for each in (best, move))
        # As for any decision, a seat cannot lose more than the graph shows.
        shown = self._analyst.chances(game.imagine(seat, Random(0)))[seat]
        return Judgement(best, min(shown, added_risk * (stood - fell)), reason)

    def _chance_after(self, game: TowerGame, seat: int, verdict: Move) -> float:
        twin = game.imagine(seat, Random(0))
        twin.apply(seat, verdict)
        return (self._analyst.result if twin.over else self._analyst.chances)(twin)[seat]


def _rising(game: TowerGame) -> Rising:
    if game.layout.falls_unless_taller:
        return "required"
    return "preferred" if game.must_rise else "free"


def _is_verdict_on(build: Build, game: TowerGame, move: Move) -> bool:
    """Return whether a build is of the piece in hand, shows known pieces and agrees with `move`."""
    assert game.building
    shown = {body.piece for body in build.bodies}
    built = {piece for tower in game.towers.values() for piece in tower} | {game.building.piece}
    return (
        (build.piece, build.tower) == game.building[1:]
        and bool(build.fallen) == (move.verb is FALLS)
        and shown.union(build.motion.pieces) <= built
    )
