"""Backups, of sound databases and of damaged ones."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace
from sqlalchemy import URL, select
from sqlalchemy.exc import DBAPIError

from chiche.core.errors import ChicheError
from chiche.physics.types import Placement
from chiche.puzzles.types import PuzzleStep
from chiche.server.parties import commands
from chiche.server.protocol import Variant
from chiche.server.protocol.parties import NewMember
from chiche.server.protocol.profiles import AttemptEdit, VariantEdit
from chiche.server.storage import (
    archive,
    backups,
    devices,
    edits,
    erasing,
    parties,
    profiles,
    schema,
    seats,
)
from chiche.server.storage.appending import Change
from chiche.server.storage.backups import back_up, restore
from chiche.server.storage.database import open_database, open_read_only, writing
from chiche.server.storage.store import Store
from chiche.server.tables import facts
from tests.server.guests import SHORT_BASARI, Guest, alone_at, chiche

A, B, C, D = (letter * 12 for letter in "abcd")
OPENING = [
    facts.Opened("basari", 2, {}, None, "0"),
    facts.Sat(0, "Zoé", "key"),
    facts.Sat(1, "Bot", bot="random"),
    facts.Started([0, 1]),
]
SECOND_OF_B = f"WHERE table_id = '{B}' AND number = 2"
DAMAGED_ROWS = [
    "",
    "garbage",
    '[{"fact":"said","na',
    "two\nlines",
    '{"fact":"said"}',
    '[{"fact":"moved","seat":0,"move":"fly"}]',
    '[{"fact":"undone","kept":3}]',
]


def table(table_id, *lines):
    changes = [OPENING, *([facts.Said("Zoé", line)] for line in lines)]
    return [Change(table_id, n, facts.encode_facts(c), False) for n, c in enumerate(changes, 1)]


@pytest.fixture
def new_store(host):
    stores = []

    def make(kind="sqlite", ids=()):
        stores.append(Store(open_database(host.database(kind))))
        stores[-1].append([change for each in ids for change in table(each, "one", "two")])
        return stores[-1]

    yield make
    for store in stores:
        store.engine.dispose()


def damage(store, statement):
    with writing(store.engine) as connection:
        connection.exec_driver_sql(statement)


def ids_in(path):
    return [saved.id for saved in archive.read(path)]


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


def files_in(folder):
    """SQLite's readers write to its index in shared memory, which holds no data."""
    return {path.name: path.name.endswith("-shm") or path.read_bytes() for path in folder.iterdir()}


def test_backing_up_a_crashed_servers_database_leaves_its_files_as_they_are(new_store, host):
    path, crashed = new_store(ids=[A]).engine.url.database, host.folder / "a #1? 100%"
    crashed.mkdir()
    for suffix in ("", "-wal", "-shm"):
        shutil.copy(f"{path}{suffix}", crashed / f"tables{suffix}")
    before, url = files_in(crashed), URL.create("sqlite", database=str(crashed / "tables"))
    engine = open_read_only(url.render_as_string())
    assert back_up(engine, host.folder / "backup").saved == 1
    engine.dispose()
    assert files_in(crashed) == before


def test_a_database_opened_for_reading_cannot_be_written(new_store, kind):
    store = new_store(kind, [A])
    store.engine.dispose()
    engine = open_read_only(store.engine.url.render_as_string(hide_password=False))
    with pytest.raises(DBAPIError, match=r"read-?only"), engine.begin() as connection:
        connection.exec_driver_sql("DELETE FROM chiche_changes")
    engine.dispose()


def test_a_backup_that_is_killed_midway_would_leave_nothing(new_store, host, monkeypatch):
    folder, seen, replayed = host.folder / "backups", [], backups._replayed
    folder.mkdir()

    def look(*arguments):
        seen.append(list(folder.iterdir()))
        return replayed(*arguments)

    monkeypatch.setattr(backups, "_replayed", look)
    back_up(new_store(ids=[A, B]).engine, folder / "backup")
    assert (seen, list(files_in(folder))) == ([[], []], ["backup"])


def test_restoring_adds_and_never_overwrites(new_store, host, kind):
    saved, store = new_store(ids=[A, B, C, D]), new_store(kind)
    back_up(saved.engine, file := host.folder / "backup")
    store.append([*table(A), *table(B, "one", "two", "three"), *table(C, "other")])
    outcomes = {"restored": [A, D], "present": [B], "different": [C], "damaged": []}
    assert restore(store.engine, file) == outcomes
    assert store.versions([A, B, C, D]) == {A: 3, B: 4, C: 2, D: 3}
    assert store.read(C) != saved.read(C)


def test_a_damaged_table_is_named_and_the_earlier_backup_kept(new_store, host, kind):
    store, file = new_store(kind, [A, B, C]), host.folder / "backup"
    assert back_up(store.engine, file) == (file, 3, [], 0)
    good = file.read_bytes()
    values = [f"'{row}'" for row in DAMAGED_ROWS]
    values += ["CAST(x'5bff5d' AS TEXT)", "x'00ff'"] if kind == "sqlite" else []
    for statement in (
        *(f"UPDATE chiche_changes SET facts = {value} {SECOND_OF_B}" for value in values),
        f"DELETE FROM chiche_changes {SECOND_OF_B}",
        f"DELETE FROM chiche_changes WHERE table_id = '{B}' AND number > 1",
        f"DELETE FROM chiche_changes WHERE table_id = '{B}'",
    ):
        damage(store, statement)
        partial, saved, damaged, _ = back_up(store.engine, file)
        assert (saved, damaged, ids_in(partial), file.read_bytes()) == (2, [B], [A, C], good)

    damage(store, "DELETE FROM chiche_changes")
    assert back_up(store.engine, file).damaged == [A, B, C]
    damage(store, "DELETE FROM chiche_tables")
    with pytest.raises(ChicheError, match="no tables"):
        back_up(store.engine, file)
    assert (ids_in(partial), file.read_bytes()) == ([A, C], good)


def test_a_damaged_page_and_a_lost_row_cost_only_their_tables(new_store, host):
    store = new_store(ids=[A, C, D])
    store.append(table(B, "x" * 20_000))
    store.engine.dispose()
    path = host.folder / store.engine.url.database
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM chiche_tables WHERE id = ?", [D])
    data = bytearray(path.read_bytes())
    page = data.index(b"x" * 4092) - 4
    data[page : page + 4096] = b"\xff" * 4096
    path.write_bytes(data)
    result = chiche("backup", file := host.folder / "backup", "--db", store.engine.url)
    assert (result.returncode, f"{B}, {D}" in result.stderr, ids_in(file)) == (1, True, [A, C])


def test_the_sound_tables_of_a_backup_with_damaged_rows_are_restored(new_store, host):
    """Release 0.1 wrote such files."""

    def line(table_id, *rows):
        changes = ",".join([table(table_id)[0].facts, *rows])
        return f'{{"type":"table","id":"{table_id}","is_over":false,"changes":[{changes}]}}'

    damaged = {f"damaged{n:05}": row for n, row in enumerate(DAMAGED_ROWS)}
    lines = [line(A), *(line(table_id, row) for table_id, row in damaged.items()), line(C)]
    end = json.dumps({"type": "end", "tables": len(lines)})
    file, store = host.folder / "backup", new_store()
    file.write_bytes(gzip.compress("\n".join(['{"chiche_backup":1}', *lines, end, ""]).encode()))
    result = chiche("restore", file, "--db", store.engine.url)
    assert (result.returncode, ", ".join(damaged) in result.stderr) == (1, True)
    assert store.versions([A, C, *damaged]) == {A: 1, C: 1}


def test_a_cut_backup_is_salvaged_only_when_asked(new_store, host):
    file, store = host.folder / "backup", new_store()
    back_up(new_store(ids=[A, B]).engine, file)
    whole = gzip.compress(gzip.decompress(file.read_bytes()), compresslevel=0)
    file.write_bytes(whole[: whole.rindex(b"two")])
    refused = chiche("restore", file, "--db", store.engine.url)
    assert (refused.returncode, "--salvage" in refused.stderr, store.read(A)) == (1, True, [])
    assert chiche("restore", file, "--db", store.engine.url, "--salvage").returncode == 1
    assert store.versions([A, B]) == {A: 3}


def test_a_damaged_file_is_told_apart_and_a_strangers_file_is_spared(new_store, host):
    store, file = new_store(ids=[A, B]), host.folder / "backup"
    back_up(store.engine, file)
    whole = file.read_bytes()
    lines = gzip.decompress(whole).splitlines(keepends=True)
    for data, cause in [
        (whole[:-5], "cut short"),
        (whole[:-8] + b"\0\0\0\0" + whole[-4:], "CRC"),
        (gzip.compress(b"".join(lines[:-1])), "cut short"),
        (gzip.compress(b"".join([lines[0], *lines[2:]])), "count of tables"),
        (gzip.compress(b'{"chiche_backup": 99}\n'), "later release"),
        (b"My thesis", "not a Chiche backup"),
    ]:
        file.write_bytes(data)
        with pytest.raises(ChicheError, match=cause):
            archive.verify(file)
    with pytest.raises(ChicheError, match="Choose another name"):
        back_up(store.engine, file)
    assert file.read_bytes() == b"My thesis"
    missing = chiche("backup", host.folder / "new", "--db", f"sqlite:///{host.folder}/typo")
    assert (missing.returncode, "There is no database" in missing.stderr) == (1, True)


def everything(store):
    """Every row, but for the uptime, the short codes and the times of last use."""
    with store.engine.connect() as connection:
        return {
            each.name: sorted(
                str({**row._mapping, "touched": None}) for row in connection.execute(select(each))
            )
            for each in schema.metadata.sorted_tables
            if each not in (schema.uptime, schema.party_codes)
        }


def fill_profile(store, key):
    def fill(connection):
        profile = profiles.create(connection, key)
        profiles.note_visit(connection, profile, "Zoé’s 🎲")
        seats.add(connection, profile, A, key)
        devices.add(connection, profile, "link", devices.Browser("Safari", "iPad"), None)
        edits.edit_variant(connection, profile, VariantEdit("v", Variant("dare", name="Œ")))
        step = PuzzleStep("w01", Placement((0, 0), (0, 0, 0, 1)))
        edits.edit_attempt(connection, profile, "one", AttemptEdit(0, [step]))
        profiles.keep_best(connection, profile, "climb", 312, A)
        day, own = {"day": "2031-03-10"}, {"profile_id": profile}
        for each, row in [
            (schema.tries, day | own | {"local_day": "2031-03-09", "table_id": A, "started": 1}),
            (schema.subscriptions, own | {"endpoint": key, "details": {"a": 1}, "touched": 1}),
            (schema.days, day | {"seed": "5eed", "bot_height": 400}),
            (schema.joined_links, own | {"key": f"joined {key}"}),
            (schema.former_names, own | {"name": "Zoë"}),
            (schema.former_profiles, {"id": "gone", "heir": None}),
            (schema.erased_tables, {"key": "erased", "version": 3}),
            (schema.site_secrets, {"name": "a", "value": "b"}),
            (schema.revoked, {"key": "old", "touched": 1}),
        ]:
            connection.execute(schema.insert(connection, each).values(row).on_conflict_do_nothing())
        return profile

    return store.write(fill)


def fill_party(store, profile):
    def fill(connection):
        parties.create(connection, C)
        with parties.editing(connection, C) as party:
            commands.join(party, profile, NewMember("Zoé"))
        lineup = {"game": "basari", "variant": None, "referee": None, "seats": [None, None]}
        game = {"table_id": A, "party_id": C, "evening": 1, "started": 1, "lineup": lineup}
        connection.execute(schema.party_games.insert().values(game | {"tower": []}))

    store.write(fill)


@pytest.mark.parametrize(("source", "target"), [("sqlite", "postgresql"), ("postgresql", "sqlite")])
def test_a_backup_carries_every_row_of_the_schema(new_store, host, source, target):
    old, new = new_store(source, [A]), new_store(target)
    fill_party(old, fill_profile(old, "one"))
    opening = [replace(OPENING[0], clock_days=3), *OPENING[1:3], facts.Dated(100), OPENING[3]]
    old.append([Change(B, 1, facts.encode_facts(opening), False, due=160)])
    assert all(everything(old).values())
    assert back_up(old.engine, file := host.folder / "backup") == (file, 2, [], 1)
    for restored in (1, 0):
        assert len(restore(new.engine, file)["profiles"]) == restored
        assert everything(new) == everything(old)


def test_a_restore_brings_back_no_revoked_link_and_no_deleted_profile(new_store, host, kind):
    store, behind = new_store(kind, [A]), new_store(kind)
    revoker, leaver = fill_profile(store, "one"), fill_profile(store, "two")
    back_up(store.engine, early := host.folder / "early")
    store.write(lambda connection: profiles.replace_link(connection, revoker, "new"))
    store.write(lambda connection: erasing.leave_table(connection, leaver, A))
    assert store.write(lambda connection: erasing.remove(connection, leaver))
    before = everything(store)
    restore(store.engine, early)
    assert everything(store) == before

    back_up(store.engine, late := host.folder / "late")
    for file in (early, late):
        restore(behind.engine, file)
    assert behind.ask(lambda connection: profiles.find(connection, "new")) == revoker
    assert behind.ask(lambda connection: profiles.opened_by(connection, "two")) is None


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE chiche_profiles SET name = 'garbage' WHERE id = '{}'",
        "UPDATE chiche_variants SET variant = '[1]' WHERE profile_id = '{}'",
        "UPDATE chiche_history SET summary = '7' WHERE profile_id = '{}'",
        "UPDATE chiche_bests SET score = 'high' WHERE profile_id = '{}'",
    ],
)
def test_a_damaged_profile_is_named_and_costs_no_other(new_store, host, statement):
    store = new_store(ids=[A])
    damaged, _ = fill_profile(store, "one"), fill_profile(store, "two")
    damage(store, statement.format(damaged))
    assert back_up(store.engine, host.folder / "backup")[1:] == (1, [f"profile {damaged}"], 1)
