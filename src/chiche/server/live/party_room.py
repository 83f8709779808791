"""The sockets of one party in this process, and what they have been sent."""

import asyncio

from chiche.server import protocol
from chiche.server.live.connection import NO_TABLE, Connection
from chiche.server.parties import views
from chiche.server.parties.party import Party
from chiche.server.protocol.parties import PartyState
from chiche.server.refusals import Refused

MAX_SPECTATORS = 200
SOCKETS_PER_PLAYER = 10


class PartyRoom:
    """`players` has the player behind each connection, or None for a stranger or a big screen."""

    def __init__(self) -> None:
        self.players: dict[Connection, str | None] = {}
        self.reading = asyncio.Lock()
        self.is_stale = False
        self._sent: dict[Connection, bytes] = {}
        self._chat: list[protocol.ChatLine] = []

    def admit(self, party: Party, connection: Connection, player: str | None) -> None:
        """Add a connection, which the next `show` sends everything. Raises Refused if too many.

        Each member's player has a limit of their own, so spectators cannot lock a member out.
        """
        inside = {party.owners[member.id] for member in party.members}
        others = [each for other, each in self.players.items() if other is not connection]
        if player in inside and others.count(player) >= SOCKETS_PER_PLAYER:
            raise Refused("party_crowded", limit=SOCKETS_PER_PLAYER)
        if player not in inside and sum(each not in inside for each in others) >= MAX_SPECTATORS:
            raise Refused("party_crowded", limit=MAX_SPECTATORS)
        self.players[connection] = player
        self._sent.pop(connection, None)

    def disconnect(self, connection: Connection) -> None:
        self.players.pop(connection, None)
        self._sent.pop(connection, None)

    def show(self, party: Party) -> None:
        """Send each connection whatever it has not been sent yet."""
        info, chat = views.party_info(party), views.chat_lines(party)
        whole_chat, chat_update = protocol.Chat(chat, reset=True), self._chat_update(chat)
        self._chat = chat
        for connection, player in self.players.items():
            state = protocol.encode(PartyState(info, views.own_members(party, player)))
            sent, self._sent[connection] = self._sent.get(connection), state
            if state != sent:
                connection.socket.send_now(state)
            if update := chat_update if sent else whole_chat:
                connection.send(update)

    def expire(self) -> None:
        """Tell every connection that the party has been deleted, and close them."""
        refused = Refused("no_party")
        for connection in list(self.players):
            connection.send(protocol.Error(refused.code, refused.phrase(connection.language)))
            connection.socket.close_now(NO_TABLE)
            self.disconnect(connection)

    def _chat_update(self, chat: list[protocol.ChatLine]) -> protocol.Chat | None:
        """Return the new lines, or the whole chat if earlier lines have changed."""
        if chat == self._chat:
            return None
        for kept in range(min(len(self._chat), len(chat) - 1), 0, -1):
            if chat[:kept] == self._chat[-kept:]:
                return protocol.Chat(chat[kept:], reset=False)
        return protocol.Chat(chat, reset=bool(self._chat))
