"""The main program of a worker: it reads pickled jobs from one pipe and answers on another."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Iterator
from inspect import isgenerator
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO, Literal

from chiche.core.errors import ChicheError

SIZE_BYTES = 8

# A function sends one "result", and a generator any number. An answer of another kind ends the job.
Kind = Literal["result", "done", "refused", "failed", "out_of_memory"]


def framed(data: bytes) -> bytes:
    """Return the data with its length in front, ready to write to a pipe."""
    return len(data).to_bytes(SIZE_BYTES) + data


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes off standard input and output, which jobs and their libraries may touch.

    A plug-in's print would land among the answers. And on Windows, importing NumPy hangs while
    another thread is reading standard input (https://github.com/numpy/numpy/issues/24290).
    """
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return jobs, answers


def _listen(pipe: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """Queue the incoming jobs, and exit when the pipe closes.

    The pipe closes when the server dies, even by kill -9. This runs in a thread, so the worker
    exits even in the middle of a job.
    """
    while header := pipe.read(SIZE_BYTES):
        jobs.put(pipe.read(int.from_bytes(header)))
    os._exit(0)


def _answers(job: bytes) -> Iterator[bytes]:
    try:
        function, args, kwargs = pickle.loads(job)
        result = function(*args, **kwargs)
        for part in result if isgenerator(result) else [result]:
            yield _answer("result", part)
        yield _answer("done", None)
    except ChicheError as error:
        yield _answer("refused", error)
    except MemoryError:
        yield _answer("out_of_memory", None)
    except Exception:
        yield _answer("failed", traceback.format_exc())


def _answer(kind: Kind, value: object) -> bytes:
    return pickle.dumps((kind, value))


def _send(pipe: BinaryIO, data: bytes) -> None:
    try:
        pipe.write(framed(data))
        pipe.flush()
    except OSError:
        os._exit(0)


def main() -> None:
    # The server handles Ctrl-C, and stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # A lower priority lets the server's event loop run first when all cores are busy.
        os.nice(int(sys.argv[1]))
    incoming, outgoing = _take_pipes()
    # On Windows, the process that the server started is only a launcher for this one.
    _send(outgoing, str(os.getpid()).encode())
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(incoming, jobs), daemon=True).start()
    while True:
        for answer in _answers(jobs.get()):
            _send(outgoing, answer)


if __name__ == "__main__":
    main()
