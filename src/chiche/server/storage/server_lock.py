"""One server for each SQLite file, since two would never hear of each other's moves.

The system lets go of a lock when its process ends, even by kill -9. The lock's file holds the
server's address.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_cache_path

from chiche.core.errors import ChicheError

MAX_ADDRESS_BYTES = 4096
# How long to wait for a server that has only just started to give its address.
PATIENCE_SECONDS = 10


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
    """Gives the function that publishes this server's address. Without a file, it locks nothing."""
    with ExitStack() as stack:
        files = []
        if database:
            for file in filter(None, map(_open, _lock_paths(database))):
                _lock(stack.enter_context(file), database)
                files.append(file)

        def publish(url: str) -> None:
            for file in files:
                with suppress(OSError):
                    file.seek(0)
                    file.truncate()
                    file.write(url.encode())

        publish("")
        yield publish


def _lock_paths(database: Path) -> Iterator[Path]:
    """One beside the file, which all users and containers see, and one for its other names."""
    yield Path(f"{database}-server")
    # A service may have no home folder.
    with suppress(OSError, RuntimeError):
        folder, found = user_cache_path("chiche", appauthor=False) / "servers", database.stat()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield folder / f"{found.st_dev}-{found.st_ino}"


def _open(path: Path) -> BinaryIO | None:
    """Another user's lock file can still be locked."""
    with suppress(OSError):
        return path.open("a+b", buffering=0)
    with suppress(OSError):
        return path.open("rb", buffering=0)
    return None


def _lock(file: BinaryIO, database: Path) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not _try_lock(file):
        file.seek(0)
        url = file.read(MAX_ADDRESS_BYTES).decode(errors="replace")
        if url or time.monotonic() > deadline:
            raise AlreadyServed(database, url)
        time.sleep(0.05)


def _try_lock(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            # Past the address, because nobody else can read a locked byte.
            os.lseek(file.fileno(), MAX_ADDRESS_BYTES, os.SEEK_SET)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        # A file system without locks is no reason not to serve.
        pass
    return True
