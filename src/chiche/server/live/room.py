"""A table in memory, with whoever is connected to it through this process.

Every change goes one way: decide on the present version, store it as the next, then tell.
"""

import asyncio
import logging
import time
import weakref
from collections.abc import Callable, Coroutine
from typing import Any

from chiche.server import metrics
from chiche.server.limits import Client
from chiche.server.live.autopilot import Autopilot
from chiche.server.live.connection import Connection
from chiche.server.live.peers import Here
from chiche.server.live.placing import Placing
from chiche.server.live.services import Services
from chiche.server.protocol import Chat, ChatLine, Error, TableInfo, encode
from chiche.server.protocol import Table as TableReply
from chiche.server.refusals import Refused, StorageError
from chiche.server.storage.appending import Change
from chiche.server.storage.journal import query
from chiche.server.tables import facts, frames
from chiche.server.tables.commands import MAX_CHANGES
from chiche.server.tables.facts import Fact, decode_facts, encode_facts
from chiche.server.tables.table import Table

log = logging.getLogger(__name__)

NO_TABLE = 4404
_PLAIN_FACTS = (facts.Moved, facts.Said, facts.Limited)


class Room:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.services = services
        self.connections: list[Connection] = []
        # The keys of those connected through other processes, by process.
        self.elsewhere: dict[str, frozenset[str]] = {}
        self.last_used = self._loaded_at = time.monotonic()
        self._left_at: dict[str, float] = {}
        self.wrote_last = True
        # After a failure, nobody knows whether the change was stored.
        self.is_in_doubt = False
        self.is_gone = False
        # With no cycle, a room's memory is freed as soon as it is evicted.
        self.autopilot = Autopilot(weakref.proxy(self))
        self.placing = Placing(weakref.proxy(self))
        self._lock = asyncio.Lock()

    @property
    def is_idle(self) -> bool:
        return not self.connections and not self._lock.locked()

    @property
    def job_owner(self) -> Client | None:
        """Whose share of the workers this table uses."""
        return self.connections[0].client if self.connections else None

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.services.background.start(work, keep_alive=self)

    def info(self) -> TableInfo:
        return frames.table_info(self.table, self._present())

    def grace_left(self, key: str) -> float | None:
        """Everyone has the whole grace after a restart, as they may be on their way back."""
        if key in self._present():
            return None
        absence = time.monotonic() - self._left_at.get(key, self._loaded_at)
        return self.services.settings.limits.absence_seconds - absence

    async def change(
        self, decide: Callable[[Table], list[Fact]], on_stored: Callable[[], None] | None = None
    ) -> None:
        """If another process got there first, `decide` is asked again, on the newer version."""
        async with self._lock:
            while change := decide(self.table):
                table = self.table.after(change)
                if table.version > MAX_CHANGES and not table.is_over:
                    raise Refused("table_full", limit=MAX_CHANGES)
                stored = Change(table.id, table.version, encode_facts(change), table.is_over)
                try:
                    is_stored = await self.services.journal.append(stored)
                except StorageError:
                    self.is_in_doubt = True
                    raise
                if is_stored:
                    self._count(table, change)
                    if on_stored:
                        on_stored()
                    self.wrote_last = True
                    self._publish(table, change)
                    return
                if not await self._read_on():
                    self.expire()
                    raise Refused("no_table")

    async def catch_up(self) -> None:
        """Take in what others have stored. A failure is mended by the registry's next sweep."""
        async with self._lock:
            try:
                await self._read_on()
            except StorageError:
                self.is_in_doubt = True

    def greet(self, connection: Connection, keys: frozenset[str]) -> None:
        """Send the whole table to a connection that has said hello."""
        is_first, before = not self.connections, self._present()
        connection.keys = keys
        if connection not in self.connections:
            self.connections.append(connection)
        self.announce(wants_answer=is_first)
        self._send_table(self.connections if self._note_presence(before) else [connection])
        self.autopilot.review()
        if self.table.game:
            self._send_state([connection], frames.StateBuilder.whole(self.table))
        connection.send(Chat(list(self.table.chat), reset=True))
        self.placing.show_to(connection)

    def disconnect(self, connection: Connection) -> None:
        if connection in self.connections:
            before = self._present()
            self.connections.remove(connection)
            self.last_used = time.monotonic()
            self.announce()
            if self._note_presence(before):
                self._send_table(self.connections)
            self.autopilot.review()

    def announce(self, wants_answer: bool = False) -> None:
        keys = self._keys_here() if self.connections else None
        self.services.peers.tell(Here(self.table.id, keys, wants_answer))

    def note_elsewhere(self, process: str, keys: frozenset[str] | None) -> None:
        before = self._present()
        if keys is None:
            self.elsewhere.pop(process, None)
        else:
            self.elsewhere[process] = keys
        if self._note_presence(before):
            self._send_table(self.connections)

    def expire(self) -> None:
        """The table has expired."""
        self.is_gone = True
        for connection in self.connections:
            turn_away(connection)

    async def _read_on(self) -> bool:
        store = self.services.store
        newer = await query(store.read, self.table.id, self.table.version)
        self.is_in_doubt = False
        for change in map(decode_facts, newer):
            self.wrote_last = False
            self._publish(self.table.after(change), change)
        return bool(newer)

    def _count(self, table: Table, change: list[Fact]) -> None:
        if isinstance(change[-1], facts.Moved):
            metrics.moves.inc()
        if table.is_over and not self.table.is_over:
            log.info("game over", extra={"table": table.id, "game": table.setup.game})

    def _publish(self, table: Table, change: list[Fact]) -> None:
        before, self.table = self.table, table
        last = change[-1]
        if isinstance(last, facts.Moved):
            self.autopilot.allow_for(last)
        self.autopilot.review()
        if table.is_over != before.is_over or not all(isinstance(f, _PLAIN_FACTS) for f in change):
            self._send_table(self.connections)
        match last:
            case facts.Moved():
                self._send_state(
                    self.connections,
                    frames.StateBuilder(table, table.last_events, build=last.build),
                )
            case facts.Started() | facts.Undone():
                self._send_state(self.connections, frames.StateBuilder.whole(table))
            case facts.Left() | facts.Returned() | facts.Rematched():
                self._send_state(self.connections, frames.StateBuilder(table, []))
            case facts.Limited():
                # Nobody else may learn that a limit was set.
                owner = [c for c in self.connections if last.seat in table.seats_of(c.keys)]
                self._send_state(owner, frames.StateBuilder(table, []))
            case facts.Said():
                line = encode(Chat([ChatLine(last.name, last.text)], reset=False))
                for connection in self.connections:
                    connection.socket.send_now(line)

    def _send_table(self, connections: list[Connection]) -> None:
        info = self.info()
        for connection in connections:
            connection.send(TableReply(info, list(self.table.seats_of(connection.keys))))

    def _send_state(self, connections: list[Connection], builder: frames.StateBuilder) -> None:
        seconds_left = self.autopilot.seconds_left()
        texts: dict[object, bytes] = {}
        for connection in connections:
            reader = (self.table.seats_of(connection.keys), connection.language)
            if reader not in texts:
                texts[reader] = encode(builder.state(*reader, seconds_left))
            connection.socket.send_now(texts[reader])

    def _note_presence(self, before: frozenset[str]) -> bool:
        """Note who has just left, and say whether anyone came or went."""
        present = self._present()
        for key in before - present:
            self._left_at[key] = time.monotonic()
        return present != before

    def _keys_here(self) -> frozenset[str]:
        held = frozenset().union(*(connection.keys for connection in self.connections))
        return held.intersection(player.key for _, player in self.table.seated())

    def _present(self) -> frozenset[str]:
        return self._keys_here().union(*self.elsewhere.values())


def turn_away(connection: Connection) -> None:
    refused = Refused("no_table")
    connection.send(Error(refused.code, refused.phrase(connection.language)))
    connection.socket.close_now(NO_TABLE)
