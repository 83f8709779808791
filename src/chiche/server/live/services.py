"""What all the tables of one process share."""

from chiche.server.live.background import BackgroundTasks
from chiche.server.live.notices import TurnNotices
from chiche.server.live.peers import Peers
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
        self.workers = Workers(settings.workers, settings.limits)
        self.background = BackgroundTasks()
        self.notices = TurnNotices(settings, self.database, self.background)

    async def close(self) -> None:
        await self.background.close()
        await self.notices.close()
        await self.journal.close()
        await self.peers.close()
        await self.workers.close()
        self.store.engine.dispose()
