"""The automatic changes of a table: the moves of bots, forced moves and time-outs.

They are made only while someone is connected, so an abandoned table costs nothing and stays as it
was left. A table with a clock of days is the exception.
"""

import asyncio
import logging
import time
from dataclasses import dataclass

from chiche.core.errors import ChicheError
from chiche.physics.types import Placement
from chiche.server.live.audience import Audience
from chiche.server.live.calling import Calling
from chiche.server.live.clocks import Clocks
from chiche.server.live.pacing import Pacing
from chiche.server.live.placing import Placing
from chiche.server.live.services import Services
from chiche.server.live.stored_table import StoredTable
from chiche.server.protocol import Level
from chiche.server.refusals import Refused, explain
from chiche.server.tables import commands, facts
from chiche.server.tables.automatic import bot_input, obvious_move, plays_itself, random_move
from chiche.server.tables.facts import Fact
from chiche.server.tables.table import Table
from chiche.server.workers import jobs

log = logging.getLogger(__name__)

STAND_IN: Level = "normal"
RETRY_SECONDS = 1.0
TRANSIENT_ERRORS = ("storage", "busy", "stale", "no_table")
# The process that stored the last change makes the next automatic move. The others wait this long,
# in case it has died.
PEER_GRACE_SECONDS = 4.0
# This is shorter than the silence after which a client gives up on its socket.
OVERDUE_MOVE_SECONDS = 6.0


@dataclass(slots=True)
class _Turn:
    """A seat's current decision. Tasks that work on it stop once it is no longer in `_turns`."""

    ticket: int
    is_automatic: bool
    # The number of the frame that asked for it.
    number: int
    move_at: float
    timer: asyncio.TimerHandle | None = None
    playing: asyncio.Task[None] | None = None


class Autopilot:
    def __init__(
        self,
        stored: StoredTable,
        audience: Audience,
        placing: Placing,
        calling: Calling,
        services: Services,
    ) -> None:
        self.clocks = Clocks(audience)
        self.pacing = Pacing(services.settings.pace, audience)
        self._stored = stored
        self._audience = audience
        self._placing = placing
        self._calling = calling
        self._services = services
        self._turns: dict[int, _Turn] = {}

    @property
    def is_playing(self) -> bool:
        return any(turn.playing for turn in self._turns.values())

    def review(self) -> None:
        """Start and stop bots and timers. Call this after each change, arrival or departure."""
        table = self._stored.table
        self.clocks.update(table, self.pacing.shown_at)
        is_waiting = self._audience.keeps_going(table) and not (table.is_paused or table.released)
        awaited = table.to_move if is_waiting else ()
        before, self._turns = self._turns, {}
        for old in before.values():
            if old.timer:
                old.timer.cancel()
        for seat in awaited:
            ticket, is_automatic = table.tickets[seat], table.player(seat).is_automatic
            turn = before.get(seat)
            is_new = not turn or turn.ticket != ticket or turn.is_automatic != is_automatic
            if not turn or is_new:
                number = len(table.started_game().history)
                turn = _Turn(ticket, is_automatic, number, self.pacing.next_move_at())
            self._turns[seat] = turn
            if not is_automatic and table.setup.clock_seconds:
                self._set_timer(seat, turn)
            # A move without events reveals nothing, so it cannot make another seat's move forced.
            may_play = is_new or table.last_events or seat in table.bid_limits
            if may_play and not turn.playing and plays_itself(table, seat):
                turn.playing = self._services.background.start(self._play(seat, turn))

    async def finish_overdue_move(self, seat: int) -> None:
        """Wait for the bot that plays for a timed-out seat, so that returning cannot gain time."""
        turn = self._turns.get(seat)
        if turn and turn.playing and turn.is_automatic and self.clocks.is_spent(seat):
            await asyncio.wait([turn.playing], timeout=OVERDUE_MOVE_SECONDS)

    def _set_timer(self, seat: int, turn: _Turn) -> None:
        key, audience = self._stored.table.player(seat).key, self._audience
        # Only the process that a player is connected to knows whether their device is covered.
        if key in audience.present and not any(seat in c.seats for c in audience.connections):
            return
        if (deadline := self.clocks.deadline(seat)) is not None:
            turn.timer = asyncio.get_running_loop().call_later(
                deadline - time.monotonic(),
                lambda: self._services.background.start(self._time_out(seat, turn)),
            )

    async def _time_out(self, seat: int, turn: _Turn) -> None:
        def time_out(_: Table) -> list[Fact]:
            return [facts.Left(seat, why="timed_out")] if self._turns.get(seat) is turn else []

        while self._turns.get(seat) is turn:
            try:
                await self._stored.change(time_out)
            except ChicheError:
                await asyncio.sleep(RETRY_SECONDS)

    async def _play(self, seat: int, turn: _Turn) -> None:
        stored, failures = self._stored, 0
        is_run_elsewhere = self._audience.elsewhere or stored.table.setup.clock_days
        if is_run_elsewhere and not stored.wrote_last:
            await asyncio.sleep(PEER_GRACE_SECONDS)
        while self._turns.get(seat) is turn and plays_itself(stored.table, seat):
            try:
                await self._try_move(seat, turn, failures)
            except Exception as error:
                if explain(error)[0] not in TRANSIENT_ERRORS:
                    failures += 1
                    log.exception("bot failed", extra={"table": stored.table.id})
                await asyncio.sleep(RETRY_SECONDS * min(1 + failures, 60))
        turn.playing = None

    async def _try_move(self, seat: int, turn: _Turn, failures: int) -> None:
        is_obvious = obvious_move(self._stored.table, seat) is not None
        decision = None if is_obvious else await self._ask_bot(seat, failures)
        await asyncio.sleep(turn.move_at - time.monotonic())
        # A bot waits for slow boards, unless the seat's player is waiting to return after this
        # move.
        if turn.is_automatic and not self.clocks.is_spent(seat):
            await self.pacing.let_boards_reach(turn.number)
        if isinstance(decision, Placement):

            def need_turn(_: Table) -> list[Fact]:
                if self._turns.get(seat) is not turn:
                    raise Refused("stale")
                return []

            await self._calling.wait_for_calls()
            await self._placing.let_go(facts.Released(seat, decision), need_turn)
            return

        def move(table: Table) -> list[Fact]:
            # The player may have come back, or changed their limit, in the meantime.
            chosen = self._turns.get(seat) is turn and (decision or obvious_move(table, seat))
            return [chosen] if chosen else []

        await self._stored.change(move)

    async def _ask_bot(self, seat: int, failures: int) -> facts.Moved | Placement:
        table = self._stored.table
        # If a bot fails, the simplest one takes over, so that the game goes on.
        if failures and seat != table.builder:
            return random_move(table, seat, failures)
        level: Level = "random" if failures else table.player(seat).bot or STAND_IN
        imagined, seed = bot_input(table, seat, failures)
        decision = await self._services.workers.bots.run(
            self._audience.job_owner, jobs.decide, level, imagined, seat, seed, table.physics_state
        )
        if isinstance(decision, Placement):
            return decision
        return facts.Moved(seat, commands.checked_move(table, seat, decision), automatic=True)
