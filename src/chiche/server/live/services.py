"""The database, workers and other services that all the tables of one process share."""

from chiche.server.live.background import BackgroundTasks
from chiche.server.live.notices import TurnNotices
from chiche.server.live.parties import Parties
from chiche.server.live.peers import Changed, Peers
from chiche.server.live.players import Players
from chiche.server.settings import Settings
from chiche.server.storage.journal import Journal, Queries
from chiche.server.storage.store import Store
from chiche.server.workers.pool import Workers


class Services:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.store = store
        self.peers = Peers(store)
        self.journal = Journal(store, self.peers.changed)
        self.database = Queries(store, self.journal)
        self.players = Players(self.database)
        self.workers = Workers(settings.workers, settings.limits)
        self.background = BackgroundTasks()
        self.notices = TurnNotices(settings, self.database, self.background)
        self.parties = Parties(settings.limits, self.database, self.peers, self.background)

    async def note_players(self, players: list[str]) -> None:
        """Tell the sockets of these players, in every process, that something of theirs changed."""
        self.peers.tell(Changed([], players))
        await self.players.refresh(players)

    async def close(self) -> None:
        await self.background.close()
        await self.notices.close()
        await self.journal.close()
        await self.peers.close()
        await self.workers.close()
        self.store.engine.dispose()
