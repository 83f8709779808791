"""kill -9, a full disk and a lost database."""

import asyncio
import json
import resource
import threading
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.error import HTTPError

import pytest

from chiche.server.refusals import StorageError
from chiche.server.storage import journal
from chiche.server.storage.appending import Change
from chiche.server.storage.database import open_database, writing
from tests.server.crashing import SETUPS, crash
from tests.server.guests import SHORT_BASARI, Guest, alone_at, text_of, wait_for
from tests.server.relay import Relay

FULL_DISK = """
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
    CREATE TRIGGER refuse BEFORE INSERT ON chiche_changes EXECUTE FUNCTION refuse()
"""


def test_kill_9_loses_and_repeats_nothing(host, kind):
    tally = crash(host.database(kind), host.folder / "log", rounds=3, setups=SETUPS[:3])
    assert tally.acknowledged
    assert tally.by_bots


@contextmanager
def disk_full(server, kind):
    if kind == "sqlite":
        if not hasattr(resource, "prlimit"):
            pytest.skip("needs Linux, to stop another process from writing")
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    else:
        engine = open_database(server.database)
        with writing(engine) as connection:
            connection.exec_driver_sql(FULL_DISK)
        yield
        with writing(engine) as connection:
            connection.exec_driver_sql("DROP FUNCTION refuse CASCADE")
        engine.dispose()


def is_refused_then_resumes(server, outage):
    guest = alone_at(server, "basari", 3, options=SHORT_BASARI)
    spectator = Guest(server, guest.id)
    move = {"seat": 0, "ticket": 0, "move": "gems"}
    with outage:
        guest.send("play", **move)
        assert "cannot save" in text_of(guest.next("error")["phrase"])
        assert spectator.sync() == []
        assert Guest(server, guest.id).frame["number"] == 0
        for request in (lambda: server.get("health"), lambda: server.open_table("basari", 2)):
            with pytest.raises(HTTPError, match="503"):
                request()
    assert json.loads(server.get("health")) == {"status": "ok"}
    guest.do("play", **move)
    guest.play_out()
    assert json.loads(server.get(f"api/tables/{guest.id}/record"))["moves"][0] == "0 gems"


def test_a_full_disk_refuses_the_move_until_there_is_room(host, kind):
    server = host.serve(host.database(kind))
    is_refused_then_resumes(server, disk_full(server, kind))


def test_a_lost_database_refuses_the_move_until_it_is_back(host):
    with Relay(host.database("postgresql")) as relay:
        server = host.serve(relay.url)
        is_refused_then_resumes(server, relay.cut())

        # The commit arrives, but its answer does not.
        guest = alone_at(server, "basari", 3)
        relay.cut_after_commit()
        assert guest.refusal("play", seat=0, ticket=0, move="gems") == "storage"
        guest.until(lambda: guest.frame["number"] == 1)
        assert guest.refusal("play", seat=0, ticket=0, move="gems") == "stale"
        server.stop()


def test_a_database_that_hangs_is_given_up_on(monkeypatch):
    monkeypatch.setattr(journal, "PATIENCE_SECONDS", 0.01)
    awake = threading.Event()
    store = SimpleNamespace(append=lambda batch, notice: [awake.wait()] * len(batch))

    async def run():
        writer = journal.Journal(store, lambda tables: None)
        for _ in range(2):
            with pytest.raises(StorageError, match="did not answer"):
                await writer.append(Change("table", 2, "[]", False))
        monkeypatch.undo()
        awake.set()
        assert await writer.append(Change("table", 2, "[]", False))

    try:
        asyncio.run(run())
    finally:
        awake.set()


def test_bots_go_on_after_an_outage(host):
    server = host.serve()
    table, token = server.open_table("basari", 3, bots=["random"] * 2, options=SHORT_BASARI)
    with disk_full(server, "sqlite"):
        guest = Guest(server, table, token)
        wait_for(lambda: server.metrics("chiche_storage_failures_total")[0])
    guest.play_out()
