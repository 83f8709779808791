"""A worker process: pickled jobs come on standard input, and answers leave on standard output."""

import os
import pickle
import signal
import sys
import traceback
from queue import SimpleQueue
from threading import Thread

from chiche.core.errors import ChicheError

SIZE_BYTES = 8


def framed(data: bytes) -> bytes:
    return len(data).to_bytes(SIZE_BYTES) + data


def _listen(jobs: SimpleQueue[bytes]) -> None:
    """The pipe closes when the server dies, even by kill -9, and even in the middle of a job."""
    while header := sys.stdin.buffer.read(SIZE_BYTES):
        jobs.put(sys.stdin.buffer.read(int.from_bytes(header)))
    os._exit(0)


def _answer(job: bytes) -> bytes:
    try:
        function, args, kwargs = pickle.loads(job)
        return pickle.dumps(("done", function(*args, **kwargs)))
    except ChicheError as error:
        return pickle.dumps(("refused", error))
    except Exception:
        return pickle.dumps(("failed", traceback.format_exc()))


def main() -> None:
    # Ctrl-C is for the server, which then stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # When cores are short, the event loop comes first.
        os.nice(int(sys.argv[1]))
    # A plug-in's print must not land among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        answer = _answer(jobs.get())
        try:
            answers.write(framed(answer))
            answers.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    main()
