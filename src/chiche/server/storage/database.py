"""Opening a database by its URL and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    QueuePool,
    column,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
    table,
)
from sqlalchemy.exc import ArgumentError, SQLAlchemyError
from sqlalchemy.pool import ConnectionPoolEntry

from chiche.server.refusals import StorageError
from chiche.server.storage.appending import ASCII_ONLY
from chiche.server.storage.schema import REVISION, REVISION_TABLE

URL_FORMS = "Write sqlite:///FILE or postgresql://USER@HOST/NAME."
MIGRATION_LOCK = int.from_bytes(b"chiche")
IN_MEMORY = ":memory:"
# The first with ON CONFLICT DO UPDATE.
OLDEST_SQLITE = (3, 24)
SQLITE_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON")
# A database that has gone silent must refuse a move, not hold it for ever.
POSTGRES_DEFAULTS = {
    "application_name": "chiche",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "10000",
}
POSTGRES_TIMEOUTS = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '60s'"


def open_database(text: str | None, *, create: bool = True) -> Engine:
    """Without a URL, the SQLite file in the user's data folder."""
    url = _parse(text) if text else _default_url()
    engine = _sqlite(url, create) if url.drivername == "sqlite" else _postgres(url)
    try:
        with plain_errors():
            _migrate(engine, create)
    except StorageError as error:
        engine.dispose()
        shown = url.set(drivername=url.get_backend_name(), query={})
        raise StorageError(f"Cannot open the database {shown}: {error}") from error
    return engine


def make_database_file(text: str | None) -> Path | None:
    """The file that a URL names, made if need be but not opened. None if there is no file."""
    url = _parse(text) if text else _default_url()
    if url.drivername != "sqlite" or url.database == IN_MEMORY:
        return None
    return _sqlite_file(str(url.database), create=True)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Keep only the driver's own sentence: the rest quotes the statement, secrets included."""
    try:
        yield
    except SQLAlchemyError as error:
        cause = str(getattr(error, "orig", None) or error)
        raise StorageError(cause.strip().partition("\n")[0].rstrip(".") + ".") from error


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction. On SQLite, which has no row locks, it shuts out other writers at once."""
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """A transaction that reads the database as it was at one instant, and holds up no writer."""
    with engine.connect() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def _default_url() -> URL:
    folder = user_data_path("chiche", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot make {folder}: {error.strerror}. Give --db.") from error
    return URL.create("sqlite", database=str(folder / "chiche.sqlite"))


def _parse(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError) as error:
        raise StorageError(f"The database URL cannot be read. {URL_FORMS}") from error
    match url.get_backend_name().lower():
        case "sqlite" if not url.host:
            return URL.create("sqlite", database=url.database or IN_MEMORY)
        case "sqlite":
            raise StorageError("A SQLite URL has three slashes, or four before an absolute path.")
        case "postgres" | "postgresql":
            return url.set(drivername="postgresql+psycopg", query=POSTGRES_DEFAULTS | {**url.query})
        case other:
            raise StorageError(f"Chiche cannot store in {other!r}. {URL_FORMS}")


def _sqlite(url: URL, create: bool) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest, found = ".".join(map(str, OLDEST_SQLITE)), sqlite3.sqlite_version
        raise StorageError(f"Chiche needs SQLite {oldest} or newer, and this Python has {found}.")
    in_memory = url.database == IN_MEMORY
    if not in_memory:
        url = url.set(database=str(_sqlite_file(str(url.database), create)))
    engine = create_engine(
        url,
        poolclass=QueuePool,
        pool_size=1 if in_memory else 8,
        max_overflow=0,
        connect_args={"isolation_level": None, "check_same_thread": False, "timeout": 5},
    )

    @event.listens_for(engine, "do_connect")
    def find_file(*_details: object) -> None:
        # SQLite would make an empty one, and then delete the log of the one that was moved away.
        if not in_memory:
            _sqlite_file(str(url.database), create=False)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _sqlite_file(name: str, create: bool) -> Path:
    path = Path(name).expanduser()
    try:
        if not path.exists():
            if not create:
                raise StorageError(f"There is no database at {path}.")
            # The seeds of games in play are in it.
            path.touch(mode=0o600)
        return path.resolve()
    except OSError as error:
        raise StorageError(f"Cannot make the database {path}: {error.strerror}.") from error


def _postgres(url: URL) -> Engine:
    try:
        import psycopg
    except ImportError as error:
        advice = 'run `pip install ".[postgres]"` in Chiche\'s folder'
        raise StorageError(f"PostgreSQL needs the psycopg package: {advice}.") from error
    engine = create_engine(url, pool_size=8, max_overflow=0)

    @event.listens_for(engine, "connect")
    def configure(connection: psycopg.Connection, record: ConnectionPoolEntry) -> None:
        record.info[ASCII_ONLY] = connection.info.parameter_status("server_encoding") != "UTF8"
        connection.execute(POSTGRES_TIMEOUTS)
        connection.commit()

    return engine


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table(REVISION_TABLE):
        return None
    return connection.scalar(select(column("version_num")).select_from(table(REVISION_TABLE)))


def _migrate(engine: Engine, create: bool) -> None:
    with engine.connect() as connection:
        revision = _revision(connection)
    if revision == REVISION:
        return
    if revision is None and not create:
        raise StorageError("Chiche has never stored anything in it.")

    # Alembic takes longer to import than the whole server, and most starts do not need it.
    from alembic import command, config, util

    settings = config.Config()
    settings.set_main_option("script_location", f"{__package__}:migrations")
    with writing(engine) as connection:
        if engine.name == "postgresql":
            connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        settings.attributes["connection"] = connection
        try:
            command.upgrade(settings, "head")
        except util.CommandError as error:
            raise StorageError("it was written by a later release of Chiche.") from error
