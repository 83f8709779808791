"""Noticing that a SQLite file has been cut, replaced or removed under a running server.

SQLite itself does not notice. It reads from its cache and writes to its log, and the moves are lost
later. This module never opens the file, because closing it would drop the process's locks on it.
"""

import os
import stat
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Engine

from chiche.server.refusals import StorageError
from chiche.server.storage.database import plain_errors

MAX_BYTES_REBUILT_LIVE = 50_000_000
_FULL_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


class SqliteFile:
    def __init__(self, engine: Engine, path: Path) -> None:
        self._engine = engine
        self._path = path
        self._seen = self._stat()
        with plain_errors(), engine.connect() as connection:
            # After a crash, the pages that the file lacks should all be in the log.
            self._is_suspect = self._seen.st_size < connection.exec_driver_sql(_FULL_SIZE).one()[0]

    def was_tampered_with(self) -> bool:
        """Return whether the file has shrunk or been replaced since the last call.

        Raises StorageError if the file is gone.
        """
        before, self._seen = self._seen, self._stat()
        if self._seen.st_size < before.st_size or not os.path.samestat(self._seen, before):
            self._is_suspect = True
            return True
        return False

    def verify_if_suspect(self) -> None:
        """Raise StorageError if the file has been tampered with and fails SQLite's own check."""
        if self._is_suspect:
            with self._engine.connect() as connection:
                if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                    raise StorageError("The database file is damaged.")
            self._is_suspect = False

    def note_size(self) -> None:
        """Remember the size of the file after a commit, which may have made it grow."""
        with suppress(OSError):
            found = self._path.stat()
            if os.path.samestat(found, self._seen) and found.st_size > self._seen.st_size:
                self._seen = found

    def wipe(self, at_start: bool = False) -> None:
        """Leave nothing of deleted rows in the file or in its log.

        `secure_delete` overwrites a row, but not the copies left when pages were rearranged. Only
        VACUUM does, and it holds up every move meanwhile. So a large file is marked instead, in
        `user_version`, and is rebuilt when the server next starts.
        """
        with plain_errors(), self._engine.connect() as connection:
            run = connection.exec_driver_sql
            if not at_start:
                run("PRAGMA user_version = 1")
            elif not run("PRAGMA user_version").scalar():
                return
            is_rebuilt = at_start or self._seen.st_size < MAX_BYTES_REBUILT_LIVE
            if is_rebuilt:
                run("VACUUM")
            is_blocked = run("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            if is_rebuilt and not is_blocked:
                run("PRAGMA user_version = 0")
        self._seen = self._stat()

    def share_permissions(self) -> None:
        """Give the log and its index the same permissions as the database file.

        SQLite creates them read-only if the database is, and leaves them so when it no longer is.
        """
        for suffix in ("-wal", "-shm"):
            with suppress(OSError):
                Path(f"{self._path}{suffix}").chmod(stat.S_IMODE(self._path.stat().st_mode))

    def _stat(self) -> os.stat_result:
        try:
            return self._path.stat()
        except OSError as error:
            raise StorageError(f"The database file is out of reach: {error.strerror}.") from error
