"""Which player is behind a socket, and which seats they own."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection as Database

from chiche.server.live.connection import TRY_AGAIN, Connection
from chiche.server.live.services import Services
from chiche.server.refusals import Refused, StorageError
from chiche.server.storage import devices, history, seats
from chiche.server.storage.devices import Caller


class _Found(NamedTuple):
    caller: Caller | None = None
    keys: frozenset[str] = frozenset()
    lines_read: int | None = None


class Identity:
    """Keeps `caller` and their `keys` at a table up to date, and then calls `on_change`.

    A socket stays with the cookie or the link that it was identified by. Once that has ended, it
    has no caller and `is_signed_out`.
    """

    def __init__(
        self,
        services: Services,
        connection: Connection,
        on_change: Callable[[], None],
        table_id: str | None = None,
    ) -> None:
        self.caller: Caller | None = None
        self.keys: frozenset[str] = frozenset()
        self.lines_read: int | None = None
        self.is_signed_out = False
        self._services = services
        self._connection = connection
        self._on_change: Callable[[], None] | None = on_change
        self._table_id = table_id
        self._lock = asyncio.Lock()

    async def identify(self, link: str | None = None) -> None:
        """Look up the player by a private link, or else by the socket's cookies."""
        cookies = self._connection.cookies

        def find(database: Database) -> Caller | None:
            if link:
                return devices.look_up_again(database, Caller("", link))
            return devices.by_cookies(database, cookies)

        if not (link or cookies):
            self._take(_Found())
            return
        changes = self._services.players.changes
        try:
            await self._read(find)
        except Refused:
            self._take(_Found())
            self.is_signed_out = True
        # A change during the read may have come too early to reach this socket.
        if self._services.players.changes != changes:
            await self._read(self._find_again)

    async def refresh(self) -> None:
        try:
            await self._read(self._find_again)
        except StorageError:
            # The socket may have been signed out, so it must show who it is again.
            self._take(_Found())
            self._connection.socket.close_now(TRY_AGAIN)
            return
        if self._on_change:
            self._on_change()

    def close(self) -> None:
        self._on_change = None
        self._services.players.follow(self, None)

    def _find_again(self, database: Database) -> Caller | None:
        return self.caller and devices.look_up_again(database, self.caller)

    async def _read(self, find: Callable[[Database], Caller | None]) -> None:
        def read(database: Database) -> _Found:
            caller = find(database)
            if not (caller and self._table_id):
                return _Found(caller)
            place = (database, caller.player, self._table_id)
            return _Found(caller, seats.keys_of(*place), history.lines_read(*place))

        async with self._lock:
            self._take(await self._services.database.read(read))

    def _take(self, found: _Found) -> None:
        had_device = self.is_signed_out or bool(self.caller and self.caller.device)
        self.is_signed_out = had_device and not found.caller
        self.caller, self.keys, self.lines_read = found
        if self._on_change:
            self._services.players.follow(self, found.caller.player if found.caller else None)
