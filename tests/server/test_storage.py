"""Both databases, behind the same tests: appending, migrating, expiring, backing up."""

import asyncio
import gc
import gzip
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import update

from chiche.core.errors import ChicheError
from chiche.server.live.registry import Registry
from chiche.server.live.services import Services
from chiche.server.settings import Limits, Settings
from chiche.server.storage import archive, schema
from chiche.server.storage.appending import Change
from chiche.server.storage.database import open_database, writing
from chiche.server.storage.store import DAY, Store
from chiche.server.tables import facts
from chiche.server.tables.allowances import MAX_CHANGES
from tests.server.guests import SHORT_BASARI, Guest, alone_at, wait_for

A, B, C, D = (letter * 12 for letter in "abcd")


@pytest.fixture
def store(host, kind):
    store = Store(open_database(host.database(kind)))
    yield store
    store.engine.dispose()


def said(table, number, text="", is_over=False):
    return Change(table, number, facts.encode_facts([facts.Said("A", text)]), is_over)


def chiche(*args):
    command = [sys.executable, "-m", "chiche", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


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


@pytest.mark.parametrize(
    ("source", "target"), [("sqlite", "sqlite"), ("sqlite", "postgresql"), ("postgresql", "sqlite")]
)
def test_a_live_backup_is_restored_into_a_live_server(host, shared_server, source, target):
    old, new = shared_server(source), host.serve(host.database(target))
    guest = alone_at(old, "basari", 3, options=SHORT_BASARI).play_all("1 gems")
    guest.do("say", text="Déjà 🎲")
    file = host.folder / "tables.gz"
    assert "Tables saved" in chiche("backup", file, "--db", old.database).stdout
    assert file.stat().st_mode & 0o077 == 0
    assert "Already there: 0." in chiche("restore", file, "--db", new.database).stdout
    moved = Guest(new, guest.id, *guest.tokens)
    assert moved.received[-1]["lines"][0]["text"] == "Déjà 🎲"
    # The same seed came along, so the same moves bring the same cards.
    assert moved.view == guest.view
    assert moved.play_all("0 gems, 2 gems").view == guest.play_all("0 gems, 2 gems").view


def test_restoring_adds_and_never_overwrites(store, host):
    saved = Store(open_database(host.database()))
    saved.append([said(table, n) for table in (A, B, C, D) for n in (1, 2)])
    archive.back_up(saved.engine, file := host.folder / "backup")
    store.append([said(A, 1), *(said(B, n) for n in (1, 2, 3)), said(C, 1), said(C, 2, "other")])
    assert archive.restore(store.engine, file) == {"restored": 2, "present": 1, "different": 1}
    assert store.versions([A, B, C, D]) == {A: 2, B: 3, C: 2, D: 2}
    assert store.read(C) != saved.read(C)


def test_a_damaged_backup_is_refused_and_a_strangers_file_is_spared(host):
    store, file = Store(open_database(host.database())), host.folder / "backup"
    store.append([said(A, 1), said(B, 1)])
    archive.back_up(store.engine, file)
    whole = file.read_bytes()
    lines = gzip.decompress(whole).splitlines(keepends=True)
    for data, cause in [
        (whole[:-5], "cut short"),
        (gzip.compress(b"".join(lines[:-1])), "cut short"),
        (gzip.compress(b"".join([lines[0], *lines[2:]])), "count of tables"),
        (gzip.compress(b'{"chiche_backup": 2}\n'), "later release"),
        (b"My thesis", "not a Chiche backup"),
    ]:
        file.write_bytes(data)
        with pytest.raises(ChicheError, match=cause):
            archive.verify(file)
    with pytest.raises(ChicheError, match="Choose another name"):
        archive.back_up(store.engine, file)
    assert file.read_bytes() == b"My thesis"
    missing = chiche("backup", host.folder / "new", "--db", f"sqlite:///{host.folder}/typo")
    assert (missing.returncode, "There is no database" in missing.stderr) == (1, True)
