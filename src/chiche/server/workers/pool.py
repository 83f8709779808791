"""Pools of worker processes, for everything that would hold up the event loop.

Unlike the standard library's pool, one worker can be killed for overrunning, or can crash, without
harming the jobs of the others; and each exits by itself when the server is gone.
"""

import asyncio
import logging
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import ParamSpec, TypeVar, cast

from chiche.server import metrics
from chiche.server.refusals import Refused
from chiche.server.settings import Limits
from chiche.server.workers import process as worker_process

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

MAX_WAITING_JOBS = 256


class JobFailed(Exception):
    """A fault in a job. The text is the worker's traceback."""


class _Worker:
    """A process, started when first needed."""

    def __init__(self, niceness: float) -> None:
        self._niceness = niceness
        self._process: asyncio.subprocess.Process | None = None

    async def call(self, job: bytes) -> bytes:
        if self._process is None:
            pipe = asyncio.subprocess.PIPE
            # -P keeps the current folder out of its imports.
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", worker_process.__name__, str(round(self._niceness))),
                stdin=pipe,
                stdout=pipe,
                env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
            )
        assert self._process.stdin
        assert self._process.stdout
        if self._process.stdin.is_closing():
            raise BrokenPipeError
        self._process.stdin.write(worker_process.framed(job))
        size = int.from_bytes(await self._process.stdout.readexactly(worker_process.SIZE_BYTES))
        return await self._process.stdout.readexactly(size)

    async def kill(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


class Pool:
    """Shares `size` workers fairly among the owners of jobs.

    One more worker is kept for an owner who has none, so nobody waits behind another's flood.
    """

    def __init__(self, name: str, size: int, limits: Limits) -> None:
        self._name = name
        self._job_seconds = limits.job_seconds
        self._workers = [_Worker(limits.worker_niceness) for _ in range(size + 1)]
        # Last in, first out: a quiet server keeps using one warm process and starts no other.
        self._idle = list(self._workers)
        self._waiting: dict[Hashable, deque[asyncio.Future[_Worker]]] = {}
        self._running: list[Hashable] = []

    async def run(
        self, owner: Hashable, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Raises what the job raised if that is the user's to mend, and otherwise `JobFailed`."""
        if len(self._waiting.get(owner, ())) >= MAX_WAITING_JOBS:
            raise Refused("busy")
        job = pickle.dumps((function, args, kwargs))
        with metrics.job_seconds.labels(self._name).time():
            turn = asyncio.get_running_loop().create_future()
            self._waiting.setdefault(owner, deque()).append(turn)
            self._hand_out()
            try:
                answer = await self._call(await turn, job)
            finally:
                if not turn.cancelled():
                    self._running.remove(owner)
                    self._idle.append(turn.result())
                    self._hand_out()
        outcome, value = pickle.loads(answer)
        if outcome == "done":
            return cast(T, value)
        try:
            raise value if outcome == "refused" else JobFailed(value)
        finally:
            # Or else the error and this frame would keep each other alive, upload included.
            del value

    async def close(self) -> None:
        for each in self._workers:
            await each.kill()

    def _hand_out(self) -> None:
        while self._idle and self._waiting:
            owner = min(self._waiting, key=self._running.count)
            if len(self._idle) == 1 and owner in self._running:
                return
            turns = self._waiting.pop(owner)
            turn = turns.popleft()
            if turns:
                self._waiting[owner] = turns
            if not turn.cancelled():
                self._running.append(owner)
                turn.set_result(self._idle.pop())

    async def _call(self, chosen: _Worker, job: bytes) -> bytes:
        # Twice, because the worker may have died while it was idle.
        for _ in range(2):
            try:
                async with asyncio.timeout(self._job_seconds):
                    return await chosen.call(job)
            except TimeoutError:
                await self._discard(chosen, "overran")
                raise Refused("too_slow", seconds=f"{self._job_seconds:g}") from None
            except (EOFError, OSError):
                await self._discard(chosen, "died")
            except asyncio.CancelledError:
                # Its answer would be taken for that of the next job.
                await chosen.kill()
                raise
        raise Refused("busy")

    async def _discard(self, lost: _Worker, cause: str) -> None:
        await lost.kill()
        metrics.workers_lost.labels(self._name).inc()
        log.warning("worker lost", extra={"pool": self._name, "cause": cause})


class Workers:
    """Three pools, so that a hand never waits for a bot, nor a bot for someone's upload."""

    def __init__(self, size: int, limits: Limits) -> None:
        self.physics = Pool("physics", size, limits)
        self.bots = Pool("bots", size, limits)
        self.files = Pool("files", 1, limits)

    async def close(self) -> None:
        for pool in (self.physics, self.bots, self.files):
            await pool.close()
