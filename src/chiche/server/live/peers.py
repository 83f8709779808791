"""Messages between the server processes on one PostgreSQL, sent by LISTEN and NOTIFY.

Safety rests on the row locks alone, so a lost message does no harm. After a break in listening,
every table in memory is compared with the database.
"""

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Struct

from chiche.physics.types import Landing, Placement, Refusal
from chiche.server.refusals import StorageError
from chiche.server.storage.journal import query
from chiche.server.storage.store import CHANNEL, Store

log = logging.getLogger(__name__)

RECONNECT_SECONDS = 0.5


class Changed(Struct, tag=True, omit_defaults=True):
    """These tables and players have changed. The players' sockets are refreshed first."""

    tables: list[str]
    players: list[str] = []


class Here(Struct, tag=True):
    """The `keys` connected to a table through the sender. None means not even a spectator."""

    table: str
    keys: frozenset[str] | None
    wants_answer: bool


class Held(Struct):
    """Where the builder held the piece at that step of the game."""

    step: int
    placement: Placement
    landing: Landing | None
    refusal: Refusal | None


class Holding(Struct, tag=True):
    table: str
    held: Held


class Deleted(Struct, tag=True):
    table: str


class PartyChanged(Struct, tag=True):
    party: str


class Alive(Struct, tag=True):
    pass


Notice = Changed | Here | Holding | Deleted | PartyChanged | Alive


class Peers:
    """The link to the other server processes. On SQLite there are none, and nothing is sent."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._name = secrets.token_hex(6)
        self._outbox: list[str] = []
        self._sender: asyncio.Task[None] | None = None
        self._listener: threading.Thread | None = None
        self._closing = threading.Event()

    def listen(self, hear: Callable[[str, Notice], None], resume: Callable[[], None]) -> None:
        """Pass each message to `hear`, and call `resume` whenever listening starts again."""
        if self._store.is_shared:
            arguments = (asyncio.get_running_loop(), hear, resume)
            self._listener = threading.Thread(target=self._listen, args=arguments, daemon=True)
            self._listener.start()

    def changed(self, table_ids: list[str]) -> str | None:
        return self._payload(Changed(table_ids)) if self._store.is_shared else None

    def tell(self, notice: Notice) -> None:
        if self._store.is_shared and not self._closing.is_set():
            self._outbox.append(self._payload(notice))
            self._sender = self._sender or asyncio.create_task(self._send())

    async def close(self) -> None:
        self._closing.set()
        if self._sender:
            await self._sender
        if self._listener:
            await asyncio.to_thread(self._listener.join, 1)

    def _payload(self, notice: Notice) -> str:
        return msgspec.json.encode((self._name, notice)).decode()

    async def _send(self) -> None:
        while self._outbox:
            payloads, self._outbox = self._outbox, []
            with suppress(StorageError):
                await query(self._store.notify, payloads)
        self._sender = None

    def _listen(
        self,
        loop: asyncio.AbstractEventLoop,
        hear: Callable[[str, Notice], None],
        resume: Callable[[], None],
    ) -> None:
        import psycopg

        engine = self._store.engine
        _, parameters = engine.dialect.create_connect_args(engine.url)
        decoder = msgspec.json.Decoder(tuple[str, Notice])
        while not self._closing.is_set():
            try:
                with psycopg.connect(**parameters, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    loop.call_soon_threadsafe(resume)
                    while not self._closing.is_set():
                        for notification in connection.notifies(timeout=0.25):
                            # During an upgrade, a newer process may send messages that this one
                            # cannot read.
                            with suppress(msgspec.DecodeError):
                                sender, notice = decoder.decode(notification.payload)
                                if sender != self._name:
                                    loop.call_soon_threadsafe(hear, sender, notice)
            except psycopg.Error as error:
                log.debug("not listening", extra={"cause": str(error)})
                self._closing.wait(RECONNECT_SECONDS)
