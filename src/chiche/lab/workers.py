"""Shares numbered games out among processes, on this machine or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from contextlib import contextmanager
from multiprocessing.connection import wait
from typing import Any, NamedTuple, TypeVar

from chiche.core.errors import ChicheError, quoted
from chiche.lab.matches import check_count

Result = TypeVar("Result")
Work = Callable[[Sequence[int]], Result]
# Called with the games played so far, and the games to play.
Progress = Callable[[int, int], object]

MAX_JOBS = 256
BATCH_SECONDS = 0.2
SCHEDULER_SECONDS = 10


class Workers(NamedTuple):
    """A pool of processes. Without an executor, the work is done in this process."""

    executor: futures.Executor | None = None
    processes: int = 1

    def run(self, work: Work[Result], numbers: Sequence[int]) -> Iterator[Result]:
        """Call `work` on batches of `numbers`, and yield the results in the order they finish."""
        pending: set[futures.Future[tuple[Result, float]]] = set()
        start, size = 0, 1
        while pending or start < len(numbers):
            batch = numbers[start : start + size]
            if self.executor is None:
                start += size
                result, pace = _timed(work, batch)
            elif batch and len(pending) < 2 * self.processes:
                start += size
                pending.add(self.executor.submit(_timed, work, batch))
                continue
            else:
                done = futures.wait(pending, return_when=futures.FIRST_COMPLETED).done.pop()
                pending.remove(done)
                result, pace = done.result()
            # Smaller batches at the end let all processes finish together.
            share = (len(numbers) - start) // (2 * self.processes)
            size = max(1, min(int(pace * BATCH_SECONDS), 2 * size, share))
            yield result


def _timed(work: Work[Result], batch: Sequence[int]) -> tuple[Result, float]:
    started = time.perf_counter()
    result = work(batch)
    return result, len(batch) / max(time.perf_counter() - started, 1e-6)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(jobs: int | None) -> Iterator[Workers]:
    """Start `jobs` processes, or one for each core if it is None."""
    jobs = min(core_count(), MAX_JOBS) if jobs is None else jobs
    check_count("jobs", jobs, MAX_JOBS)
    if jobs == 1:
        yield Workers()
        return
    dismissal, dismiss = multiprocessing.Pipe(duplex=False)
    pool = futures.ProcessPoolExecutor(jobs, initializer=_serve_until, initargs=(dismissal,))
    with dismissal, dismiss, pool:
        try:
            yield Workers(pool, jobs)
        except futures.BrokenExecutor as error:
            raise ChicheError("A worker process died. Is the machine out of memory?") from error
        finally:
            dismiss.send(None)


def _serve_until(dismissal: Any) -> None:
    """Make a worker ignore Ctrl-C, and exit as soon as its parent dismisses it or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        wait([dismissal, parent.sentinel])
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ModuleNotFoundError as error:
        raise ChicheError("A scheduler needs the dask extra: pip install 'chiche[dask]'") from error
    dask: Any = distributed
    # Dask logs pages of tracebacks for what the errors below say in a line.
    for logger in ("distributed", "distributed.client"):
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    failures = (futures.CancelledError, dask.KilledWorker, ImportError, OSError, RuntimeError)
    try:
        if not address.strip():
            # Given no address, Dask would start a cluster of its own.
            raise ValueError(address)
        client = dask.Client(address, timeout=SCHEDULER_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ChicheError(f"No Dask scheduler answers at {quoted(address, 100)}.") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=SCHEDULER_SECONDS)
        except TimeoutError as error:
            raise ChicheError(f"The scheduler at {quoted(address, 100)} has no workers.") from error
        try:
            yield Workers(client.get_executor(pure=False), sum(client.nthreads().values()))
        except failures as error:
            raise ChicheError(
                f"The cluster failed with {quoted(error, 200)}. "
                "Its scheduler must stay up, and have this Chiche installed, as must its workers."
            ) from error
