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
from chiche.server.storage.driver import storage_error
from chiche.server.storage.schema import REVISION, REVISION_TABLE

URL_FORMS = "Write sqlite:///FILE or postgresql://USER@HOST/NAME."
MIGRATION_LOCK = int.from_bytes(b"chiche")
REVISIONS = [str(number) for number in range(1, int(REVISION) + 1)]
IN_MEMORY = ":memory:"
# This is the first version with ON CONFLICT DO UPDATE.
OLDEST_SQLITE = (3, 24)
SQLITE_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    "secure_delete = ON",
)
# With these timeouts, a move is refused if the database stops answering, instead of hanging.
POSTGRES_DEFAULTS = {
    "application_name": "chiche",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "10000",
}
POSTGRES_TIMEOUTS = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '60s'"


def open_database(text: str | None, *, upgrade: bool = True) -> Engine:
    """Open the database at a URL, by default the SQLite file in the user's data folder.

    A new database is given the current schema. An older one is migrated or, without `upgrade`,
    refused: a server of the older release may be using it, and could not open it afterwards.
    """
    url = _parse(text) if text else _default_url(create=True)
    engine = _sqlite(url) if url.drivername == "sqlite" else _postgres(url)
    with _disposed_on_error(engine, url):
        _migrate(engine, upgrade)
    return engine


def open_read_only(text: str | None) -> Engine:
    """Open an existing database of this or an earlier release, without changing it in any way."""
    url = _parse(text) if text else _default_url(create=False)
    if url.drivername == "sqlite":
        engine = _read_only_sqlite(url)
    else:
        engine = _postgres(url).execution_options(postgresql_readonly=True)
    with _disposed_on_error(engine, url), engine.connect() as connection:
        if revision_of(connection) is None:
            raise StorageError("Chiche has never stored anything in it.")
    return engine


def revision_of(connection: Connection) -> str | None:
    """Return the schema's revision, or None for a new database. A later release's is refused."""
    if not inspect(connection).has_table(REVISION_TABLE):
        return None
    revision = connection.scalar(select(column("version_num")).select_from(table(REVISION_TABLE)))
    if revision is not None and revision not in REVISIONS:
        raise StorageError("it was written by a later release of Chiche.")
    return revision


def make_database_file(text: str | None) -> Path | None:
    """Return the SQLite file that a URL names, if any, and create it if it is missing."""
    url = _parse(text) if text else _default_url(create=True)
    if url.drivername != "sqlite" or url.database == IN_MEMORY:
        return None
    return _sqlite_file(str(url.database), create=True)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn SQLAlchemy's errors into `StorageError`."""
    try:
        yield
    except SQLAlchemyError as error:
        raise storage_error(getattr(error, "orig", None) or error) from error


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """Open a transaction for writing. SQLite has no row locks, so there it locks the whole file."""
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """Open a transaction that reads the database as it was at one instant, and blocks no writer."""
    with engine.connect() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


@contextmanager
def _disposed_on_error(engine: Engine, url: URL) -> Iterator[None]:
    try:
        with plain_errors():
            yield
    except StorageError as error:
        engine.dispose()
        shown = url.set(drivername=url.get_backend_name(), query={})
        raise StorageError(f"Cannot open the database {shown}: {error}") from error


def _default_url(create: bool) -> URL:
    folder = user_data_path("chiche", appauthor=False)
    try:
        if create:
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


def _sqlite(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest, found = ".".join(map(str, OLDEST_SQLITE)), sqlite3.sqlite_version
        raise StorageError(f"Chiche needs SQLite {oldest} or newer, and this Python has {found}.")
    in_memory = url.database == IN_MEMORY
    if not in_memory:
        url = url.set(database=str(_sqlite_file(str(url.database), create=True)))
    engine = create_engine(
        url,
        poolclass=QueuePool,
        pool_size=1 if in_memory else 8,
        max_overflow=0,
        connect_args={"isolation_level": None, "check_same_thread": False, "timeout": 5},
    )

    @event.listens_for(engine, "do_connect")
    def find_file(*_details: object) -> None:
        # If the file has been moved away, SQLite would create an empty one and delete the old log.
        if not in_memory:
            _sqlite_file(str(url.database), create=False)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _read_only_sqlite(url: URL) -> Engine:
    path = _sqlite_file(str(url.database), create=False)
    # On closing, a writable connection merges an existing write-ahead log into the file. A
    # read-only one does not, but it cannot remove the empty log that it creates if there is none.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True, isolation_level=None)
        connection.execute("PRAGMA query_only = ON")
        return connection

    return create_engine(url, creator=connect)


def _sqlite_file(name: str, create: bool) -> Path:
    path = Path(name).expanduser()
    try:
        if not path.exists():
            if not create:
                raise StorageError(f"There is no database at {path}.")
            # Only its owner may read the file, as it holds the seeds of games in play.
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
    engine = create_engine(url, pool_size=8, max_overflow=0, pool_pre_ping=True)

    @event.listens_for(engine, "connect")
    def configure(connection: psycopg.Connection, record: ConnectionPoolEntry) -> None:
        record.info[ASCII_ONLY] = connection.info.parameter_status("server_encoding") != "UTF8"
        connection.execute(POSTGRES_TIMEOUTS)
        connection.commit()

    return engine


def _migrate(engine: Engine, upgrade: bool) -> None:
    with engine.connect() as connection:
        revision = revision_of(connection)
    if revision == REVISION:
        return
    if revision is not None and not upgrade:
        raise StorageError(
            "it is of an earlier release. Stop that release's servers and run `chiche serve` on it "
            "once to upgrade it, or give a new --db."
        )

    # Alembic takes longer to import than the whole server, and most starts do not need it.
    from alembic import command, config

    settings = config.Config()
    settings.set_main_option("script_location", f"{__package__}:migrations")
    with writing(engine) as connection:
        if engine.name == "postgresql":
            connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        settings.attributes["connection"] = connection
        command.upgrade(settings, "head")
