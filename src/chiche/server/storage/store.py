"""The queries. They all block, so the server runs them in threads."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine, bindparam, case, delete, func, select
from sqlalchemy.exc import DBAPIError

from chiche.server import wall_clock
from chiche.server.refusals import StorageError
from chiche.server.storage.appending import Change, append_changes, lock_versions
from chiche.server.storage.database import IN_MEMORY, plain_errors, writing
from chiche.server.storage.schema import changes, tables
from chiche.server.storage.sqlite_file import SqliteFile
from chiche.server.wall_clock import DAY

T = TypeVar("T")

CHANNEL = "chiche"
# As many table ids as one PostgreSQL notification can name.
BATCH = 400
DUE_AT_ONCE = 200

_VERSIONS = select(tables.c.id, tables.c.version).where(
    tables.c.id.in_(bindparam("ids", expanding=True))
)
_READ = (
    select(changes.c.facts)
    .where(changes.c.table_id == bindparam("table_id"), changes.c.number > bindparam("after"))
    .order_by(changes.c.number)
)
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))
_PROBE = Change("probe", 1, "[]", False)


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = engine.name == "postgresql"
        name = str(engine.url.database)
        self._file = None if self.is_shared or name == IN_MEMORY else SqliteFile(engine, Path(name))

    def append(self, batch: Sequence[Change], notice: str | None = None) -> list[bool]:
        """Store, in one transaction, each change that follows its table's last. Say which did."""

        def add(connection: Connection) -> list[bool]:
            accepted = append_changes(connection, batch)
            if notice:
                connection.execute(_NOTIFY, {"payload": notice})
            return accepted

        return self.write(add)

    def read(self, table_id: str, after: int = 0) -> list[str]:
        parameters = {"table_id": table_id, "after": after}
        return self.ask(lambda connection: list(connection.scalars(_READ, parameters)))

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
        """Some of the tables that have something to do by now, whoever has waited longest first."""
        listed = select(tables.c.id).where(tables.c.due <= now, tables.c.id.not_in(left_out))
        query = listed.order_by(tables.c.due).limit(DUE_AT_ONCE)
        return self.ask(lambda connection: list(connection.scalars(query)))

    def check(self) -> None:
        """Store a table and delete it again, since only a write shows that one can be made."""

        def probe(connection: Connection) -> None:
            append_changes(connection, [_PROBE])
            connection.execute(delete(tables).where(tables.c.id == _PROBE.table_id))

        self.write(probe)

    def notify(self, payloads: Sequence[str]) -> None:
        def send(connection: Connection) -> None:
            connection.execute(_NOTIFY, [{"payload": payload} for payload in payloads])
            connection.commit()

        self.ask(send)

    def expire(self, unfinished_days: float, finished_days: float) -> list[str]:
        """Delete a few of the tables left alone that long, so as not to keep moves waiting."""
        now = wall_clock.now()
        oldest = case(
            (tables.c.is_over, now - finished_days * DAY), else_=now - unfinished_days * DAY
        )
        is_old = (tables.c.touched < oldest) & tables.c.due.is_(None)
        candidates = select(tables.c.id).where(is_old).limit(20)
        ids = self.ask(lambda connection: list(connection.scalars(candidates)))
        if not ids:
            return []
        with plain_errors(), writing(self.engine) as connection:
            lock_versions(connection, ids)
            # Not DELETE … RETURNING, which SQLite lacks before 3.35.
            still_old = list(connection.scalars(candidates.where(tables.c.id.in_(ids))))
            connection.execute(delete(tables).where(tables.c.id.in_(still_old)))
        return still_old

    def write(self, statements: Callable[[Connection], T]) -> T:
        """Run them in one transaction, on new connections if those in the pool fail."""
        try:
            return self._write_once(statements)
        except _FailedBeforeCommit:
            # A connection may date from before the database restarted, or from when it was
            # read-only, and would stay so for ever.
            self._reconnect()
        try:
            return self._write_once(statements)
        except _FailedBeforeCommit as failure:
            self._reconnect()
            raise StorageError(str(failure)) from failure

    def _write_once(self, statements: Callable[[Connection], T]) -> T:
        is_committing = False
        try:
            with plain_errors():
                if self._file:
                    self._file.check()
                with writing(self.engine) as connection:
                    result = statements(connection)
                    is_committing = True
        except StorageError as error:
            raise error if is_committing else _FailedBeforeCommit(error) from error.__cause__
        if self._file:
            self._file.note_size()
        return result

    def _reconnect(self) -> None:
        # A database in memory would go with its connection.
        if self._file or self.is_shared:
            self.engine.dispose()
        if self._file:
            self._file.share_permissions()

    def ask(self, query: Callable[[Connection], T]) -> T:
        """Try twice, as a pooled connection may date from before the database restarted."""
        with plain_errors():
            try:
                with self.engine.connect() as connection:
                    return query(connection)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            with self.engine.connect() as connection:
                return query(connection)


class _FailedBeforeCommit(Exception):
    """Nothing can have been stored, so it is safe to try again."""
