"""The parties of this process: changing them, and keeping their sockets up to date.

A party is never kept in memory. Each change loads it under its row lock, and every process that
has sockets on it then reads it again. Who is present is stored too, so all processes agree on it.
"""

import asyncio
import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection as Database

from chiche.server.live.background import BackgroundTasks
from chiche.server.live.connection import Connection
from chiche.server.live.party_room import PartyRoom
from chiche.server.live.peers import PartyChanged, Peers
from chiche.server.parties import commands
from chiche.server.parties.party import PARTY_ID, Party
from chiche.server.refusals import Refused, StorageError
from chiche.server.settings import Limits
from chiche.server.storage import devices, parties
from chiche.server.storage.devices import Caller
from chiche.server.storage.journal import Queries

T = TypeVar("T")

# A connected player is noted this many times in the period after which they would count as away.
VISITS_IN_AN_ABSENCE = 3
SHORTEST_ABSENCE_SECONDS = 1.0


class Parties:
    def __init__(
        self, limits: Limits, database: Queries, peers: Peers, background: BackgroundTasks
    ) -> None:
        self.absence_seconds = max(limits.absence_seconds, SHORTEST_ABSENCE_SECONDS)
        self.rooms: dict[str, PartyRoom] = {}
        self._database = database
        self._peers = peers
        self._background = background

    async def read(self, party_id: str) -> Party:
        _need_valid(party_id)
        return await self._database.read(parties.load, party_id, self.absence_seconds)

    async def change(
        self, party_id: str, caller: Caller | None, edit: Callable[[Database, Party], T]
    ) -> T:
        """Run `edit` on a locked party, store the outcome, and send it to every socket."""
        _need_valid(party_id)
        result = await self._database.write(self.edit, party_id, caller, edit)
        await self.note_changed(party_id)
        return result

    def edit(
        self,
        database: Database,
        party_id: str,
        caller: Caller | None,
        edit: Callable[[Database, Party], T],
    ) -> T:
        """Do the part of `change` that belongs in a transaction."""
        if caller:
            devices.lock(database, caller)
        with parties.editing(database, party_id, self.absence_seconds) as party:
            commands.note_visit(party, [caller.player] if caller else [])
            return edit(database, party)

    async def note_changed(self, party_id: str) -> None:
        """Send a party to its sockets in every process."""
        self._peers.tell(PartyChanged(party_id))
        await self._refresh(party_id)

    def refresh_soon(self, party_ids: Iterable[str]) -> None:
        for party_id in self.rooms.keys() & party_ids:
            self._background.start(self._refresh(party_id))

    async def greet(self, party_id: str, connection: Connection, player: str | None) -> None:
        """Add a connection to a party's room, or change its player, and send it the party."""
        _need_valid(party_id)
        party = await self._database.write(self._visit, party_id, [player] if player else [])
        if party_id not in self.rooms:
            self.rooms[party_id] = PartyRoom()
            self._background.start(self._keep_visiting(party_id))
        self.rooms[party_id].admit(party, connection, player)
        await self.note_changed(party_id)

    async def _keep_visiting(self, party_id: str) -> None:
        """Note who is connected, for as long as anyone is. This also mends any missed change."""
        room, pause = self.rooms[party_id], min(self.absence_seconds / VISITS_IN_AN_ABSENCE, 10)
        while True:
            await asyncio.sleep(pause)
            if not room.players:
                del self.rooms[party_id]
                return
            players = set(filter(None, room.players.values()))
            with suppress(Refused, StorageError):
                await self._database.write(self._visit, party_id, players)
            await self._refresh(party_id)

    def _visit(self, database: Database, party_id: str, players: Collection[str]) -> Party:
        with parties.editing(database, party_id, self.absence_seconds) as party:
            commands.note_visit(party, players)
        return party

    async def _refresh(self, party_id: str) -> None:
        """Read a party and show it. One read serves all the changes made while it waited."""
        if not (room := self.rooms.get(party_id)):
            return
        room.is_stale = True
        async with room.reading:
            if room.is_stale:
                room.is_stale = False
                try:
                    room.show(await self.read(party_id))
                except Refused:
                    room.expire()
                except StorageError:
                    room.is_stale = True


def _need_valid(party_id: str) -> None:
    if not re.fullmatch(PARTY_ID, party_id):
        raise Refused("no_party")
