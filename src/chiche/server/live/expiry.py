"""Records the server's uptime, and deletes old tables and profiles if the host has set limits."""

import logging
import math
from contextlib import suppress

from chiche.server.live.registry import Registry
from chiche.server.refusals import StorageError
from chiche.server.storage import expiry, history
from chiche.server.wall_clock import DAY

log = logging.getLogger(__name__)

LONGEST_PAUSE_SECONDS = 600
# Transactions are kept small, because moves wait while one runs.
TABLES_AT_ONCE = 20


class Expiry:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._database = registry.services.database
        limits = self._limits = registry.limits
        self._shortest_days = min(limits.unfinished_days, limits.finished_days, limits.profile_days)
        self._next_run = -math.inf

    def run_if_due(self, up_since: float, now: float) -> None:
        """Start `run` in the background, unless it is running or has run recently."""
        if now >= self._next_run:
            self._next_run = math.inf
            self._registry.services.background.start(self.run(up_since, now))

    async def run(self, up_since: float, now: float) -> None:
        """Record that this process has been up from `up_since` to `now`, and apply the limits."""
        with suppress(StorageError):
            if up_since < now:
                await self._database.write(expiry.note_uptime, up_since, now)
            if self._shortest_days < math.inf:
                await self._delete_tables()
                before = await self._cutoff(self._limits.profile_days)
                await self._database.write(expiry.delete_profiles, before)
        self._next_run = now + min(LONGEST_PAUSE_SECONDS, self._shortest_days * DAY)

    async def _delete_tables(self) -> None:
        cutoffs = expiry.Cutoffs(
            await self._cutoff(self._limits.unfinished_days),
            await self._cutoff(self._limits.finished_days),
        )
        expired = await self._database.read(expiry.expired_tables, cutoffs)
        for start in range(0, len(expired), TABLES_AT_ONCE):
            batch = expired[start : start + TABLES_AT_ONCE]
            deleted = await self._database.write(expiry.delete_tables, batch, cutoffs)
            log.info("tables expired", extra={"count": len(deleted)})
            for table_id in deleted:
                self._registry.note_deleted(table_id)
        await self._database.write(history.score_lost_tries)

    async def _cutoff(self, days: float) -> float:
        return await self._database.read(expiry.cutoff, days)
