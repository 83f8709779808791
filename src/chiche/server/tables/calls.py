"""Calls: people who are out or watching predict whether a piece will stand or fall.

Calls are stored among a table's facts, so that each is known to have come before its verdict. They
follow the game and never change it: it has no move or event for them.
"""

from collections.abc import Mapping
from typing import NamedTuple, Self

from chiche.core.game import Game
from chiche.games.towers.game import TowerGame
from chiche.games.towers.verdicts import FALLS
from chiche.server.protocol import Verdict
from chiche.server.tables import facts
from chiche.server.tables.facts import Fact

# Most pieces stand, so with equal points it would always be best to call "stands".
POINTS: Mapping[Verdict, int] = {"stands": 1, "falls": 4}


class Round(NamedTuple):
    """The calls on one piece, by caller, and its verdict, which came after `moves` moves."""

    moves: int
    calls: Mapping[int, Verdict]
    verdict: Verdict

    def points_of(self, caller: int) -> int:
        return POINTS[self.verdict] if self.calls.get(caller) == self.verdict else 0


class Calls(NamedTuple):
    """The calls at one table. Callers are numbered: first the seats, and then the `watchers`.

    `at_risk` has the builder and the tower while a piece that may fall is in hand. That piece was
    taken in frame `since`, and `pending` are the calls on it. Once it `is_locked`, people may have
    seen its outcome. `rounds` begins with the first piece that anyone called.
    """

    watchers: tuple[facts.Watched, ...] = ()
    at_risk: tuple[int, int] | None = None
    since: int = 0
    pending: Mapping[int, Verdict] = {}
    is_locked: bool = False
    rounds: tuple[Round, ...] = ()

    @property
    def open_piece(self) -> int | None:
        """The frame in which the piece in hand was taken, if it can still be called."""
        return self.since if self.at_risk and not self.is_locked else None

    def after(self, fact: Fact, game: Game | None) -> Self:
        """Return the calls after a fact, which has already been applied to `game`."""
        if not isinstance(game, TowerGame):
            return self
        match fact:
            case facts.Watched():
                return self._replace(watchers=(*self.watchers, fact))
            case facts.Called():
                return self._replace(pending={**self.pending, fact.caller: fact.verdict})
            case facts.Forgotten():
                return self._forgetting(fact)
            case facts.Released():
                return self._replace(is_locked=True)
            case facts.Undone():
                return self._after_undo(game, fact.kept)
            case facts.Moved() if self.at_risk and game.history[-1][1].verb in game.report_verbs:
                return self._settled(game)._following(game)
        return self._following(game)

    def _settled(self, game: TowerGame) -> Self:
        verdict: Verdict = "falls" if game.history[-1][1].verb is FALLS else "stands"
        last = Round(len(game.history) - 1, self.pending, verdict)
        rounds = (*self.rounds, last) if self.rounds or self.pending else ()
        return self._replace(at_risk=None, pending={}, rounds=rounds)

    def _following(self, game: TowerGame) -> Self:
        """Open the calls on a new piece. Those on a piece that was never built are dropped."""
        built = None if game.over else game.building
        may_fall = built and FALLS in game.asked.get(built.seat, ())
        at_risk = (built.seat, built.tower) if built and may_fall else None
        if at_risk == self.at_risk:
            return self
        return self._replace(at_risk=at_risk, since=len(game.history), pending={}, is_locked=False)

    def _after_undo(self, game: TowerGame, kept: int) -> Self:
        """Keep the calls on a piece whose verdict is taken back, for its corrected verdict."""
        calls = self._following(game)
        pending = next((each.calls for each in self.rounds if each.moves == kept), calls.pending)
        rounds = tuple(each for each in self.rounds if each.moves < kept)
        return calls._replace(pending=pending, rounds=rounds, is_locked=True)

    def _forgetting(self, fact: facts.Forgotten) -> Self:
        watchers = [
            facts.Watched(each.key, fact.name, each.member) if each.key == fact.key else each
            for each in self.watchers
        ]
        return self._replace(watchers=tuple(watchers))
