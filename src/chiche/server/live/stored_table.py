"""The latest stored version of a table.

Every change goes one way: decide on the present version, store it as the next, then publish it.
"""

import asyncio
import logging
from collections.abc import Callable
from weakref import WeakMethod

from chiche.server import metrics, wall_clock
from chiche.server.live.services import Services
from chiche.server.refusals import Refused, StorageError
from chiche.server.storage.appending import Change
from chiche.server.storage.journal import query
from chiche.server.tables import deadlines, facts
from chiche.server.tables.allowances import need_room_for
from chiche.server.tables.facts import Fact, decode_facts, encode_facts
from chiche.server.tables.table import Table

log = logging.getLogger(__name__)


class StoredTable:
    """`on_change` is given the version before, and the change that led from it to `table`."""

    def __init__(
        self,
        table: Table,
        services: Services,
        on_change: Callable[[Table, list[Fact]], None],
        on_gone: Callable[[], None],
    ) -> None:
        self.table = table
        self.wrote_last = True
        # After a failure, nobody knows whether the change was stored.
        self.is_in_doubt = False
        self._services = services
        # With no cycle through the listener, its memory is freed as soon as it is evicted.
        self._on_change, self._on_gone = WeakMethod(on_change), WeakMethod(on_gone)
        self._lock = asyncio.Lock()

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    async def change(
        self, decide: Callable[[Table], list[Fact]], on_stored: Callable[[], None] | None = None
    ) -> None:
        """If another process got there first, `decide` is asked again, on the newer version."""
        async with self._lock:
            while change := decide(self.table):
                change = deadlines.dated(self.table.setup, change, wall_clock.now())
                table = self.table.after(change)
                # A piece that has been let go gets its verdict even at a full table.
                if not self.table.released:
                    need_room_for(change, table)
                text, due = encode_facts(change), deadlines.due(table)
                stored = Change(table.id, table.version, text, table.is_over, due)
                try:
                    is_stored = await self._services.journal.append(stored)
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
                    if on_gone := self._on_gone():
                        on_gone()
                    raise Refused("no_table")

    async def catch_up(self) -> None:
        """Take in what others have stored. A failure is mended by the registry's next sweep."""
        async with self._lock:
            try:
                await self._read_on()
            except StorageError:
                self.is_in_doubt = True

    async def _read_on(self) -> bool:
        newer = await query(self._services.store.read, self.table.id, self.table.version)
        self.is_in_doubt = False
        for change in map(decode_facts, newer):
            self.wrote_last = False
            self._publish(self.table.after(change), change)
        return bool(newer)

    def _publish(self, table: Table, change: list[Fact]) -> None:
        before, self.table = self.table, table
        if on_change := self._on_change():
            on_change(before, change)

    def _count(self, table: Table, change: list[Fact]) -> None:
        if isinstance(change[-1], facts.Moved):
            metrics.moves.inc()
        if table.is_over and not self.table.is_over:
            log.info("game over", extra={"table": table.id, "game": table.setup.game})
