"""Looks after the tables with a clock of days, whether or not anyone is connected to them.

Every process does so. A deadline still acts once, as only one of two rival changes is stored.
"""

import asyncio
import logging
from contextlib import suppress

from chiche.server import wall_clock
from chiche.server.live.registry import Registry
from chiche.server.refusals import Refused, StorageError
from chiche.server.storage.journal import query
from chiche.server.tables import deadlines

log = logging.getLogger(__name__)

LOOK_SECONDS = 10.0
# So long without a look means that the database was down, or that the computer slept.
OUTAGE_SECONDS = 120.0


class Timekeeper:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._up_since = self._looked_at = wall_clock.now()
        # Tables that this process cannot play, which must not keep the others waiting.
        self._failed: set[str] = set()

    async def keep_watch(self) -> None:
        while True:
            with suppress(StorageError):
                await self.look()
            await asyncio.sleep(LOOK_SECONDS)

    async def look(self) -> None:
        services, now = self._registry.services, wall_clock.now()
        due = await query(services.store.due, now, list(self._failed))
        if now - self._looked_at > OUTAGE_SECONDS:
            self._up_since = now
        for table_id in due:
            try:
                await self._attend(table_id, now)
            except StorageError:
                raise
            except Exception as error:
                if not (isinstance(error, Refused) and error.code == "busy"):
                    cause = type(error).__name__
                    log.warning("deadline failed", extra={"table": table_id, "cause": cause})
                    self._failed.add(table_id)
        # Only now, as a database that can be read but not written is down too.
        self._looked_at = now

    async def _attend(self, table_id: str, now: float) -> None:
        room = await self._registry.room(table_id)
        await room.stored.change(lambda table: deadlines.time_out(table, now, self._up_since))
        room.play_on()
