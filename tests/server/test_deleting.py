"""Deleting a player, in the cases that the random test of people does not reach."""

from sqlalchemy import delete

from chiche.server.profiles import history
from chiche.server.storage import schema, sqlite_file
from tests.server.browsers import Browser, in_a_loop, running

NAME = "Zebulon"


def stored(folder):
    return b"".join(path.read_bytes() for path in folder.glob("db*"))


async def finished_game(leaver, friend, **more):
    own = await leaver.open_table(NAME, players=2, **more)
    rival = await friend.join(own.id)
    await rival.do("sit", name="Bo")
    await own.do("leave", seat=own.yours[0], concede=True)
    return rival


@in_a_loop
async def test_the_name_leaves_expired_tables_and_those_that_are_not_listed(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "MAX_LISTED_TABLES", 2)
    async with running(f"sqlite:///{tmp_path / 'db'}") as app:
        leaver, friend = await Browser.of(app, NAME), await Browser.of(app, "Bo")
        in_play = await leaver.open_table(NAME)
        *_, expired = [await finished_game(leaver, friend) for _ in range(3)]
        expire = delete(schema.tables).where(schema.tables.c.id == expired.id)
        await app.registry.services.database.write(lambda connection: connection.execute(expire))
        assert set(await leaver.tables()) == {in_play.id, expired.id}
        await leaver.delete("profile")
        assert NAME.encode() not in stored(tmp_path)
        assert sorted((await friend.tables())[expired.id]["names"]) == ["Anon 1", "Bo"]


@in_a_loop
async def test_a_rematch_has_neither_the_seat_nor_the_name_of_a_deleted_player():
    async with running("sqlite://") as app:
        leaver, friend = await Browser.of(app, NAME), await Browser.of(app, "Bo")
        rival = await finished_game(leaver, friend, variant={"name": "Ours", "author": NAME})
        await leaver.delete("profile")
        await rival.do("rematch")
        rematch = await friend.join(rival.table["rematch"])
        assert (rematch.table["status"], set(rematch.names)) == ("waiting", {"Bo", None})
        assert rematch.table["variant"] == {"name": "Ours"}


@in_a_loop
async def test_a_seat_that_was_handed_over_loses_the_name_and_keeps_its_owner():
    async with running("sqlite://") as app:
        leaver, taker = await Browser.of(app, NAME), await Browser.of(app, "Bo")
        table = (await leaver.open_table(NAME)).id
        link = await leaver.post("profile/seats/link", table=table, seat=0)
        await taker.post("profile/seats", table=table, tokens=[link["token"]])
        tab = await taker.join(table)
        await leaver.delete("profile")
        assert tab.own_names == {"Anon 1"}


@in_a_loop
async def test_another_person_of_the_same_name_stays_an_author():
    async with running("sqlite://") as app:
        leaver, namesake = await Browser.of(app, NAME), await Browser.of(app, NAME)
        title = {"name": "Ours", "author": NAME}
        for browser in (leaver, namesake):
            await browser.post("profile/variants", id="one", variant={"game": "dare", **title})
        tab = await namesake.open_table(NAME, variant=title)
        await leaver.delete("profile")
        assert (await namesake.get("profile/variants"))[0]["variant"]["author"] == NAME
        assert (await namesake.get(f"tables/{tab.id}"))["variant"] == title


@in_a_loop
async def test_a_large_file_is_rebuilt_at_the_next_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "MAX_BYTES_REBUILT_LIVE", 0)
    database, file = f"sqlite:///{tmp_path / 'db'}", tmp_path / "db"
    async with running(database) as app:
        leaver = await Browser.of(app, NAME)
        await leaver.post(
            "profile/variants", id="one", variant={"game": "dare", "about": NAME * 9999}
        )
        await leaver.delete("profile")
        assert NAME.encode() not in stored(tmp_path)
    size = file.stat().st_size
    async with running(database):
        assert file.stat().st_size < size - 50_000
