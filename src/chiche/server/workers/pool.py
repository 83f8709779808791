"""Pools of worker processes, for everything that would block the event loop.

The standard library's pool is not used because here one worker can crash, or be killed for taking
too long, without harming the other jobs. Each worker also exits by itself when the server is gone.
"""

import asyncio
import pickle
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Hashable
from contextlib import aclosing, asynccontextmanager, nullcontext, suppress
from dataclasses import replace
from typing import Any, ParamSpec, TypeVar, cast

from chiche.server import metrics
from chiche.server.limits import Client, WaitingLine
from chiche.server.refusals import Refused
from chiche.server.settings import Limits
from chiche.server.workers.cache import Cache
from chiche.server.workers.supervisor import Supervisor

P = ParamSpec("P")
T = TypeVar("T")

MAX_WAITING_JOBS = 256
MAX_UPLOADS, MAX_WAITING_UPLOADS = 32, 256
# Added to the other workers' niceness, to give the lab a lower priority. The system caps it at 19.
LAB_NICENESS = 4
LAB_TIME_FACTOR = 3


class Pool:
    """Shares `size` workers fairly among the owners of jobs, within the `limits` on a worker.

    One extra worker is reserved for an owner with no running job, so a flood delays nobody else.
    To stop a job, cancel the task that awaits it.
    """

    def __init__(self, name: str, size: int, limits: Limits) -> None:
        self._name = name
        self._workers = [Supervisor(name, limits) for _ in range(size + 1)]
        # This is a stack, so a quiet server reuses one warm process and starts no other.
        self._idle = list(self._workers)
        self._waiting: dict[Hashable, deque[asyncio.Future[Supervisor]]] = {}
        self._running: list[Hashable] = []
        self._is_warm = False

    async def run(
        self, owner: Hashable, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call a function in a worker, and return its result.

        An error caused by the user's input is raised as it is, and any other as `JobFailed`.
        """
        job = pickle.dumps((function, args, kwargs))
        async with self._worker_for(owner) as worker:
            [result] = [answer async for answer in worker.perform(job)]
        return cast(T, result)

    @asynccontextmanager
    async def stream(
        self,
        owner: Hashable,
        function: Callable[P, Generator[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> AsyncIterator[AsyncIterator[T]]:
        """Run a generator in a worker, and give its items. Leaving the block early stops it."""
        job = pickle.dumps((function, args, kwargs))
        async with self._worker_for(owner) as worker, aclosing(worker.perform(job)) as answers:
            yield answers

    async def warm_up(self, function: Callable[[], object]) -> None:
        """Start a worker ahead of need, unless one has been asked for already."""
        if not self._is_warm:
            with suppress(Refused):
                await self.run(None, function)

    async def close(self) -> None:
        for worker in self._workers:
            await worker.kill()

    @asynccontextmanager
    async def _worker_for(self, owner: Hashable) -> AsyncIterator[Supervisor]:
        if len(self._waiting.get(owner, ())) >= MAX_WAITING_JOBS:
            raise Refused("busy")
        self._is_warm = True
        with metrics.job_seconds.labels(self._name).time():
            turn = asyncio.get_running_loop().create_future()
            self._waiting.setdefault(owner, deque()).append(turn)
            self._assign_workers()
            try:
                yield await turn
            finally:
                if not turn.cancelled():
                    self._running.remove(owner)
                    self._idle.append(turn.result())
                    self._assign_workers()

    def _assign_workers(self) -> None:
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


class Workers:
    """A pool for each kind of work, so that quick work never waits behind a slower kind."""

    def __init__(self, size: int, limits: Limits) -> None:
        self.previews = Pool("previews", size, limits)
        self.physics = Pool("physics", size, limits)
        self.bots = Pool("bots", size, limits)
        self.files = Pool("files", 1, limits)
        # The daily bot's whole game is a single job of the lab, so the lab's jobs get more time.
        background = replace(
            limits,
            job_seconds=LAB_TIME_FACTOR * limits.job_seconds,
            worker_niceness=limits.worker_niceness + LAB_NICENESS,
        )
        self.lab = Pool("lab", size, background)
        self.cache = Cache()
        self.uploads = WaitingLine(MAX_UPLOADS, MAX_WAITING_UPLOADS, "busy")

    async def cached(
        self, client: Client, key: Hashable, make: Callable[[], Coroutine[Any, Any, bytes]]
    ) -> bytes:
        """Return a cached result. One that must be made first waits for the client's turn."""
        async with nullcontext() if key in self.cache else client.files.turn():
            return await self.cache.get(key, make)

    async def close(self) -> None:
        for pool in (self.previews, self.physics, self.bots, self.files, self.lab):
            await pool.close()
