"""The tables in this process's memory: opening, loading, synchronising and evicting them."""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import count

from sqlalchemy import Connection

from chiche.core.errors import ChicheError
from chiche.server import metrics, wall_clock
from chiche.server.limits import Clients
from chiche.server.live.peers import Alive, Changed, Deleted, Here, Holding, Notice, PartyChanged
from chiche.server.live.room import Room
from chiche.server.live.services import Services
from chiche.server.live.stored_table import store_with
from chiche.server.refusals import Refused, StorageError
from chiche.server.storage.appending import Change
from chiche.server.storage.journal import query
from chiche.server.tables import commands, deadlines
from chiche.server.tables.facts import TABLE_ID, Fact, Opened, decode_facts, encode_facts
from chiche.server.tables.keys import new_table_id
from chiche.server.tables.table import Table

log = logging.getLogger(__name__)

SWEEP_SECONDS = 2
SILENT_PEER_SECONDS = 10
CHANGES_AT_A_TIME = 100
# A PostgreSQL notification has room for this many tables and as many players.
IDS_IN_A_NOTICE = 150


def first_change(table_id: str, change: list[Fact]) -> tuple[Table, Change]:
    """Return the table that these facts open, and the change to store."""
    setup = change[0]
    assert isinstance(setup, Opened)
    change = deadlines.dated(setup, change, wall_clock.now())
    table = Table.load(table_id, [change])
    return table, Change(table_id, 1, encode_facts(change), False, deadlines.due(table))


class Registry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.limits = services.settings.limits
        self.clients = Clients(self.limits)
        self.rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._rebuilding = asyncio.Lock()
        self._peers_heard: dict[str, float] = {}
        self._missed_notices = False

    def start(self) -> None:
        metrics.tables.set_function(lambda: len(self.rooms))
        self.services.peers.listen(self._hear, self._resume)
        self.services.background.start(self._keep_sweeping())
        self.services.background.start(self.services.players.keep_polling())

    async def open(
        self, change: list[Fact], also: Callable[[Connection, str], None] | None = None
    ) -> str:
        """Store a new table and return its id, which `also` is given in the same transaction."""
        table, first = first_change(new_table_id(), change)
        if also:
            is_stored = await store_with(self.services, first, table, lambda at: also(at, table.id))
        else:
            is_stored = await self.services.journal.append(first)
        if not is_stored:
            raise Refused("busy")
        self.note_opened(table)
        return table.id

    def note_opened(self, table: Table, present: frozenset[str] | None = None) -> None:
        """Count a new table. If it has started, `present` has the keys of those who will follow."""
        metrics.tables_opened.labels(table.setup.game).inc()
        log.info("table opened", extra={"table": table.id, "game": table.setup.game})
        if present is not None:
            self.services.notices.note_change(Table(table.id, table.setup), table, present)

    async def room(self, table_id: str) -> Room:
        """Return a table's room, up to date with storage unless storage is down. Raises Refused."""
        if not re.fullmatch(TABLE_ID, table_id):
            raise Refused("no_table")
        room = self.rooms.get(table_id)
        if room is None or room.is_gone:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            return await asyncio.shield(self._loading[table_id])
        room.last_used = time.monotonic()
        if not room.stored.is_in_doubt:
            await room.stored.catch_up()
        return room

    async def sweep(self) -> None:
        now = time.monotonic()
        self._evict(idle_seconds=60 * self.limits.idle_minutes)
        self.services.peers.tell(Alive())
        for process, heard in list(self._peers_heard.items()):
            if now - heard > SILENT_PEER_SECONDS:
                del self._peers_heard[process]
                for room in self.rooms.values():
                    room.note_elsewhere(process, None)
        with suppress(StorageError):
            await self._compare_with_storage()

    async def note_changed(self, players: Iterable[str] = (), tables: Iterable[str] = ()) -> None:
        """Tell every process of players and tables that were changed directly in the database."""
        changed = Changed(list(tables), list(players))
        for start in range(0, max(len(changed.tables), len(changed.players)), IDS_IN_A_NOTICE):
            some = slice(start, start + IDS_IN_A_NOTICE)
            self.services.peers.tell(Changed(changed.tables[some], changed.players[some]))
        await self._reload(changed)

    async def _reload(self, changed: Changed) -> None:
        # The players come first, so that they have a seat's new key by the time the table does.
        await self.services.players.refresh(changed.players)
        for room in list(filter(None, map(self.rooms.get, changed.tables))):
            await room.stored.catch_up()

    async def concede(self, table_id: str, keys: frozenset[str]) -> None:
        """Give up these seats, so that nobody waits for a player who cannot come back."""

        def leave(key: str, table: Table) -> list[Fact]:
            held = table.seats_of(frozenset([key]))
            return commands.leave(table, keys, held[0], concede=True) if held else []

        for key in keys:
            with suppress(Refused):
                room = await self.room(table_id)
                await room.placing.change_after_verdict(partial(leave, key))

    def note_deleted(self, table_id: str) -> None:
        self.services.peers.tell(Deleted(table_id))
        self._drop(table_id)

    def _drop(self, table_id: str) -> None:
        if room := self.rooms.pop(table_id, None):
            room.expire()

    async def _load(self, table_id: str) -> Room:
        try:
            self._free_memory()
            stored = await query(self.services.store.read, table_id)
            table = await self._rebuild(table_id, stored)
        finally:
            del self._loading[table_id]
        room = self.rooms[table_id] = Room(table, self.services)
        if self.services.store.is_shared:
            # A notice that arrived during the read was dropped, because the room did not exist yet.
            await room.stored.catch_up()
        return room

    async def _rebuild(self, table_id: str, stored: list[str]) -> Table:
        """Replay a table's changes a few at a time, so that mass reconnections delay no move."""
        if not stored:
            raise Refused("no_table")
        try:
            table = Table.load(table_id, [decode_facts(stored[0])])
            for start in range(1, len(stored), CHANGES_AT_A_TIME):
                async with self._rebuilding:
                    await asyncio.sleep(0)
                    table = table.after(
                        *map(decode_facts, stored[start : start + CHANGES_AT_A_TIME])
                    )
        except (ChicheError, ValueError) as error:
            # The error's message is not logged, because it may quote a secret move.
            log.error("table unreadable", extra={"table": table_id, "cause": type(error).__name__})
            raise Refused("unreadable") from error
        return table

    def _free_memory(self) -> None:
        if len(self.rooms) >= self.limits.tables_in_memory:
            self._evict(idle_seconds=0)
        if len(self.rooms) >= self.limits.tables_in_memory:
            raise Refused("busy")

    def _evict(self, idle_seconds: float) -> None:
        # A table fetched a moment ago is about to get its hello.
        just_now = time.monotonic() - SWEEP_SECONDS
        unused_since = min(just_now, time.monotonic() - idle_seconds)
        for table_id, room in list(self.rooms.items()):
            # A finished game is evicted at once, since few players come back to one.
            deadline = just_now if room.table.is_over else unused_since
            if room.last_used < deadline and room.is_idle:
                del self.rooms[table_id]

    async def _compare_with_storage(self) -> None:
        missed, self._missed_notices = self._missed_notices, False
        rooms = {at: room for at, room in self.rooms.items() if missed or room.stored.is_in_doubt}
        for room in rooms.values():
            room.stored.is_in_doubt = True
        versions = await query(self.services.store.versions, rooms) if rooms else {}
        for table_id, room in rooms.items():
            if table_id not in versions:
                room.expire()
            elif versions[table_id] > room.table.version:
                self.services.background.start(room.stored.catch_up())
            else:
                room.stored.is_in_doubt = False

    def _hear(self, process: str, notice: Notice) -> None:
        if process not in self._peers_heard:
            self._ask_who_is_here()
        self._peers_heard[process] = time.monotonic()
        match notice:
            case Changed() if notice.players:
                self.services.background.start(self._reload(notice))
            case Changed():
                for room in filter(None, map(self.rooms.get, notice.tables)):
                    self.services.background.start(room.stored.catch_up())
            case Deleted():
                self._drop(notice.table)
            case PartyChanged():
                self.services.parties.refresh_soon([notice.party])
            case Here() if notice.table in self.rooms:
                room = self.rooms[notice.table]
                room.note_elsewhere(process, notice.keys)
                if notice.wants_answer and room.audience.connections:
                    room.announce()
            case Holding() if notice.table in self.rooms:
                self.rooms[notice.table].aiming.show(notice.held)

    def _resume(self) -> None:
        self._missed_notices = True
        self.services.background.start(self.services.players.refresh())
        self.services.parties.refresh_soon(self.services.parties.rooms)
        self._ask_who_is_here()

    def _ask_who_is_here(self) -> None:
        for room in self.rooms.values():
            if room.audience.connections:
                room.announce(wants_answer=True)

    async def _keep_sweeping(self) -> None:
        for sweeps in count():
            await asyncio.sleep(SWEEP_SECONDS)
            await self.sweep()
            if sweeps % 30 == 0:
                self.clients.forget_idle()
