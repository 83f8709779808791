"""The socket on which a page learns that its player has changed, or has been signed out."""

import msgspec
from starlette.types import Receive

from chiche.server import protocol
from chiche.server.live.connection import SIGNED_OUT, TRY_AGAIN, Connection
from chiche.server.live.identity import Identity
from chiche.server.live.services import Services
from chiche.server.live.socket_session import SocketSession
from chiche.server.protocol.profiles import ProfileChanged, ProfileHello, ProfileRequest
from chiche.server.refusals import StorageError
from chiche.server.storage import history

_decoder = msgspec.json.Decoder(ProfileRequest)


class ProfileSession(SocketSession[ProfileRequest]):
    def __init__(self, services: Services, connection: Connection) -> None:
        super().__init__(connection, services.settings.limits, _decoder, {})
        self._services = services
        self._identity = Identity(services, connection, self._report)
        self._follows_tables = False
        self._progress = 0

    @property
    def is_greeted(self) -> bool:
        return self._identity.caller is not None

    async def run(self, receive: Receive) -> None:
        try:
            await super().run(receive)
        finally:
            self._identity.close()
            self._services.players.lists.pop(self, None)

    def note_progress(self, progress: int) -> None:
        if progress != self._progress:
            self._progress = progress
            self._send_changed()

    async def _handle(self, request: ProfileRequest) -> None:
        assert isinstance(request, ProfileHello)
        self._client.count_request()
        try:
            await self._hello(request)
        except StorageError:
            self.connection.socket.close_now(TRY_AGAIN)

    async def _hello(self, hello: ProfileHello) -> None:
        if not self.is_greeted:
            await self._identity.identify()
        self._follows_tables = hello.tables
        if hello.tables and (caller := self._identity.caller):
            progress = await self._services.database.read(history.progress_of, [caller.player])
            self._progress = progress.get(caller.player, 0)
        self._report()

    def _report(self) -> None:
        lists, caller = self._services.players.lists, self._identity.caller
        if caller and self._follows_tables:
            lists[self] = caller.player
        else:
            lists.pop(self, None)
        if caller:
            self._send_changed()
        else:
            self.connection.socket.close_now(SIGNED_OUT)

    def _send_changed(self) -> None:
        self.connection.socket.send_now(protocol.encode(ProfileChanged()))
