"""The server's side of one worker process: starts it, sends it jobs, and enforces its limits."""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any

import psutil

from chiche.server import metrics
from chiche.server.refusals import Refused
from chiche.server.settings import Limits
from chiche.server.workers import process as worker_process

log = logging.getLogger(__name__)

# The server polls each worker's memory. macOS and Windows have no usable memory limit, and on Linux
# compiled code that reaches the limit crashes without saying why.
MEMORY_CHECK_SECONDS = 0.02
MEGABYTE = 1_000_000


class JobFailed(Exception):
    """A job raised an unexpected exception. The message is the worker's traceback."""


class Supervisor:
    """Manages one worker, which is started when first needed and restarted if it has ended."""

    def __init__(self, pool_name: str, limits: Limits) -> None:
        self._pool_name = pool_name
        self._limits = limits
        self._process: asyncio.subprocess.Process | None = None
        self._usage: psutil.Process | None = None
        self._memory_check: asyncio.TimerHandle | None = None
        self._is_too_large = False

    async def perform(self, job: bytes) -> AsyncGenerator[Any]:
        """Run a job, and yield its result or its items. Closing this early kills the worker."""
        deadline = asyncio.get_running_loop().time() + self._limits.job_seconds
        kind = None
        try:
            kind, value = await self._begin(job, deadline)
            while kind == "result":
                yield value
                kind, value = await self._receive(deadline)
        except TimeoutError:
            self._note_loss("overran")
            raise Refused("too_slow", seconds=f"{self._limits.job_seconds:g}") from None
        except MemoryError:
            self._note_loss("out of memory")
            raise Refused("too_much_memory", limit=f"{self._limits.worker_megabytes:g}") from None
        except (EOFError, OSError):
            self._note_loss("died")
            raise Refused("busy") from None
        finally:
            self._stop_checking_memory()
            # The worker is replaced if its job is unfinished, as the next job would get the answer,
            # or if it holds much memory, as that would count against the next job.
            is_reusable = kind not in (None, "result") and not self._is_too_large
            if not is_reusable or self._megabytes() > self._limits.worker_megabytes / 2:
                await self.kill()
        if kind == "done":
            return
        try:
            raise value if kind == "refused" else JobFailed(value)
        finally:
            # This breaks a reference cycle between the error and this frame, which holds the job.
            del value

    async def kill(self) -> None:
        self._stop_checking_memory()
        process, self._process, self._usage = self._process, None, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _begin(self, job: bytes, deadline: float) -> tuple[worker_process.Kind, Any]:
        if self._process:
            try:
                return await self._send(job, deadline)
            except (EOFError, ConnectionError):
                # The worker may have died while it was idle, so the job gets a new one.
                self._note_loss("died")
                await self.kill()
        async with asyncio.timeout_at(deadline):
            await self._start()
        return await self._send(job, deadline)

    async def _start(self) -> None:
        niceness = str(round(self._limits.worker_niceness))
        self._is_too_large = False
        # -P keeps the current folder out of the worker's import path.
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", worker_process.__name__, niceness),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
        )
        pid = int(await self._read())
        with suppress(psutil.Error):
            self._usage = psutil.Process(pid)

    async def _send(self, job: bytes, deadline: float) -> tuple[worker_process.Kind, Any]:
        if not (self._process and self._process.stdin) or self._process.stdin.is_closing():
            raise BrokenPipeError
        self._process.stdin.write(worker_process.framed(job))
        self._check_memory_soon()
        return await self._receive(deadline)

    async def _receive(self, deadline: float) -> tuple[worker_process.Kind, Any]:
        try:
            async with asyncio.timeout_at(deadline):
                kind, value = pickle.loads(await self._read())
        except EOFError:
            if self._is_too_large:
                raise MemoryError from None
            raise
        if kind == "out_of_memory":
            raise MemoryError
        return kind, value

    async def _read(self) -> bytes:
        if not (self._process and (pipe := self._process.stdout)):
            raise EOFError
        size = int.from_bytes(await pipe.readexactly(worker_process.SIZE_BYTES))
        return await pipe.readexactly(size)

    def _megabytes(self) -> float:
        with suppress(psutil.Error):
            if self._usage:
                return float(self._usage.memory_info().rss / MEGABYTE)
        return 0

    def _check_memory_soon(self) -> None:
        loop = asyncio.get_running_loop()
        self._memory_check = loop.call_later(MEMORY_CHECK_SECONDS, self._check_memory)

    def _check_memory(self) -> None:
        if self._megabytes() <= self._limits.worker_megabytes:
            self._check_memory_soon()
        elif self._process:
            self._is_too_large = True
            with suppress(ProcessLookupError):
                self._process.kill()

    def _stop_checking_memory(self) -> None:
        if self._memory_check:
            self._memory_check.cancel()
            self._memory_check = None

    def _note_loss(self, cause: str) -> None:
        metrics.workers_lost.labels(self._pool_name).inc()
        log.warning("worker lost", extra={"pool": self._pool_name, "cause": cause})
