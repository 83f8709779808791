"""What schema 2 allowed and schema 3 does not, in a database and in a backup of it."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from chiche.server.storage.backups import back_up, restore
from chiche.server.storage.database import open_database, open_read_only
from chiche.server.tables.keys import key_of
from tests.manual import ROOT
from tests.server.browsers import Browser, in_a_loop, running

RELEASE = ROOT / "tests/fixtures/0.2"
EXPECTED = json.loads((RELEASE / "expected.json").read_text())
[(LINK, ZOE)] = EXPECTED["profiles"].items()
TRY = ZOE["latest try"]
[SHARED] = set(ZOE["seats"]) - {TRY["table"]}
OTHER_LINK = "o" * 32


@pytest.fixture(params=["database", "backup"])
def upgraded(request, tmp_path):
    """Give a function that runs statements on the released database, and then upgrades it."""
    old = shutil.copy(RELEASE / "tables.sqlite", tmp_path)

    def upgrade(*statements):
        with closing(sqlite3.connect(old)) as connection, connection:
            for statement in statements:
                connection.execute(statement)
        if request.param == "database":
            return f"sqlite:///{old}"
        source, target = open_read_only(f"sqlite:///{old}"), f"sqlite:///{tmp_path / 'new'}"
        backup, engine = back_up(source, tmp_path / "backup"), open_database(target)
        restore(engine, backup.path)
        for each in (source, engine):
            each.dispose()
        return target

    return upgrade


async def signed_in(app, link):
    browser = Browser(app)
    await browser.post("profile/devices", link=link)
    return browser


@pytest.mark.parametrize(
    ("name", "seen", "takes_it"), [("Host", 0, True), ("Bo", 0, False), ("Bo", 9e9, True)]
)
@in_a_loop
async def test_a_seat_that_two_profiles_hold_gets_one_owner(upgraded, name, seen, takes_it):
    database = upgraded(
        f"""INSERT INTO chiche_profiles VALUES ('b', '{key_of(OTHER_LINK)}', '"{name}"', {seen})""",
        f"""INSERT INTO chiche_seats SELECT 'b', table_id, seat_keys, version, summary, touched
        FROM chiche_seats WHERE table_id = '{SHARED}'""",
    )
    async with running(database) as app:
        browsers = [await signed_in(app, link) for link in (LINK, OTHER_LINK)]
        held = [(await browser.join(SHARED)).own_names for browser in browsers]
        assert held == ([set(), {"Host"}] if takes_it else [{"Host"}, set()])
        assert [SHARED in await each.tables() for each in browsers] == [not takes_it, takes_it]


@in_a_loop
async def test_a_result_that_nobody_had_read_is_stored(upgraded):
    database = upgraded(
        "UPDATE chiche_tries SET height = NULL",
        "UPDATE chiche_seats SET version = 0, summary = NULL",
    )
    async with running(database) as app:
        progress = await (await signed_in(app, LINK)).post("daily/progress")
        assert progress["latest"] == TRY


@in_a_loop
async def test_a_backup_brings_back_nothing_of_a_player_whom_that_release_deleted(tmp_path):
    database = f"sqlite:///{tmp_path / 'new'}"
    engine = open_database(database)
    with closing(sqlite3.connect(tmp_path / "new")) as connection, connection:
        connection.execute("INSERT INTO chiche_revoked VALUES (?, 0)", [key_of(LINK)])
    restore(engine, RELEASE / "backup.jsonl.gz")
    engine.dispose()
    async with running(database) as app:
        assert (await Browser(app).ask("GET", f"tables/{TRY['table']}")).status_code == 404
        names = (await Browser(app).join(SHARED)).names
        assert sorted(names) == ["Anon 1", "Guest 1", "Guest 2"]
