"""What every release has stored still opens, and means the same."""

import gzip
import json
import shutil

import pytest

from chiche import Record, replay
from chiche.server.storage.backups import restore
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from tests.fixtures.make import party_of, position, profile_of
from tests.manual import ROOT
from tests.server.guests import Guest, chiche
from tests.server.players import Player

RELEASES = sorted(path.parent for path in (ROOT / "tests/fixtures").glob("*/expected.json"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def expected(release, part):
    return json.loads((release / "expected.json").read_text()).get(part, {}).items()


def holds_the_same_tables(database, release):
    store = Store(open_database(database))
    for table, kept in expected(release, "tables"):
        assert kept["position"].items() <= position(store, table).items()
    store.engine.dispose()


def holds_the_same_people(server, release):
    for token, kept in expected(release, "profiles"):
        assert profile_of(Player(server, token=token)) == kept
    for party, kept in expected(release, "parties"):
        assert party_of(server, party) == kept


def test_records_replay(release, http):
    for name, summary in expected(release, "records"):
        assert summary.items() <= replay(Record.read(release / name)).summary().items()
        frames = http.post("api/replays", content=(release / name).read_bytes()).json()["frames"]
        assert frames[-1]["winners"] == summary["winners"]


def test_the_database_opens_and_its_games_go_on(release, host):
    database = f"sqlite:///{shutil.copy(release / 'tables.sqlite', host.folder)}"
    holds_the_same_tables(database, release)
    server = host.serve(database)
    holds_the_same_people(server, release)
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


def lines_of(backup):
    """Release 0.1 did not count rows in the last line."""
    lines = gzip.decompress(backup.read_bytes()).splitlines()
    return [{"rows": 0} | json.loads(line) for line in lines]


def test_the_database_is_backed_up_unchanged_as_its_own_release_would_do_it(release, tmp_path):
    database, backup = tmp_path / "tables.sqlite", tmp_path / "backup"
    shutil.copy(release / database.name, database)
    assert chiche("backup", backup, "--db", f"sqlite:///{database}").returncode == 0
    assert lines_of(backup) == lines_of(release / "backup.jsonl.gz")
    assert database.read_bytes() == (release / database.name).read_bytes()
    assert set(tmp_path.iterdir()) == {database, backup}
    refusal = chiche("restore", backup, "--db", f"sqlite:///{database}").stderr
    assert ("earlier release" in refusal) == (release != RELEASES[-1])


def test_the_backup_restores(release, host, kind):
    engine = open_database(database := host.database(kind))
    restore(engine, release / "backup.jsonl.gz")
    engine.dispose()
    holds_the_same_tables(database, release)
    if expected(release, "profiles"):
        holds_the_same_people(host.serve(database), release)
