"""The queries. They all block, so the server runs them in threads."""

import time
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from sqlalchemy import Connection, Engine, bindparam, case, delete, func, select
from sqlalchemy.exc import DBAPIError

from chiche.server.storage.appending import Change, append_changes, lock_versions
from chiche.server.storage.database import plain_errors, writing
from chiche.server.storage.schema import changes, tables

T = TypeVar("T")

CHANNEL = "chiche"
DAY = 86_400
# As many table ids as one PostgreSQL notification can name.
BATCH = 400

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

    def append(self, batch: Sequence[Change], notice: str | None = None) -> list[bool]:
        """Store, in one transaction, each change that follows its table's last. Say which did."""
        with plain_errors():
            try:
                return self._append(batch, notice)
            except _LostBeforeCommit:
                return self._append(batch, notice, is_retry=True)

    def read(self, table_id: str, after: int = 0) -> list[str]:
        parameters = {"table_id": table_id, "after": after}
        return self._ask(lambda connection: list(connection.scalars(_READ, parameters)))

    def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        ids = list(table_ids)
        return self._ask(
            lambda connection: {
                table_id: version
                for start in range(0, len(ids), BATCH)
                for table_id, version in connection.execute(
                    _VERSIONS, {"ids": ids[start : start + BATCH]}
                )
            }
        )

    def check(self, with_write: bool) -> None:
        self._ask(lambda connection: connection.scalar(select(tables.c.id).limit(1)))
        if with_write:
            with plain_errors(), writing(self.engine) as connection:
                append_changes(connection, [_PROBE])
                connection.execute(delete(tables).where(tables.c.id == _PROBE.table_id))

    def notify(self, payloads: Sequence[str]) -> None:
        def send(connection: Connection) -> None:
            connection.execute(_NOTIFY, [{"payload": payload} for payload in payloads])
            connection.commit()

        self._ask(send)

    def expire(self, unfinished_days: float, finished_days: float) -> list[str]:
        """Delete a few of the tables left alone that long, so as not to keep moves waiting."""
        now = time.time()
        oldest = case(
            (tables.c.is_over, now - finished_days * DAY), else_=now - unfinished_days * DAY
        )
        is_old = tables.c.touched < oldest
        candidates = select(tables.c.id).where(is_old).limit(20)
        ids = self._ask(lambda connection: list(connection.scalars(candidates)))
        if not ids:
            return []
        with plain_errors(), writing(self.engine) as connection:
            lock_versions(connection, ids)
            doomed = delete(tables).where(tables.c.id.in_(ids), is_old)
            return list(connection.scalars(doomed.returning(tables.c.id)))

    def _append(
        self, batch: Sequence[Change], notice: str | None, is_retry: bool = False
    ) -> list[bool]:
        with writing(self.engine) as connection:
            try:
                accepted = append_changes(connection, batch)
                if notice:
                    connection.execute(_NOTIFY, {"payload": notice})
            except DBAPIError as error:
                if error.connection_invalidated and not is_retry:
                    raise _LostBeforeCommit from error
                raise
        return accepted

    def _ask(self, query: Callable[[Connection], T]) -> T:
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


class _LostBeforeCommit(Exception):
    """Nothing can have been stored, so it is safe to try on a new connection."""
