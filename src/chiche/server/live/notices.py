"""Telling a player who is not looking that it is their turn."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection

from chiche.core.words import LANGUAGES
from chiche.server import metrics
from chiche.server.live.background import BackgroundTasks
from chiche.server.push.library import is_offered, load_library
from chiche.server.push.turns import lifetime, notice_of, turn_begins
from chiche.server.refusals import Refused, StorageError
from chiche.server.settings import Settings
from chiche.server.storage import seats, subscriptions
from chiche.server.storage.journal import Queries
from chiche.server.storage.subscriptions import MAX_DEVICES, Device
from chiche.server.tables.automatic import is_awaited
from chiche.server.tables.facts import decode_facts
from chiche.server.tables.table import Table

if TYPE_CHECKING:
    from chiche.server.push.sender import Sender

# A socket may be that of a phone in a pocket, or of a tab left open at home. So with a clock of
# days, a player who is connected is told all the same if they have not moved after this long.
LINGER_SECONDS = 120.0
RETRY_SECONDS = (30.0, 300.0)
CLOSING_SECONDS = 5.0
MAX_TURNS_WAITING = 5000


@dataclass(slots=True)
class _Turn:
    """The turn that `seats` began at this version of the table."""

    table: Table
    seats: tuple[int, ...]
    # The endpoints that need no further try.
    settled: set[str] = field(default_factory=set)
    task: asyncio.Task[None] | None = None


class _Stored(NamedTuple):
    """`held` has the seat keys of each profile, and `newer` the table's changes since the turn."""

    held: dict[str, frozenset[str]]
    devices: list[tuple[str, Device]]
    newer: list[str]
    signing_key: str


class TurnNotices:
    def __init__(self, settings: Settings, database: Queries, background: BackgroundTasks) -> None:
        self.is_offered = is_offered(settings)
        self._services = settings.push_services
        self._database = database
        self._background = background
        self._turns: dict[tuple[str, tuple[int, ...]], _Turn] = {}
        self._sender: Sender | None = None

    def note_change(self, before: Table, table: Table, present: frozenset[str]) -> None:
        """Called once for each change, by the process that stored it."""
        absent: list[int] = []
        connected: list[int] = []
        for seat in table.to_move if self.is_offered else ():
            key = table.player(seat).key
            if key is None or (key in present and not table.setup.clock_days):
                continue
            if turn_begins(before, table, seat):
                (connected if key in present else absent).append(seat)
        if absent:
            self._start(_Turn(table, tuple(absent)), 0)
        if connected:
            self._start(_Turn(table, tuple(connected)), LINGER_SECONDS)

    async def close(self) -> None:
        """What was still waiting goes now, as no other process knows of it."""
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await asyncio.gather(*map(self._tell, self._turns.values()), return_exceptions=True)
        if self._sender:
            await self._sender.close()

    def _start(self, turn: _Turn, delay: float) -> None:
        name = turn.table.id, turn.seats
        if (earlier := self._turns.pop(name, None)) and earlier.task:
            earlier.task.cancel()
        if len(self._turns) >= MAX_TURNS_WAITING:
            metrics.notices.labels("dropped").inc()
            return
        self._turns[name] = turn
        turn.task = self._background.start(self._see_through(turn, delay))

    async def _see_through(self, turn: _Turn, delay: float) -> None:
        """If it is cancelled, the turn has been replaced or else stays listed for `close`."""
        try:
            for pause in (delay, *RETRY_SECONDS):
                await asyncio.sleep(pause)
                # The retries of a service that is down must leave room for first tries.
                if await self._tell(turn) or len(self._turns) > MAX_TURNS_WAITING / 2:
                    break
        finally:
            if turn.task and not turn.task.cancelling():
                del self._turns[turn.table.id, turn.seats]

    async def _tell(self, turn: _Turn) -> bool:
        """Whether there is nothing left to try again."""
        try:
            stored = await self._database.read(_read, turn.table)
            if stored is None:
                return True
            await load_library()
        except (StorageError, Refused):
            return False
        table = turn.table.after(*map(decode_facts, stored.newer))
        sends = [
            self._send(turn, table, device, held, stored.signing_key)
            for device, held in _recipients(turn, table, stored).items()
            if device.endpoint not in turn.settled
        ]
        return all(await asyncio.gather(*sends))

    async def _send(
        self, turn: _Turn, table: Table, device: Device, held: tuple[int, ...], signing_key: str
    ) -> bool:
        from chiche.server.push.sender import Sender

        self._sender = self._sender or Sender(self._services)
        notice = notice_of(table, held, device.language if device.language in LANGUAGES else "en")
        outcome = await self._sender.send(device, notice, signing_key, lifetime(table))
        if outcome == "failed":
            return False
        turn.settled.add(device.endpoint)
        if outcome == "gone":
            with suppress(StorageError):
                await self._database.write(subscriptions.remove, device.endpoint)
        return True


def _read(connection: Connection, table: Table) -> _Stored | None:
    """None in the usual case, where nobody at the table has asked to be told."""
    held = seats.holders(connection, table.id)
    devices = subscriptions.devices_of(connection, held) if held else []
    if not (devices and (signing_key := subscriptions.signing_key(connection))):
        return None
    newer = subscriptions.changes_since(connection, table.id, table.version)
    return _Stored(held, devices, newer, signing_key)


def _recipients(turn: _Turn, table: Table, stored: _Stored) -> dict[Device, tuple[int, ...]]:
    """The devices of those who have yet to move, each with all the seats of its profile."""
    holdings = [(device, table.seats_of(stored.held[owner])) for owner, device in stored.devices]
    recipients: dict[Device, tuple[int, ...]] = {}
    for seat in turn.seats:
        if table.tickets[seat] == turn.table.tickets[seat] and is_awaited(table, seat):
            # Any number of profiles can adopt one seat.
            recipients.update([each for each in holdings if seat in each[1]][:MAX_DEVICES])
    # A builder who has let go keeps their ticket until the verdict.
    return {} if table.released else recipients
