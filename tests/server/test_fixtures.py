"""What every release has stored still opens, and means the same."""

import json
import shutil

import pytest

from chiche import Record, replay
from chiche.server.storage.backups import restore
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from tests.fixtures.make import position, profile_of
from tests.manual import ROOT
from tests.server.guests import Guest
from tests.server.players import Player

RELEASES = sorted(path.parent for path in (ROOT / "tests/fixtures").glob("*/expected.json"))
FOR_EVER = "unfinished_days=1e6,finished_days=1e6,profile_days=1e6"
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def expected(release, part):
    return json.loads((release / "expected.json").read_text()).get(part, {}).items()


def holds_the_same_tables(database, release):
    store = Store(open_database(database))
    for table, kept in expected(release, "tables"):
        assert kept["position"].items() <= position(store, table).items()
    store.engine.dispose()


def holds_the_same_profiles(server, release):
    for token, kept in expected(release, "profiles"):
        assert profile_of(Player(server, token=token)) == kept


def test_records_replay(release, http):
    for name, summary in expected(release, "records"):
        assert summary.items() <= replay(Record.read(release / name)).summary().items()
        frames = http.post("api/replays", content=(release / name).read_bytes()).json()["frames"]
        assert frames[-1]["winners"] == summary["winners"]


def test_the_database_opens_and_its_games_go_on(release, host):
    database = f"sqlite:///{shutil.copy(release / 'tables.sqlite', host.folder)}"
    holds_the_same_tables(database, release)
    server = host.serve(database, "--limits", FOR_EVER)
    holds_the_same_profiles(server, release)
    profile = next((token for token, _ in expected(release, "profiles")), None)
    for table, kept in expected(release, "tables"):
        guest = Guest(server, table, *kept["tokens"], profile=profile)
        assert guest.yours
        if any(seat["conceded"] for seat in guest.table["seats"]) and guest.table["rematch"]:
            record = Record.parse(server.get(f"api/tables/{table}/record"))
            assert replay(record).winners == guest.table["winners"] == [1]
        if guest.table["status"] == "playing":
            goal = guest.frame["number"] + 2
            guest.play_until(lambda g=guest, goal=goal: g.frame["over"] or g.frame["number"] > goal)


def test_the_backup_restores(release, host, kind):
    engine = open_database(database := host.database(kind))
    restore(engine, release / "backup.jsonl.gz")
    engine.dispose()
    holds_the_same_tables(database, release)
    if expected(release, "profiles"):
        holds_the_same_profiles(host.serve(database), release)
