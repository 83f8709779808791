"""Telling a player who is not looking that it is their turn."""

from chiche.server.live.background import BackgroundTasks
from chiche.server.settings import Settings
from chiche.server.storage.journal import Queries
from chiche.server.tables.table import Table


class TurnNotices:
    def __init__(self, settings: Settings, database: Queries, background: BackgroundTasks) -> None:
        pass

    def note_change(self, before: Table, table: Table, present: frozenset[str]) -> None:
        """Called once for each change, by the process that stored it."""

    async def close(self) -> None:
        pass
