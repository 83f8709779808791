"""The socket on which a phone or a big screen follows a party."""

import msgspec
from starlette.types import Receive

from chiche.core.errors import ChicheError
from chiche.server import protocol
from chiche.server.limits import Bucket
from chiche.server.live.connection import NO_TABLE, TRY_AGAIN, Connection
from chiche.server.live.identity import Identity
from chiche.server.live.services import Services
from chiche.server.live.session import LINES_AT_ONCE, LINES_PER_SECOND
from chiche.server.live.socket_session import SocketSession
from chiche.server.parties import commands
from chiche.server.protocol.parties import PartyHello, PartyRequest
from chiche.server.refusals import Refused

_decoder = msgspec.json.Decoder(PartyRequest)


class PartySession(SocketSession[PartyRequest]):
    def __init__(self, services: Services, party_id: str, connection: Connection) -> None:
        super().__init__(connection, services.settings.limits, _decoder, {})
        self._parties = services.parties
        self._party_id = party_id
        self._identity = Identity(services, connection, self._follow_player)
        self._lines = Bucket(LINES_PER_SECOND, LINES_AT_ONCE)

    @property
    def is_greeted(self) -> bool:
        room = self._parties.rooms.get(self._party_id)
        return room is not None and self.connection in room.players

    async def run(self, receive: Receive) -> None:
        try:
            await super().run(receive)
        finally:
            self._identity.close()
            if room := self._parties.rooms.get(self._party_id):
                room.disconnect(self.connection)

    @property
    def _player(self) -> str | None:
        return self._identity.caller.player if self._identity.caller else None

    async def _handle(self, request: PartyRequest) -> None:
        match request:
            case PartyHello():
                await self._hello(request)
            case _ if not self.is_greeted:
                raise Refused("hello_first")
            case protocol.Say():
                await self._say(request)

    async def _hello(self, hello: PartyHello) -> None:
        self.connection.language = hello.language
        if hello.screen:
            self.connection.cookies = ()
        try:
            self._client.count_request()
            await self._identity.identify(None if hello.screen else hello.profile)
            await self._parties.greet(self._party_id, self.connection, self._player)
            self._follow_player()
        except ChicheError as error:
            self._refuse(error)
            is_final = isinstance(error, Refused) and error.code == "no_party"
            self.connection.socket.close_now(NO_TABLE if is_final else TRY_AGAIN)

    async def _say(self, line: protocol.Say) -> None:
        if not self._lines.take():
            raise Refused("too_fast")
        if not (caller := self._identity.caller):
            raise Refused("not_member")
        await self._parties.change(
            self._party_id, caller, lambda _, party: commands.say(party, caller.player, line)
        )

    def _follow_player(self) -> None:
        """Show the party again if this socket has been signed out, or joined to another player."""
        room = self._parties.rooms.get(self._party_id)
        if room and room.players.get(self.connection, self._player) != self._player:
            room.players[self.connection] = self._player
            self._parties.refresh_soon([self._party_id])
