"""Noticing that a SQLite file has been cut, replaced or removed under a running server.

SQLite would not: it reads from its cache and writes to its log, and the moves are lost later.
Nothing here opens the file, as closing it again would drop this process's locks on it.
"""

import os
import stat
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Engine

from chiche.server.refusals import StorageError
from chiche.server.storage.database import plain_errors

_FULL_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


class SqliteFile:
    def __init__(self, engine: Engine, path: Path) -> None:
        self._engine = engine
        self._path = path
        self._seen = self._stat()
        with plain_errors(), engine.connect() as connection:
            # After a crash, the pages that the file lacks should all be in the log.
            self._is_suspect = self._seen.st_size < connection.exec_driver_sql(_FULL_SIZE).one()[0]

    def check(self) -> None:
        """Raise StorageError when the file has changed so, and again unless it proves sound."""
        before, self._seen = self._seen, self._stat()
        if self._seen.st_size < before.st_size or not os.path.samestat(self._seen, before):
            self._is_suspect = True
            raise StorageError("The database file has been cut short or replaced.")
        if self._is_suspect:
            with self._engine.connect() as connection:
                if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                    raise StorageError("The database file is damaged.")
            self._is_suspect = False

    def note_size(self) -> None:
        """After a commit, which may have made the file grow."""
        with suppress(OSError):
            found = self._path.stat()
            if os.path.samestat(found, self._seen) and found.st_size > self._seen.st_size:
                self._seen = found

    def share_permissions(self) -> None:
        """SQLite makes its side files as read-only as the database, and never mends them."""
        for suffix in ("-wal", "-shm"):
            with suppress(OSError):
                Path(f"{self._path}{suffix}").chmod(stat.S_IMODE(self._path.stat().st_mode))

    def _stat(self) -> os.stat_result:
        try:
            return self._path.stat()
        except OSError as error:
            raise StorageError(f"The database file is out of reach: {error.strerror}.") from error
