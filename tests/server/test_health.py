"""A database that turns read-only, or whose file is harmed, while the server runs."""

import json
import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError

import pytest
from sqlalchemy import event

from chiche.server.refusals import StorageError
from chiche.server.storage.appending import Change
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from tests.server.guests import alone_at

NOBODY = 65534
FIRST = [Change("table", 1, "[]", False)]


@contextmanager
def bound_by_permissions(folder):
    """Root can write to anything."""
    user = os.geteuid()
    for path in (folder, *folder.iterdir()):
        os.chown(path, user or NOBODY, -1)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


def is_refused(store):
    for attempt in (store.check, lambda: store.append(FIRST)):
        with pytest.raises(StorageError):
            attempt()


def test_a_read_only_file_is_unhealthy_until_it_is_mended():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tables.sqlite")
        open_database(f"sqlite:///{path}").dispose()
        path.chmod(0o400)
        with bound_by_permissions(path.parent):
            store = Store(open_database(f"sqlite:///{path}"))
            is_refused(store)
            # A player opens a table, which leaves a read-only connection in the pool.
            assert store.read("table") == []
            path.chmod(0o600)
            store.check()
            assert store.append(FIRST) == [True]
            store.engine.dispose()


def test_a_read_only_postgres_is_unhealthy_until_it_is_mended(host):
    store = Store(open_database(host.database("postgresql")))
    store.engine.dispose()

    def as_on_a_standby(connection, _record):
        connection.execute("SET default_transaction_read_only = on")
        connection.commit()

    event.listen(store.engine, "connect", as_on_a_standby)
    is_refused(store)
    assert store.read("table") == []
    event.remove(store.engine, "connect", as_on_a_standby)
    store.check()
    assert store.append(FIRST) == [True]
    store.engine.dispose()


@pytest.mark.parametrize("size", [0, 100, 8192, 50_000, None])
def test_a_file_that_is_cut_or_removed_takes_no_move_until_it_is_back(tmp_path, size):
    path, copy = tmp_path / "tables.sqlite", tmp_path / "copy"
    store = Store(open_database(f"sqlite:///{path}"))
    store.append([Change("long", 1, "x" * 100_000, False)])
    store.engine.dispose()
    shutil.copy(path, copy)
    store.check()
    path.unlink() if size is None else os.truncate(path, size)
    is_refused(store)
    is_refused(store)
    shutil.copy(copy, path)
    store.check()
    assert (store.append(FIRST), len(*store.read("long"))) == ([True], 100_000)
    store.engine.dispose()


def test_a_file_that_was_cut_after_a_crash_is_unhealthy(tmp_path):
    store = Store(open_database(f"sqlite:///{tmp_path}/running"))
    store.append([Change("long", 1, "x" * 100_000, False)])
    store.engine.dispose()
    store.append([Change("later", 1, "[]", False)])
    shutil.copy(tmp_path / "running-wal", tmp_path / "crashed-wal")
    (tmp_path / "crashed").write_bytes((tmp_path / "running").read_bytes()[:-65_536])
    is_refused(Store(open_database(f"sqlite:///{tmp_path}/crashed")))
    store.engine.dispose()


def test_health_tells_of_it_before_any_move_and_play_goes_on(host):
    server = host.serve()
    guest = alone_at(server, "basari", 3).play_all("0 gems")
    path = Path(server.database.removeprefix("sqlite:///"))
    away = path.rename(host.folder / "away")
    with pytest.raises(HTTPError, match="503"):
        server.get("health")
    assert guest.refusal("play", seat=1, ticket=0, move="gems") == "storage"
    away.rename(path)
    assert json.loads(server.get("health")) == {"status": "ok"}
    assert guest.play_all("1 gems").frame["number"] == 2
