"""Runs the studies behind “Is it fair?” and “Make it fair”.

All who ask the same question about the same variant share one study.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable

import msgspec

from chiche.core.words import Language
from chiche.games.variants import Variant
from chiche.server.limits import Client
from chiche.server.protocol import LabReport
from chiche.server.refusals import Refused
from chiche.server.settings import Limits
from chiche.server.workers.pool import Pool
from chiche.server.workers.steps import Budget, Progress

# Takes a study one step further.
Advance = Callable[[Variant, Language, Budget, Progress], tuple[LabReport, Progress]]


class Studies:
    def __init__(self, pool: Pool, limits: Limits) -> None:
        self._pool = pool
        self._limits = limits
        self._running: dict[bytes, _Study] = {}

    async def reports(
        self, client: Client, advance: Advance, variant: Variant, language: Language
    ) -> AsyncGenerator[LabReport]:
        """Yield the reports on a variant. Its study stops when its last reader closes this."""
        key = msgspec.json.encode([advance.__module__, variant, language])
        with client.studies.one():
            if key not in self._running:
                self._running[key] = self._start(client, advance, variant, language)
            study = self._running[key]
            study.readers += 1
            try:
                yield (report := study.latest)
                while not report.is_final:
                    yield (report := await study.report_after(report))
            finally:
                study.readers -= 1
                if not study.readers:
                    del self._running[key]
                    study.task.cancel()

    def _start(
        self, client: Client, advance: Advance, variant: Variant, language: Language
    ) -> "_Study":
        limits = self._limits
        if len(self._running) >= limits.studies_in_all:
            raise Refused("lab_full", limit=f"{limits.studies_in_all:g}")
        client.count_study()
        budget = Budget(limits.study_games, limits.study_seconds, 2 * limits.study_seconds)
        return _Study(self._pool, client, advance, variant, language, budget)


class _Study:
    """One study in progress. Each step is a short job, so that many studies advance in turn."""

    def __init__(
        self,
        pool: Pool,
        owner: Client,
        advance: Advance,
        variant: Variant,
        language: Language,
        budget: Budget,
    ) -> None:
        self.readers = 0
        self.latest = LabReport(0, 0, False, [])
        self._changed = asyncio.Event()

        async def work() -> None:
            progress = Progress()
            try:
                while not self.latest.is_final:
                    self.latest, progress = await pool.run(
                        owner, advance, variant, language, budget, progress
                    )
                    self._changed.set()
                    self._changed.clear()
            finally:
                self._changed.set()

        self.task = asyncio.create_task(work())

    async def report_after(self, seen: LabReport) -> LabReport:
        """Return the latest report once it is newer than `seen`, or raise the study's error."""
        if self.latest is seen:
            await self._changed.wait()
        if self.latest is seen:
            await self.task
        return self.latest
