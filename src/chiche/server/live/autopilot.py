"""The moves that a table plays by itself, and its turn clock.

It works only while someone is connected, so an abandoned table costs nothing and waits unspoilt.
"""

import asyncio
import logging
import random
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from chiche.core.errors import ChicheError
from chiche.games.towers.bidding import Bidding
from chiche.physics.types import Placement
from chiche.server.protocol import Level
from chiche.server.refusals import explain
from chiche.server.tables import commands, facts
from chiche.server.tables.facts import Fact
from chiche.server.tables.keys import derived_seed
from chiche.server.tables.table import Table
from chiche.server.workers import jobs

if TYPE_CHECKING:
    from chiche.server.live.room import Room

log = logging.getLogger(__name__)

STAND_IN: Level = "normal"
PAUSE_SECONDS = 0.9
EVENT_SECONDS = 1.0
MAX_TELLING_SECONDS = 20.0
RETRY_SECONDS = 1.0
PASSING_TROUBLES = ("storage", "busy", "stale", "no_table")
# The process that stored the last change plays on. Others wait this long to see if it has died.
PEER_GRACE_SECONDS = 4.0


@dataclass(slots=True)
class _Turn:
    """A seat's present decision. Whatever works on it stops when it is no longer listed."""

    ticket: int
    is_automatic: bool
    shown_at: float
    deadline: float | None = None
    alarm: asyncio.TimerHandle | None = None
    is_being_played: bool = False


class Autopilot:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._turns: dict[int, _Turn] = {}
        self._settled_at = self._told_at = 0.0

    def allow_for(self, move: facts.Moved) -> None:
        """Bots wait until a piece has settled on screen, and clocks until all has been told."""
        now, motion = time.monotonic(), move.build.motion if move.build else None
        settling = self._pace * len(motion.frames) / motion.fps if motion else 0
        telling = self._pace * EVENT_SECONDS * len(self._room.table.last_events)
        self._settled_at = now + settling
        self._told_at = min(max(now, self._told_at) + settling + telling, now + MAX_TELLING_SECONDS)

    def review(self) -> None:
        """Called after every change."""
        table = self._room.table
        waiting = {
            seat: (table.tickets[seat], table.player(seat).is_automatic)
            for seat in (table.to_move if self._room.connections else ())
        }
        for seat, turn in list(self._turns.items()):
            if waiting.get(seat) != (turn.ticket, turn.is_automatic):
                del self._turns[seat]
                if turn.alarm:
                    turn.alarm.cancel()
        for seat, (ticket, is_automatic) in waiting.items():
            if seat not in self._turns:
                self._turns[seat] = self._begin(seat, ticket, is_automatic)
            turn = self._turns[seat]
            if not turn.is_being_played and _plays_itself(table, seat):
                turn.is_being_played = True
                self._room.start(self._play(seat, turn))

    def seconds_left(self) -> float | None:
        deadlines = [turn.deadline for turn in self._turns.values() if turn.deadline]
        return max(0.0, round(min(deadlines) - time.monotonic(), 1)) if deadlines else None

    def _begin(self, seat: int, ticket: int, is_automatic: bool) -> _Turn:
        table, now = self._room.table, time.monotonic()
        turn = _Turn(ticket, is_automatic, max(now, self._settled_at))
        # Nobody is hurried while they hold real wood, as no bot could finish for them.
        holds_wood = table.setup.referee == "reported" and table.builder == seat
        if table.setup.clock_seconds and not is_automatic and not holds_wood:
            turn.deadline = max(now, self._told_at) + table.setup.clock_seconds
            turn.alarm = asyncio.get_running_loop().call_later(
                turn.deadline - now,
                lambda: self._room.start(self._time_out(seat, turn)),
            )
        return turn

    @property
    def _pace(self) -> float:
        return self._room.services.settings.pace

    async def _time_out(self, seat: int, turn: _Turn) -> None:
        def stand_in(_: Table) -> list[Fact]:
            return [facts.Left(seat)] if self._turns.get(seat) is turn else []

        while self._turns.get(seat) is turn:
            try:
                await self._room.change(stand_in)
            except ChicheError:
                await asyncio.sleep(RETRY_SECONDS)

    async def _play(self, seat: int, turn: _Turn) -> None:
        room, failures = self._room, 0
        if room.elsewhere and not room.wrote_last:
            await asyncio.sleep(PEER_GRACE_SECONDS)
        while self._turns.get(seat) is turn and _plays_itself(room.table, seat):
            try:
                await self._try_move(seat, turn, failures)
            except Exception as error:
                if explain(error)[0] not in PASSING_TROUBLES:
                    failures += 1
                    log.exception("bot failed", extra={"table": room.table.id})
                await asyncio.sleep(RETRY_SECONDS * min(1 + failures, 60))
        turn.is_being_played = False

    async def _try_move(self, seat: int, turn: _Turn, failures: int) -> None:
        is_obvious = _obvious_move(self._room.table, seat) is not None
        thought = None if is_obvious else await self._think(seat, turn, failures)
        await asyncio.sleep(turn.shown_at + self._pace * PAUSE_SECONDS - time.monotonic())

        def move(table: Table) -> list[Fact]:
            # The player may have come back, or changed their limit, in the meantime.
            chosen = self._turns.get(seat) is turn and (thought or _obvious_move(table, seat))
            return [chosen] if chosen else []

        await self._room.change(move)

    async def _think(self, seat: int, turn: _Turn, failures: int) -> facts.Moved:
        table = self._room.table
        # A bot that fails must not stop the game: the simplest one takes over.
        level: Level = "random" if failures else table.player(seat).bot or STAND_IN
        seed = derived_seed(table.setup.seed, "bot", seat, turn.ticket, failures)
        imagined = table.started_game().imagine(seat, random.Random(derived_seed(seed)))
        bots = self._room.services.workers.bots
        decision = await bots.run(
            self._room.job_owner, jobs.decide, level, imagined, seat, seed, table.physics_state
        )
        if isinstance(decision, Placement):
            build = await self._room.placing.let_go(table.steps, decision)
            return commands.verdict(table, seat, build)
        return facts.Moved(seat, commands.checked_move(table, seat, decision))


def _plays_itself(table: Table, seat: int) -> bool:
    if table.player(seat).is_automatic:
        return seat != table.borrowed_seat
    return _obvious_move(table, seat) is not None


def _obvious_move(table: Table, seat: int) -> facts.Moved | None:
    if seat == table.builder:
        return None
    game = table.started_game()
    move = game.forced_move(seat)
    if move is None and seat in table.bid_limits and isinstance(game, Bidding):
        move = game.bid_up_to(seat, table.bid_limits[seat])
    return None if move is None else facts.Moved(seat, str(move))
