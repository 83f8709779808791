"""Both databases, behind the same tests: appending and migrating."""

import asyncio
import uuid
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import make_url

from chiche.core.errors import ChicheError
from chiche.server.storage import schema
from chiche.server.storage.appending import Change
from chiche.server.storage.database import open_database, writing
from chiche.server.storage.journal import Journal
from chiche.server.storage.store import Store
from chiche.server.tables import facts
from chiche.server.tables.allowances import MAX_CHANGES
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


def test_changes_that_come_during_a_busy_commit_share_the_next(store):
    batches = []

    async def run():
        is_committing = asyncio.Event()
        journal = Journal(store, lambda tables: batches.append(tables) or is_committing.set())

        async def open_table(name):
            await journal.next_batch()
            return await journal.append(Change(name, 1, "[]", False))

        together = asyncio.gather(open_table("a"), open_table("b"))
        await is_committing.wait()
        assert all(await asyncio.gather(together, open_table("c"), open_table("d")))
        await journal.close()

    asyncio.run(run())
    assert batches == [["a", "b"], ["c", "d"]]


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


@pytest.mark.exhaustive
def test_an_abandoned_table_leaves_memory_and_comes_back(host):
    server = host.serve(None, "--limits", "idle_minutes=0.001")
    staying, leaving = alone_at(server, "basari", 2), alone_at(server, "basari", 2)
    leaving.play(0, "gems")
    leaving.close()
    wait_for(lambda: server.metrics("chiche_tables") == [1])
    assert Guest(server, leaving.id, *leaving.tokens).frame["sights"] == leaving.frame["sights"]
    staying.play(0, "gems")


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
