"""Both databases, behind the same tests: appending, migrating and expiring."""

import asyncio
import gc
import sqlite3
import uuid
import weakref
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, make_url, update

from chiche.core.errors import ChicheError
from chiche.server.live.registry import Registry
from chiche.server.live.services import Services
from chiche.server.settings import Limits, Settings
from chiche.server.storage import schema
from chiche.server.storage.appending import Change
from chiche.server.storage.database import open_database, writing
from chiche.server.storage.store import BATCH, Store
from chiche.server.tables import facts
from chiche.server.tables.allowances import MAX_CHANGES
from chiche.server.wall_clock import DAY
from tests.server.conftest import postgres_or_skip
from tests.server.guests import Guest, alone_at, wait_for

A, B, C, D = (letter * 12 for letter in "abcd")


@pytest.fixture
def store(host, kind):
    store = Store(open_database(host.database(kind)))
    yield store
    store.engine.dispose()


def said(table, number, text="", is_over=False):
    return Change(table, number, facts.encode_facts([facts.Said("A", text)]), is_over)


def test_only_the_next_change_of_a_table_is_stored(store):
    batch = [said(A, 1), said(A, 2, "first"), said(A, 2, "rival"), said(A, 4), said(B, 2)]
    assert store.append(batch) == [True, True, False, False, False]
    assert store.read(A, after=1) == [batch[1].facts]
    assert store.versions([A, B]) == {A: 2}


def test_the_longest_table_is_stored_in_one_batch(store):
    batch = [said(A, number, "100%s ? {} :x") for number in range(1, MAX_CHANGES + 1)]
    assert all(store.append(batch))
    assert store.read(A) == [change.facts for change in batch]


def test_racing_writers_never_fork_a_table(store):
    store.append([said(A, 1), said(B, 1)])

    def race(name):
        order = [A, B] if name in "xy" else [B, A]
        return [store.append([said(table, n, name) for table in order]) for n in range(2, 30)]

    with ThreadPoolExecutor() as threads:
        results = list(threads.map(race, "xyzw"))
    assert sum(won for result in results for pair in result for won in pair) == 2 * 28
    assert store.versions([A, B]) == {A: 29, B: 29}


def test_the_migrations_give_the_schema_and_a_later_one_is_refused(store):
    with writing(store.engine) as connection:
        context = MigrationContext.configure(
            connection, opts={"version_table": schema.REVISION_TABLE}
        )
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []
        connection.exec_driver_sql(f"UPDATE {schema.REVISION_TABLE} SET version_num = '999'")
    with pytest.raises(ChicheError, match="later release"):
        open_database(store.engine.url.render_as_string(hide_password=False))


def test_tables_expire_by_their_last_change(store):
    store.append([said(A, 1), said(B, 1, is_over=True), said(C, 1)])
    with writing(store.engine) as connection:
        connection.execute(update(schema.tables).values(touched=schema.tables.c.touched - 40 * DAY))
    store.append([said(C, 2)])
    assert store.expire(unfinished_days=30, finished_days=365) == [A]
    assert (store.read(A), store.append([said(A, 2)])) == ([], [False])
    assert store.expire(unfinished_days=30, finished_days=35) == [B]


def test_an_abandoned_table_leaves_memory_and_comes_back(host):
    server = host.serve(None, "--limits", "idle_minutes=0.001")
    staying, leaving = alone_at(server, "basari", 2), alone_at(server, "basari", 2)
    leaving.play(0, "gems")
    leaving.close()
    wait_for(lambda: server.metrics("chiche_tables") == [1])
    assert Guest(server, leaving.id, *leaving.tokens).frame["sights"] == leaving.frame["sights"]
    staying.play(0, "gems")


def test_an_expired_table_is_freed_without_a_collection(store):
    async def run():
        registry = Registry(Services(Settings(limits=Limits(unfinished_days=1e-12)), store))
        table = await registry.open([facts.Opened("basari", 2, {}, None, "0")])
        room = weakref.ref(await registry.room(table))
        await registry.expire()
        await asyncio.sleep(0)
        assert room() is None
        with pytest.raises(ChicheError, match="no such table"):
            await registry.room(table)
        await registry.services.close()

    gc.disable()
    try:
        asyncio.run(run())
    finally:
        gc.enable()


def test_an_old_sqlite_stores_and_expires_tables(host):
    store = Store(open_database(host.database()))

    @event.listens_for(store.engine, "before_cursor_execute")
    def as_before_3_32(_connection, cursor, statement, *_):
        cursor.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
        assert "RETURNING" not in statement

    assert all(store.append([said(f"table{n}", 1) for n in range(BATCH)]))
    assert len(store.expire(unfinished_days=-1, finished_days=-1)) == 20
    assert len(store.versions([f"table{n}" for n in range(BATCH)])) == BATCH - 20


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_postgres_in_another_encoding_stores_any_text(encoding):
    url, name = make_url(postgres_or_skip()), f"scratch_{uuid.uuid4().hex}"
    with psycopg.connect(url.render_as_string(hide_password=False), autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
        try:
            store = Store(open_database(url.set(database=name).render_as_string(False)))
            assert store.append([said(A, 1, "l’été \\🎲"), said(B, 1)]) == [True, True]
            assert facts.decode_facts(*store.read(A)) == [facts.Said("A", "l’été \\🎲")]
            store.engine.dispose()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
