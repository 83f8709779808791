"""Applying the deadlines of tables with a clock of days, even if nobody is connected.

Every process does this. Each deadline still acts once, because only one of two competing changes is
stored.
"""

import asyncio
import logging
from contextlib import suppress

from chiche.server import wall_clock
from chiche.server.live.expiry import Expiry
from chiche.server.live.registry import Registry
from chiche.server.refusals import Refused, StorageError
from chiche.server.storage.journal import query
from chiche.server.tables import deadlines

log = logging.getLogger(__name__)

LOOK_SECONDS = 10.0
# A gap this long between checks means that the database was down, or that the computer slept.
OUTAGE_SECONDS = 120.0


class Timekeeper:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._up_since = self._looked_at = wall_clock.now()
        # The tables that this process cannot load. They are skipped, so that the others get their
        # turn.
        self._failed: set[str] = set()

    async def keep_watch(self) -> None:
        expiry = Expiry(self._registry)
        while True:
            with suppress(StorageError):
                await self.look()
                expiry.run_if_due(self._up_since, self._looked_at)
            await asyncio.sleep(LOOK_SECONDS)

    async def look(self) -> None:
        services, now = self._registry.services, wall_clock.now()
        due = await query(services.store.due, now, list(self._failed))
        if now - self._looked_at > OUTAGE_SECONDS:
            self._up_since = now
        for table_id in due:
            try:
                await self._apply_deadlines(table_id, now)
            except StorageError:
                raise
            except Exception as error:
                if not (isinstance(error, Refused) and error.code == "busy"):
                    cause = type(error).__name__
                    log.warning("deadline failed", extra={"table": table_id, "cause": cause})
                    self._failed.add(table_id)
        # This is set last, because a database that can be read but not written also counts as down.
        self._looked_at = now

    async def _apply_deadlines(self, table_id: str, now: float) -> None:
        room = await self._registry.room(table_id)
        await room.stored.change(lambda table: deadlines.time_out(table, now, self._up_since))
        room.play_on()
