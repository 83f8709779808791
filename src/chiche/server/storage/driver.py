"""Running SQL on the database driver itself, below SQLAlchemy's statements.

Only the statements that store moves do this. SQLAlchemy would double the CPU time of their commit,
and add a tenth to the cost of a move (`benchmarks/move_cost.py`).
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Dialect, Engine, PoolProxiedConnection

from chiche.server.refusals import StorageError


class Cursor:
    """A driver's cursor that takes `?` for parameters, whichever the database."""

    def __init__(self, connection: PoolProxiedConnection, dialect: Dialect) -> None:
        self.info = connection.info
        self.is_sqlite = dialect.name == "sqlite"
        self._cursor = connection.cursor()
        self._placeholder = "?" if self.is_sqlite else "%s"

    def execute(self, statement: str, parameters: Sequence[Any] = ()) -> Sequence[Any]:
        """Run a statement, and return its rows."""
        self._cursor.execute(statement.replace("?", self._placeholder), parameters)
        return self._cursor.fetchall() if self._cursor.description else ()

    def execute_many(self, statement: str, rows: Sequence[Sequence[Any]]) -> None:
        self._cursor.executemany(statement.replace("?", self._placeholder), rows)


@contextmanager
def cursor_in(connection: Connection) -> Iterator[Cursor]:
    """Yield a cursor in the transaction that `connection` has open. Raises StorageError."""
    try:
        yield Cursor(connection.connection, connection.dialect)
    except connection.dialect.loaded_dbapi.Error as error:
        raise storage_error(error) from error


@contextmanager
def transaction(engine: Engine) -> Iterator[Cursor]:
    """Yield a cursor in a transaction of its own, and commit it. Raises StorageError."""
    connection = None
    try:
        connection = engine.raw_connection()
        cursor = Cursor(connection, engine.dialect)
        if cursor.is_sqlite:
            cursor.execute("BEGIN IMMEDIATE")
        yield cursor
        connection.commit()
    except engine.dialect.loaded_dbapi.Error as error:
        if connection and engine.dialect.is_disconnect(error, connection, None):
            connection.invalidate()
        raise storage_error(error) from error
    finally:
        if connection:
            # This returns the connection to the pool, which rolls back anything uncommitted.
            connection.close()


def storage_error(cause: BaseException) -> StorageError:
    """Keep the first line of an error. The rest quotes the statement, which may hold secrets."""
    return StorageError(str(cause).strip().partition("\n")[0].rstrip(".") + ".")
