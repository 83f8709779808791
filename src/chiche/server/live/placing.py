"""Placing a piece: store the placement, stream the motion as it is computed, store the verdict.

Nothing is shown before the placement is stored, and the verdict depends only on what is stored. So
after a crash, or in another process, the same fall can be computed again.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field

from chiche.core.errors import ChicheError
from chiche.physics.types import Build, MotionChunk
from chiche.server import protocol
from chiche.server.live.audience import Audience
from chiche.server.live.connection import Connection
from chiche.server.live.services import Services
from chiche.server.live.stored_table import StoredTable, Write
from chiche.server.refusals import Refused, StorageError
from chiche.server.tables import commands, facts
from chiche.server.tables.facts import Fact
from chiche.server.tables.table import Table
from chiche.server.workers import jobs

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
# After this many failures of the physics a placement is withdrawn, so that the game can go on.
MAX_FAILURES = 5

Decide = Callable[[Table], list[Fact]]


@dataclass(slots=True)
class _Progress:
    """How far this process has got with the piece that was let go at `step`."""

    step: int
    messages: list[bytes] = field(default_factory=list)
    frames_sent: int = 0
    failures: int = 0
    build: Build | None = None


class Placing:
    """The placements of one table, which has at most one in the workers at a time."""

    def __init__(self, stored: StoredTable, audience: Audience, services: Services) -> None:
        self._stored = stored
        self._audience = audience
        self._services = services
        self._lock = asyncio.Lock()
        self._progress: _Progress | None = None
        self._is_watching = False

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    async def let_go(self, release: facts.Released, allow: Decide) -> None:
        """Release a piece, and return once its verdict is stored.

        `allow` raises Refused, or returns the facts to store before the placement.
        """
        allow(self._stored.table)
        async with self._lock:
            await self._finish()
            table = self._stored.table
            allow(table)

            def begin(now: Table) -> list[Fact]:
                if now.released or now.steps != table.steps:
                    raise Refused("stale")
                return allow(now)

            try:
                await self._simulate(release, begin)
            except StorageError:
                raise
            except Exception:
                if self._stored.table.released != release:
                    raise
            await self._finish()

    async def change_after_verdict(self, decide: Decide, also: Write | None = None) -> None:
        is_done = False

        def decide_at_rest(table: Table) -> list[Fact]:
            nonlocal is_done
            is_done = not table.released
            return decide(table) if is_done else []

        while not is_done:
            if self._stored.table.released:
                async with self._lock:
                    await self._finish()
            await self._stored.change(decide_at_rest, also=also)

    def review(self) -> None:
        """Make sure that a released piece gets its verdict, whichever process released it."""
        if not self._stored.table.released:
            self._progress = None
        elif not self._is_watching:
            self._is_watching = True
            self._services.background.start(self._watch())

    def show_to(self, connection: Connection) -> None:
        """Send a new connection the motion that has been computed so far."""
        for message in self._progress.messages if self._progress else ():
            connection.socket.send_now(message)

    async def _watch(self) -> None:
        try:
            while self._stored.table.released and self._audience.keeps_going(self._stored.table):
                try:
                    async with self._lock:
                        await self._finish()
                except ChicheError:
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._is_watching = False

    async def _finish(self) -> None:
        """Compute and store the verdict on the released piece, if there is one."""
        while release := self._stored.table.released:
            progress = self._progress = self._progress or _Progress(self._stored.table.steps)
            if progress.build or progress.failures >= MAX_FAILURES:
                await self._store_verdict(release.seat, progress)
                continue
            try:
                await self._simulate(release)
            except Exception as error:
                progress.failures += 1
                is_fault = not isinstance(error, ChicheError)
                log.warning(
                    "placement failed", extra={"table": self._stored.table.id}, exc_info=is_fault
                )
                await asyncio.sleep(RETRY_SECONDS)

    async def _store_verdict(self, seat: int, progress: _Progress) -> None:
        def conclude(table: Table) -> list[Fact]:
            # Another process may have got there first.
            if table.steps != progress.step:
                return []
            build = progress.build
            return [commands.verdict(table, seat, build) if build else facts.Withdrawn(seat)]

        def report_failure() -> None:
            refused = Refused("no_verdict")
            for each in () if progress.build else self._audience.connections:
                each.send(protocol.Error(refused.code, refused.phrase(each.language)))

        await self._stored.change(conclude, report_failure)

    async def _simulate(self, release: facts.Released, begin: Decide | None = None) -> None:
        """Run the physics and stream its motion. Pass `begin` if nothing is stored yet."""
        table = self._stored.table
        physics, owner = self._services.workers.physics, self._audience.job_owner
        job = (*table.in_hand(), release.placement, table.tremor_seed)
        build = None
        async with physics.stream(owner, jobs.let_go, *job) as results:
            async for result in results:
                if isinstance(result, Build):
                    build = result
                    continue
                if begin:
                    await self._store(begin, release)
                    begin = None
                if progress := self._progress_at(table.steps):
                    self._show(table, release, result, progress)
        assert build
        if begin:
            # Nothing has moved or been shown, so the verdict is all there is to store.
            await self._store(begin, commands.verdict(table, release.seat, build))
        elif progress := self._progress_at(table.steps):
            progress.build = build

    async def _store(self, begin: Decide, fact: Fact) -> None:
        await self._stored.change(lambda table: [*begin(table), fact])

    def _progress_at(self, step: int) -> _Progress | None:
        """Return the progress on the piece released at `step`, or None after its verdict."""
        if self._stored.table.steps != step:
            return None
        self._progress = self._progress or _Progress(step)
        return self._progress

    def _show(
        self, table: Table, release: facts.Released, chunk: MotionChunk, progress: _Progress
    ) -> None:
        # After a failure the motion is computed again from its start.
        if chunk.start < progress.frames_sent:
            return
        number, (_, piece, tower) = len(table.started_game().history), table.in_hand()
        message = protocol.encode(
            protocol.Moving(number, piece, tower, release.placement, chunk.start, chunk.motion)
        )
        progress.messages.append(message)
        progress.frames_sent = chunk.start + len(chunk.motion.frames)
        for connection in self._audience.connections:
            connection.socket.send_now(message)
