"""Allow one server for each SQLite file, since two would not see each other's moves.

The system releases a lock when its process ends, even by kill -9.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from chiche.core.errors import ChicheError

# How long to wait for a server that has only just started to publish its address.
ADDRESS_WAIT_SECONDS = 10


class AlreadyServed(ChicheError):
    def __init__(self, database: Path, url: str) -> None:
        where = f", at {url}" if url else ""
        super().__init__(
            f"Another Chiche is already serving {database}{where}\n"
            "Use that one, stop it first, or give this one a --db of its own."
        )
        self.url = url


@contextmanager
def server_lock(database: Path | None) -> Iterator[Callable[[str], None]]:
    """Lock the database, if it is a file, and yield a function that publishes our address.

    Raises AlreadyServed, with the other server's address, if the lock is taken.
    """
    with ExitStack() as stack:
        address_files: list[Path] = []

        def publish(url: str) -> None:
            for file in address_files:
                with suppress(OSError):
                    file.write_text(url, "utf-8")

        if database:
            for path in _lock_paths(database):
                address_files.append(Path(f"{path}-url"))
                # A folder that cannot be written is no reason not to serve.
                with suppress(OSError):
                    stack.enter_context(_locked(path, address_files[-1], database))
        publish("")
        yield publish


def _lock_paths(database: Path) -> Iterator[Path]:
    """Yield a path that all users and containers share, and one that all hard links share."""
    yield Path(f"{database}-server")
    # A service may have no home folder.
    with suppress(OSError, RuntimeError):
        folder, found = user_cache_path("chiche", appauthor=False) / "servers", database.stat()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield folder / f"{found.st_dev}-{found.st_ino}"


@contextmanager
def _locked(path: Path, address_file: Path, database: Path) -> Iterator[None]:
    # Any user who may open the database must be able to take the lock.
    lock = FileLock(path, mode=0o666)
    deadline = time.monotonic() + ADDRESS_WAIT_SECONDS
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.05)
        except Timeout:
            url = ""
            with suppress(OSError):
                url = address_file.read_text("utf-8", "replace")
            if url or time.monotonic() > deadline:
                raise AlreadyServed(database, url) from None
    try:
        yield
    finally:
        lock.release()
