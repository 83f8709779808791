"""Nothing expires by default, and a host's limits count only the time that a server was running."""

import asyncio
import math
import sqlite3

import pytest
from sqlalchemy import event, update

from chiche.core.errors import ChicheError
from chiche.server import wall_clock
from chiche.server.live.expiry import Expiry
from chiche.server.live.registry import Registry
from chiche.server.live.services import Services
from chiche.server.settings import Limits, Settings
from chiche.server.storage import expiry, schema
from chiche.server.storage.appending import Change
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from chiche.server.tables import facts
from chiche.server.wall_clock import DAY
from tests.server.guests import wait_for, with_bots
from tests.server.players import Player

OPENED = facts.encode_facts([facts.Opened("basari", 2, {}, None, "0")])
UNFINISHED, FINISHED, ON_THE_CLOCK = (letter * 12 for letter in "abc")


@pytest.fixture
def store(host, kind):
    store = Store(open_database(host.database(kind)))
    yield store
    store.engine.dispose()


def run_server(store, first_day, last_day, **limits):
    """Apply the limits as a server would that has run between two days, counted from now."""

    async def run():
        registry = Registry(Services(Settings(limits=Limits(**limits)), store))
        now = wall_clock.now()
        await Expiry(registry).run(now + first_day * DAY, now + last_day * DAY)
        await registry.services.close()

    asyncio.run(run())


def test_tables_expire_only_by_a_hosts_limits_and_only_for_time_spent_running(store):
    ids = {UNFINISHED, FINISHED, ON_THE_CLOCK}
    store.append(
        [Change(i, 1, OPENED, i == FINISHED, 0 if i == ON_THE_CLOCK else None) for i in ids]
    )
    limits = {"unfinished_days": 30, "finished_days": 365}
    run_server(store, 0, 20, **limits)
    run_server(store, 1000, 1009, **limits)
    assert set(store.versions(ids)) == ids
    run_server(store, 2000, 2002, **limits)
    assert set(store.versions(ids)) == ids - {UNFINISHED}
    run_server(store, 3000, 100_000)
    assert set(store.versions(ids)) == ids - {UNFINISHED}
    run_server(store, 100_000, 100_000, **limits)
    assert set(store.versions(ids)) == {ON_THE_CLOCK}


def test_time_in_which_several_processes_ran_counts_once(store):
    for since, until in [(0, 10), (20, 30), (22, 24), (25, 35)]:
        store.write(
            lambda c, since=since, until=until: expiry.note_uptime(c, since * DAY, until * DAY)
        )
    cutoffs = [store.ask(lambda c, days=days: expiry.cutoff(c, days)) for days in (5, 14, 16, 26)]
    assert cutoffs == [30 * DAY, 21 * DAY, 9 * DAY, -math.inf]


def test_a_table_that_is_played_at_the_last_moment_is_kept(store):
    store.append([Change(UNFINISHED, 1, OPENED, False)])
    store.write(lambda connection: connection.execute(update(schema.tables).values(touched=0)))
    cutoffs = expiry.Cutoffs(1, 1)
    expired = store.ask(lambda connection: expiry.expired_tables(connection, cutoffs))
    store.append([Change(UNFINISHED, 2, "[]", False)])
    deleted = store.write(lambda connection: expiry.delete_tables(connection, expired, cutoffs))
    assert (expired, deleted) == ([UNFINISHED], [])


def test_an_expired_table_leaves_memory_too(store):
    async def run():
        registry = Registry(Services(Settings(limits=Limits(unfinished_days=1)), store))
        table = await registry.open([facts.Opened("basari", 2, {}, None, "0")])
        await registry.room(table)
        await Expiry(registry).run(wall_clock.now(), wall_clock.now() + 2 * DAY)
        with pytest.raises(ChicheError, match="no such table"):
            await registry.room(table)
        await registry.services.close()

    asyncio.run(run())


def test_expiry_takes_work_in_proportion_to_the_tables_even_on_an_old_sqlite(host):
    def work_to_expire(count):
        store, steps = Store(open_database(host.database())), []

        @event.listens_for(store.engine, "before_cursor_execute")
        def as_before_3_32(_connection, cursor, statement, *_):
            cursor.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
            cursor.connection.set_progress_handler(lambda: steps.append(1), 10)
            assert "RETURNING" not in statement

        ids = [f"table{number}" for number in range(count)]
        assert all(store.append([Change(i, 1, OPENED, n % 2 == 0) for n, i in enumerate(ids)]))
        steps.clear()
        run_server(store, 0, 2, unfinished_days=1)
        work = len(steps)
        assert len(store.versions(ids)) == count // 2
        return work

    assert work_to_expire(800) < 5 * work_to_expire(200)


def test_history_outlives_its_table_and_an_unused_profile_expires(host, clock):
    server = host.serve(None, "--limits", "finished_days=365,profile_days=730", clock=clock)
    ada, guest = Player(server), with_bots(server, "duel", ["easy"])
    guest.do("leave", seat=guest.yours[0], concede=True)
    ada.adopt(guest)
    unused = Player(server)
    server.stop()
    clock.advance(days=1000)
    server.start()
    assert not ada.post("profile")["tables"][0].get("is_gone")
    clock.advance(days=400)
    wait_for(lambda: ada.post("profile")["tables"][0].get("is_gone"))
    assert unused.ask("GET", "profile").status_code == 200
    ada.post("profile")
    clock.advance(days=400)
    wait_for(lambda: unused.ask("GET", "profile").status_code == 401)
    assert ada.ask("GET", "profile").status_code == 200
