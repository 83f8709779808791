"""Access to the database. Every method blocks, so the server calls them in threads."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine, bindparam, delete, func, select

from chiche.server.refusals import StorageError
from chiche.server.storage import driver
from chiche.server.storage.appending import Change, append, append_changes, read_changes
from chiche.server.storage.database import IN_MEMORY, plain_errors, writing
from chiche.server.storage.schema import tables
from chiche.server.storage.sqlite_file import SqliteFile

T = TypeVar("T")

CHANNEL = "chiche"
# As many table ids as one PostgreSQL notification can name.
BATCH = 400
DUE_AT_ONCE = 200

_VERSIONS = select(tables.c.id, tables.c.version).where(
    tables.c.id.in_(bindparam("ids", expanding=True))
)
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))
_PROBE = Change("probe", 1, "[]", False)


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = engine.name == "postgresql"
        name = str(engine.url.database)
        self._file = None if self.is_shared or name == IN_MEMORY else SqliteFile(engine, Path(name))
        self._last_write_failed = False

    def append(self, batch: Sequence[Change], notice: str | None = None) -> list[bool]:
        """Store each change that directly follows its table's last, and return which ones did.

        The changes share one transaction, which also sends `notice` to the other processes.
        """
        with self._guarded_write(), driver.transaction(self.engine) as cursor:
            if notice:
                cursor.execute("SELECT pg_notify(?, ?)", (CHANNEL, notice))
            return append(cursor, batch)

    def read(self, table_id: str, after: int = 0) -> list[str]:
        """Return the JSON of each change that a table has had since version `after`."""
        return self.ask(lambda connection: read_changes(connection, table_id, after))

    def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        ids = list(table_ids)
        return self.ask(
            lambda connection: {
                table_id: version
                for start in range(0, len(ids), BATCH)
                for table_id, version in connection.execute(
                    _VERSIONS, {"ids": ids[start : start + BATCH]}
                )
            }
        )

    def due(self, now: float, left_out: Collection[str]) -> list[str]:
        """Return some of the tables whose `due` time has passed, the earliest first."""
        listed = select(tables.c.id).where(tables.c.due <= now, tables.c.id.not_in(left_out))
        query = listed.order_by(tables.c.due).limit(DUE_AT_ONCE)
        return self.ask(lambda connection: list(connection.scalars(query)))

    def check(self) -> None:
        """Raise StorageError unless the database can be written, by storing and deleting a row."""

        def probe(connection: Connection) -> None:
            append_changes(connection, [_PROBE])
            connection.execute(delete(tables).where(tables.c.id == _PROBE.table_id))

        self.write(probe)

    def wipe_deleted(self, at_start: bool = False) -> None:
        """Clear deleted rows out of a SQLite file. PostgreSQL's autovacuum reuses their space."""
        if self._file:
            self._file.wipe(at_start)

    def notify(self, payloads: Sequence[str]) -> None:
        def send(connection: Connection) -> None:
            connection.execute(_NOTIFY, [{"payload": payload} for payload in payloads])
            connection.commit()

        self.ask(send)

    def ask(self, query: Callable[[Connection], T]) -> T:
        """Run a query that only reads. Raises StorageError if the database fails."""
        with plain_errors(), self.engine.connect() as connection:
            return query(connection)

    def write(self, statements: Callable[[Connection], T]) -> T:
        """Run statements in one transaction. Raises StorageError if the database fails."""
        with self._guarded_write(), writing(self.engine) as connection:
            return statements(connection)

    @contextmanager
    def _guarded_write(self) -> Iterator[None]:
        """Check the SQLite file before a write, and reconnect if the last write failed."""
        try:
            if (self._file and self._file.was_tampered_with()) or self._last_write_failed:
                self._reconnect()
            with plain_errors():
                if self._file:
                    self._file.verify_if_suspect()
                yield
        except StorageError:
            self._last_write_failed = True
            raise
        self._last_write_failed = False
        if self._file:
            self._file.note_size()

    def _reconnect(self) -> None:
        """Close the pooled connections: one that was opened read-only would stay so for ever."""
        # A database in memory would be lost with its connection.
        if self._file or self.is_shared:
            self.engine.dispose()
        if self._file:
            self._file.share_permissions()
