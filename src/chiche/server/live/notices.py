"""Telling a player who is not looking that it is their turn, or that a bot has taken over."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection

from chiche.core.words import LANGUAGES
from chiche.server import metrics
from chiche.server.live.background import BackgroundTasks
from chiche.server.push.library import is_offered, load_library
from chiche.server.push.turns import Reason, is_still_true, lifetime, notice_of, turn_begins
from chiche.server.refusals import Refused, StorageError
from chiche.server.settings import Settings
from chiche.server.storage import seats, subscriptions
from chiche.server.storage.appending import read_changes
from chiche.server.storage.journal import Queries
from chiche.server.storage.subscriptions import Device
from chiche.server.tables import facts
from chiche.server.tables.automatic import is_awaited
from chiche.server.tables.facts import Fact, decode_facts
from chiche.server.tables.table import Table

if TYPE_CHECKING:
    from chiche.server.push.sender import Sender

# A socket may belong to a phone in a pocket, or to a tab left open at home. So with a clock of
# days, a connected player is still notified if they have not moved after this long.
LINGER_SECONDS = 120.0
# A page that has closed may only be reloading, so its player is told after this long.
RELOAD_SECONDS = 5.0
RETRY_SECONDS = (30.0, 300.0)
CLOSING_SECONDS = 5.0
MAX_TURNS_WAITING = 5000


@dataclass(slots=True)
class _Turn:
    """A notice that became due for `seats` at this version of the table."""

    table: Table
    seats: tuple[int, ...]
    reason: Reason = "turn"
    # For a player whose page has closed: whether they have come back since.
    is_back: Callable[[], bool] | None = None
    # The endpoints that need no further try.
    settled: set[str] = field(default_factory=set)
    task: asyncio.Task[None] | None = None

    @property
    def name(self) -> "_Name":
        """A later notice of the same name replaces this one."""
        return self.table.id, self.seats, self.reason


_Name = tuple[str, tuple[int, ...], Reason]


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
        self._turns: dict[_Name, _Turn] = {}
        self._sender: Sender | None = None

    def note_change(self, before: Table, table: Table, present: frozenset[str]) -> None:
        """Tell those whose turn has begun. The process that stored the change calls this once."""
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

    def note_clocks(self, table: Table, change: Sequence[Fact], present: frozenset[str]) -> None:
        """Tell those whose deadline is near, and those for whom a bot has taken over unasked."""
        for fact in change if self.is_offered else ():
            if isinstance(fact, facts.Reminded):
                self._start(_Turn(table, tuple(fact.seats), "reminder"), 0)
            elif isinstance(fact, facts.Left) and fact.why != "left":
                is_watching = table.player(fact.seat).key in present and not table.setup.clock_days
                if not is_watching:
                    self._start(_Turn(table, (fact.seat,), "stand_in"), 0)

    def note_closed(self, table: Table, seats: list[int], is_back: Callable[[], bool]) -> None:
        """Tell a player of a turn that began while their page was open, now that it has closed."""
        awaited = tuple(seat for seat in seats if is_awaited(table, seat))
        if not (self.is_offered and awaited):
            return
        if table.setup.clock_days:
            # The notice is already waiting out `LINGER_SECONDS`, unless it has been sent.
            for turn in list(self._turns.values()):
                own = tuple(seat for seat in turn.seats if seat in awaited)
                if turn.table.id == table.id and own:
                    # The copy shares `settled`, so no device is told twice.
                    self._start(replace(turn, seats=own), RELOAD_SECONDS)
        elif any(player.key for seat, player in table.seated() if seat not in seats):
            self._start(_Turn(table, awaited, is_back=is_back), RELOAD_SECONDS)

    async def close(self) -> None:
        """Send what is still waiting, as no other process knows of it."""
        # Stopping has closed every page, and their players will reconnect.
        waiting = [turn for turn in self._turns.values() if not turn.is_back]
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await asyncio.gather(*map(self._tell, waiting), return_exceptions=True)
        if self._sender:
            await self._sender.close()

    def _start(self, turn: _Turn, delay: float) -> None:
        if (earlier := self._turns.pop(turn.name, None)) and earlier.task:
            earlier.task.cancel()
        if len(self._turns) >= MAX_TURNS_WAITING:
            metrics.notices.labels("dropped").inc()
            return
        self._turns[turn.name] = turn
        turn.task = self._background.start(self._send_with_retries(turn, delay))

    async def _send_with_retries(self, turn: _Turn, delay: float) -> None:
        """Send a notice, with retries. If cancelled, it was replaced or is left for `close`."""
        try:
            for pause in (delay, *RETRY_SECONDS):
                await asyncio.sleep(pause)
                # The retries of a service that is down must leave room for first tries.
                if await self._tell(turn) or len(self._turns) > MAX_TURNS_WAITING / 2:
                    break
        finally:
            if turn.task and not turn.task.cancelling():
                del self._turns[turn.name]

    async def _tell(self, turn: _Turn) -> bool:
        """Try to send a notice, and return whether there is nothing left to try again."""
        if turn.is_back and turn.is_back():
            return True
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
        language = device.language if device.language in LANGUAGES else "en"
        notice = notice_of(table, held, language, turn.reason)
        outcome = await self._sender.send(device, notice, signing_key, lifetime(table))
        if outcome == "failed":
            return False
        turn.settled.add(device.endpoint)
        if outcome == "gone":
            with suppress(StorageError):
                await self._database.write(subscriptions.remove, device.endpoint)
        return True


def _read(connection: Connection, table: Table) -> _Stored | None:
    """Return None in the usual case, where nobody at the table has asked to be told."""
    held = seats.owners(connection, table.id)
    devices = subscriptions.devices_of(connection, held) if held else []
    if not (devices and (signing_key := subscriptions.signing_key(connection))):
        return None
    newer = read_changes(connection, table.id, table.version)
    return _Stored(held, devices, newer, signing_key)


def _recipients(turn: _Turn, table: Table, stored: _Stored) -> dict[Device, tuple[int, ...]]:
    """Return the devices that must still be told, each with all the seats of its player."""
    told = {seat for seat in turn.seats if is_still_true(turn.reason, turn.table, table, seat)}
    holdings = {device: table.seats_of(stored.held[owner]) for owner, device in stored.devices}
    return {device: held for device, held in holdings.items() if told.intersection(held)}
