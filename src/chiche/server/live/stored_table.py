"""The latest stored version of a table.

`StoredTable.change` is the path that every move takes: decide, apply, store, publish.
"""

import asyncio
import logging
from collections.abc import Callable
from weakref import WeakMethod

from sqlalchemy import Connection

from chiche.server import metrics, wall_clock
from chiche.server.live.peers import Changed
from chiche.server.live.services import Services
from chiche.server.refusals import Refused, StorageError
from chiche.server.storage import history, parties
from chiche.server.storage.appending import Change, append_changes
from chiche.server.storage.journal import query
from chiche.server.tables import deadlines, facts
from chiche.server.tables.allowances import need_room_for
from chiche.server.tables.facts import Fact, decode_facts, encode_facts
from chiche.server.tables.table import Table

log = logging.getLogger(__name__)


Write = Callable[[Connection], None]


async def store_with(services: Services, change: Change, table: Table, also: Write | None) -> bool:
    """Store a change, the results of the `table` that it gives, and `also`, in one transaction.

    Returns False, and stores nothing, if another change was stored first.
    """

    def store(connection: Connection) -> str | None:
        if also:
            also(connection)
        if not all(append_changes(connection, [change])):
            raise _Overtaken
        history.note(connection, table)
        return parties.note_result(connection, table)

    try:
        party_id = await services.database.write(store)
    except _Overtaken:
        return False
    services.peers.tell(Changed([change.table_id]))
    if party_id:
        services.background.start(services.parties.note_changed(party_id))
    return True


class _Overtaken(Exception):
    """Undoes the transaction of a change that came second."""


class StoredTable:
    """Holds the current `table`. `on_change` is called with the previous one and the change."""

    def __init__(
        self,
        table: Table,
        services: Services,
        on_change: Callable[[Table, list[Fact]], None],
        on_gone: Callable[[], None],
    ) -> None:
        self.table = table
        self.wrote_last = True
        # After a storage error it is unknown whether the change was stored, until it is read again.
        self.is_in_doubt = False
        self._services = services
        # Weak references avoid a cycle with the room, which only a full garbage collection would
        # free. The server makes those rarely.
        self._on_change, self._on_gone = WeakMethod(on_change), WeakMethod(on_gone)
        self._lock = asyncio.Lock()

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    async def change(
        self,
        decide: Callable[[Table], list[Fact]],
        on_stored: Callable[[], None] | None = None,
        also: Write | None = None,
    ) -> None:
        """Store and publish the change that `decide` gives, with `also` in the same transaction.

        If another process got there first, `decide` is asked again, on the newer version.
        """
        async with self._lock:
            await self._services.journal.next_batch()
            # 1. Decide: turn the request into facts, or raise Refused.
            while change := decide(self.table):
                change = deadlines.dated(self.table.setup, change, wall_clock.now())
                # 2. Apply the facts to a copy. Readers still get the previous version.
                table = self.table.after(change)
                # A piece that has been released gets its verdict even at a full table.
                if not self.table.released:
                    need_room_for(change, table)
                # 3. Store the facts durably.
                if await self._store(table, change, also):
                    self._count(table, change)
                    if on_stored:
                        on_stored()
                    # 4. Publish: the room sends each connection its own view.
                    self.wrote_last = True
                    self._publish(table, change)
                    return
                if not await self._read_newer():
                    if on_gone := self._on_gone():
                        on_gone()
                    raise Refused("no_table")

    async def _store(self, table: Table, change: list[Fact], also: Write | None) -> bool:
        """Store the change that leads to `table`. Returns False if another was stored first."""
        text, due = encode_facts(change), deadlines.due(table)
        stored = Change(table.id, table.version, text, table.is_over, due)
        try:
            if also or table.is_over or self.table.is_over:
                return await store_with(self._services, stored, table, also)
            return await self._services.journal.append(stored)
        except StorageError:
            self.is_in_doubt = True
            raise

    async def catch_up(self) -> None:
        """Publish the changes that others have stored. If this fails, the registry tries again."""
        async with self._lock:
            try:
                await self._read_newer()
            except StorageError:
                self.is_in_doubt = True

    async def _read_newer(self) -> bool:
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
