"""Group commit: the changes of all tables share one transaction and one flush to disk."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from chiche.server import metrics
from chiche.server.refusals import StorageError
from chiche.server.storage.appending import Change
from chiche.server.storage.store import BATCH, Store

T = TypeVar("T")
P = ParamSpec("P")

log = logging.getLogger(__name__)

# Under load, commits are this far apart, and each stores all the changes that came meanwhile.
# A lone change never waits. A period of 30 ms would cost about 8% more CPU time for each move.
BUSY_PERIOD = 0.05
CHECK_PERIOD = 0.2
PATIENCE_SECONDS = 20


async def query(function: Callable[..., T], *args: object, thread: Executor | None = None) -> T:
    """Run a blocking function in a thread. Raises StorageError if it takes too long."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await asyncio.get_running_loop().run_in_executor(thread, function, *args)
    except TimeoutError:
        raise StorageError(f"The database did not answer in {PATIENCE_SECONDS} s.") from None


class Journal:
    """Stores changes in batches. `notice` words the message that tells other processes of one."""

    def __init__(self, store: Store, notice: Callable[[list[str]], str | None]) -> None:
        self._store = store
        self._notice = notice
        self.thread = ThreadPoolExecutor(1, "journal")
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._is_taking_changes = asyncio.Event()
        self._is_taking_changes.set()
        self._failure: str | None = None
        self._checking = asyncio.Lock()
        self._checked_at = -CHECK_PERIOD

    async def next_batch(self) -> None:
        """Return when the next batch is being gathered, which is at once unless under load.

        A change prepared any sooner would only wait for the same commit. Preparing a whole batch
        in one go keeps the code in the processor's cache, and saves 8% of a move's CPU time.
        """
        await self._is_taking_changes.wait()

    def append(self, change: Change) -> asyncio.Future[bool]:
        """Return a future: True once the change is durable, False if it no longer applies."""
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, future))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())
        return future

    async def check(self) -> None:
        """Raise StorageError unless changes can be stored."""
        asked = time.monotonic()
        async with self._checking:
            # Anyone can call the health check, so waiting callers share one write, and writes are
            # spaced out.
            if self._checked_at <= asked:
                await asyncio.sleep(self._checked_at + CHECK_PERIOD - time.monotonic())
                self._checked_at = time.monotonic()
                try:
                    await query(self._store.check, thread=self.thread)
                except StorageError as error:
                    self._note_failure(error)
                else:
                    self._note_success()
        if self._failure:
            raise StorageError(self._failure)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self.thread.shutdown(wait=False)

    async def _write(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:BATCH], self._waiting[BATCH:]
                began, is_busy = time.monotonic(), len(batch) > 1 and not self._waiting
                if is_busy:
                    self._is_taking_changes.clear()
                await self._commit(batch)
                spent = time.monotonic() - began
                metrics.commit_seconds.observe(spent)
                if is_busy:
                    await asyncio.sleep(BUSY_PERIOD - spent)
                    self._is_taking_changes.set()
                    # Let the callers of `next_batch` append their changes.
                    await asyncio.sleep(0)
        finally:
            self._is_taking_changes.set()
            self._writer = None

    async def _commit(self, batch: list[tuple[Change, asyncio.Future[bool]]]) -> None:
        changes = [change for change, _ in batch]
        notice = self._notice([change.table_id for change in changes])
        try:
            accepted = await query(self._store.append, changes, notice, thread=self.thread)
        except Exception as error:
            self._note_failure(error)
            for _, future in batch:
                if not future.done():
                    future.set_exception(StorageError(self._failure))
            return
        self._note_success()
        for (_, future), is_accepted in zip(batch, accepted, strict=True):
            if not future.done():
                future.set_result(is_accepted)

    def _note_success(self) -> None:
        if self._failure:
            log.warning("storage is back")
            self._failure = None

    def _note_failure(self, error: Exception) -> None:
        metrics.storage_failures.inc()
        if not self._failure:
            is_fault = not isinstance(error, StorageError)
            log.error("storage failed", extra={"cause": str(error)}, exc_info=is_fault)
        self._failure = str(error)


class Queries:
    """Runs functions that take a connection, for everything that is stored besides moves."""

    def __init__(self, store: Store, journal: Journal) -> None:
        self._store = store
        # SQLite has one writer at a time, and a second thread would only poll for its turn.
        self._writer = None if store.is_shared else journal.thread

    async def read(
        self, function: Callable[Concatenate[Connection, P], T], *args: P.args, **more: P.kwargs
    ) -> T:
        def run() -> T:
            return self._store.ask(lambda connection: function(connection, *args, **more))

        return await query(run)

    async def write(
        self, function: Callable[Concatenate[Connection, P], T], *args: P.args, **more: P.kwargs
    ) -> T:
        """Run `function` in one transaction, which is rolled back if it raises."""

        def run() -> T:
            return self._store.write(lambda connection: function(connection, *args, **more))

        return await query(run, thread=self._writer)
