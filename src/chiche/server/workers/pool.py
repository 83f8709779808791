"""Pools of worker processes, for everything that would hold up the event loop.

Unlike the standard library's pool, one worker can be killed for overrunning, or can crash, without
harming the jobs of the others; and each exits by itself when the server is gone.
"""

import asyncio
import pickle
from collections import deque
from collections.abc import AsyncIterator, Callable, Generator, Hashable
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace
from typing import ParamSpec, TypeVar, cast

from chiche.server import metrics
from chiche.server.refusals import Refused
from chiche.server.settings import Limits
from chiche.server.workers.supervisor import Supervisor

P = ParamSpec("P")
T = TypeVar("T")

MAX_WAITING_JOBS = 256
# How much further than the other workers the lab gives way. The system stops at 19.
LAB_NICENESS = 4


class Pool:
    """Shares `size` workers fairly among the owners of jobs, within the `limits` on a worker.

    One more worker is kept for an owner who has none, so nobody waits behind another's flood.
    To stop a job, cancel the task that awaits it.
    """

    def __init__(self, name: str, size: int, limits: Limits) -> None:
        self._name = name
        self._workers = [Supervisor(name, limits) for _ in range(size + 1)]
        # Last in, first out: a quiet server keeps using one warm process and starts no other.
        self._idle = list(self._workers)
        self._waiting: dict[Hashable, deque[asyncio.Future[Supervisor]]] = {}
        self._running: list[Hashable] = []
        self._is_warm = False

    async def run(
        self, owner: Hashable, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Raises what the job raised if that is the user's to mend, and otherwise `JobFailed`."""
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
        """What a generator yields, as it comes. Leaving the block before its end stops the job."""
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
            self._hand_out()
            try:
                yield await turn
            finally:
                if not turn.cancelled():
                    self._running.remove(owner)
                    self._idle.append(turn.result())
                    self._hand_out()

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


class Workers:
    """A pool for each kind of work, so that quick work never waits behind a slower kind."""

    def __init__(self, size: int, limits: Limits) -> None:
        self.previews = Pool("previews", size, limits)
        self.physics = Pool("physics", size, limits)
        self.bots = Pool("bots", size, limits)
        self.files = Pool("files", 1, limits)
        # A study that gets little of the CPU ends by the clock. One game too many has it killed.
        self.study_wall_seconds = 2 * limits.study_seconds
        seconds = self.study_wall_seconds + limits.job_seconds
        niceness = limits.worker_niceness + LAB_NICENESS
        behind_play = replace(limits, job_seconds=seconds, worker_niceness=niceness)
        self.lab = Pool("lab", 1, behind_play)

    async def close(self) -> None:
        for pool in (self.previews, self.physics, self.bots, self.files, self.lab):
            await pool.close()
