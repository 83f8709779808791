"""Taking the calls of "stands" or "falls" at one table, and showing them."""

import asyncio
import math
import time

from chiche.games.towers.game import TowerGame
from chiche.server import protocol
from chiche.server.live.audience import Audience
from chiche.server.live.connection import Connection
from chiche.server.live.stored_table import StoredTable
from chiche.server.refusals import Refused
from chiche.server.tables import callers, facts
from chiche.server.tables.calls import POINTS
from chiche.server.tables.facts import Fact
from chiche.server.tables.table import Table

# With real wood the server cannot see a piece being let go, and hears of it only afterwards. So
# calls close this long after the builder is given the piece.
REAL_WOOD_SECONDS = 8.0
# A bot would let go too soon for anyone to call, so it holds its piece for up to this long.
BOT_HOLDS_SECONDS = 3.0
# Bots stop waiting once this many pieces in a row have had no call.
MAX_IGNORED_PIECES = 3
POLL_SECONDS = 0.1


class Calling:
    """The part of a table's calls that depends on the time and on who is connected."""

    def __init__(self, stored: StoredTable, audience: Audience, pace: float) -> None:
        self._stored = stored
        self._audience = audience
        self._pace = pace
        # After a restart the age of a real piece is unknown, so it counts as too old to call.
        self._taken_at = -math.inf
        self._ignored_pieces = 0
        self._offered_to: set[str] = set()

    def decide(
        self, keys: frozenset[str], call: protocol.Call, newcomer: facts.Watched | None
    ) -> list[Fact]:
        table = self._stored.table
        change = callers.call(table, keys, call, newcomer)
        if change and self._seconds_left(table) == 0:
            raise Refused("call_closed")
        return change

    def note_change(self, before: Table, last: Fact) -> None:
        table = self._stored.table
        if table.calls.open_piece != before.calls.open_piece:
            self._taken_at = time.monotonic()
        if isinstance(last, facts.Called):
            self._ignored_pieces = 0
        if table.calls is not before.calls or not isinstance(last, facts.Moved | facts.Said):
            self.show(self._audience.connections)

    def show(self, connections: list[Connection]) -> None:
        table = self._stored.table
        readers = [connection for connection in connections if connection.wants_calls]
        if not (readers and isinstance(table.game, TowerGame)):
            return
        seconds, infos = self._seconds_left(table), callers.caller_infos(table)
        piece = None if seconds == 0 else table.calls.open_piece
        for reader in readers:
            yours = list(callers.own_callers(table, reader.keys))
            number = len(table.game.history)
            reader.send(protocol.Calls(number, piece, seconds, dict(POINTS), infos, yours))

    async def wait_for_calls(self) -> None:
        """Give those who may call a moment to do so, unless they have shown no interest."""
        awaited = self._yet_to_call()
        if not awaited <= self._offered_to:
            self._ignored_pieces, self._offered_to = 0, self._offered_to | awaited
        if not awaited or self._ignored_pieces >= MAX_IGNORED_PIECES:
            return
        self._ignored_pieces += 1
        give_up_at = time.monotonic() + self._pace * BOT_HOLDS_SECONDS
        while time.monotonic() < give_up_at and self._yet_to_call():  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)

    def _yet_to_call(self) -> set[str]:
        table = self._stored.table
        if table.calls.open_piece is None:
            return set()
        readers = [each for each in self._audience.connections if each.wants_calls]
        present = {name for reader in readers for name in callers.own_callers(table, reader.keys)}
        names = callers.names_of(table)
        return present - {names[number] for number in table.calls.pending}

    def _seconds_left(self, table: Table) -> float | None:
        if not table.has_real_wood:
            return None
        return max(0.0, self._taken_at + REAL_WOOD_SECONDS - time.monotonic())
