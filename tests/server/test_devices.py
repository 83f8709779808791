"""A browser's cookie: signing in and out, and handing a seat over."""

import pytest

from chiche.server.live.connection import SIGNED_OUT
from chiche.server.settings import PublicUrl
from chiche.server.storage.backups import back_up, restore
from tests.server.browsers import Browser, code_of, in_a_loop, running, until

IN_MEMORY = "sqlite://"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


@pytest.mark.parametrize(
    ("public_url", "page", "path", "is_secure"),
    [
        (None, "http://192.168.1.20:8000/", "/", False),
        ("https://club.example/games/", "https://club.example/games/", "/games/", True),
    ],
)
@in_a_loop
async def test_a_browser_holds_one_cookie_that_scripts_cannot_read(
    public_url, page, path, is_secure
):
    async with running(IN_MEMORY, public_url=PublicUrl.parse(public_url)) as app:
        phone = Browser(app, url=page, **{"user-agent": IPHONE})
        assert code_of(await phone.ask("GET", "profile")) == (401, "no_profile")
        first = await phone.ask("POST", "profile/devices", {})
        attributes = set(first.headers["set-cookie"].split("; "))
        assert {"HttpOnly", "SameSite=lax", f"Path={path}", "Max-Age=34560000"} <= attributes
        assert ("Secure" in attributes) == is_secure
        assert (await phone.post("profile/devices"))["id"] == first.json()["id"]
        assert len(phone.http.cookies) == 1
        [device] = (await phone.get("profile/devices"))["devices"]
        assert (device["browser"], device["system"]) == ("Safari", "iPhone")
        assert (await phone.post("tables", game="basari", players=3, name="Ada"))["token"] is None
        assert [table["yours"] for table in (await phone.tables()).values()] == [["Ada"]]
        foreign = await phone.ask("DELETE", "profile", origin="http://192.168.1.20:9000")
        assert code_of(foreign) == (403, "foreign_origin")


@in_a_loop
async def test_two_servers_on_one_host_keep_their_own_players():
    async with running(IN_MEMORY) as one, running(IN_MEMORY) as other:
        browser = (await Browser.of(one, "Ada")).copy(other)
        await browser.post("profile/devices")
        assert (await browser.post("profile", name="Bo"))["name"] == "Bo"
        await browser.delete("profile")
        assert (await browser.copy(one).get("profile"))["name"] == "Ada"


@in_a_loop
async def test_neither_a_cookie_nor_a_link_is_stored(tmp_path):
    async with running(f"sqlite:///{tmp_path / 'db'}") as app:
        ada = await Browser.of(app, "Ada")
        secrets = [await ada.link(), *ada.http.cookies.values()]
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"Ada" in stored
    assert not any(secret.encode() in stored for secret in secrets)


@in_a_loop
async def test_signing_out_reaches_every_tab_and_process(host, kind):
    database = host.database(kind)
    async with running(database) as first, running(database) as second:
        laptop = await Browser.of(first, "Ada")
        phone = await laptop.another_device(second if kind == "postgresql" else first)
        table = await laptop.open_table("Ada", players=2)
        at_table, at_home = await phone.join(table.id), await phone.follow()
        await table.do("sit", name="Bo")
        await until(lambda: at_table.yours == [0, 1])
        await laptop.delete(f"profile/devices/{await phone.device_id()}")
        await until(lambda: at_home.close_code == SIGNED_OUT and not at_table.yours)
        assert [sight["seat"] for sight in at_table.last("state")["frame"]["sights"]] == [None]
        assert await at_table.send("play", seat=0, ticket=0, move="gems") == "not_your_seat"
        assert code_of(await phone.ask("GET", "profile")) == (401, "revoked")
        assert not phone.http.cookies
        await table.play(0)


@in_a_loop
async def test_a_borrowed_phone_goes_back_to_its_owner():
    async with running(IN_MEMORY) as app:
        ada, phone = await Browser.of(app, "Ada"), await Browser.of(app, "Bo")
        visitor = await phone.post("profile/devices", link=await ada.link())
        assert (await phone.get("profile"))["name"] == "Ada"
        await phone.delete(f"profile/devices/{await phone.device_id()}")
        assert (await phone.get("profile"))["name"] == "Bo"
        from_old_tab = {"chiche-player": visitor["id"]}
        late = await phone.ask("POST", "profile", {"name": "Ada"}, **from_old_tab)
        assert code_of(late) == (409, "other_player")


@in_a_loop
async def test_a_browser_that_came_before_the_restore_gets_its_player_back(tmp_path):
    async with running(IN_MEMORY) as old, running(IN_MEMORY) as new:
        ada = await Browser.of(old, "Ada")
        before = await ada.open_table("Ada")
        back_up(old.registry.services.store.engine, tmp_path / "backup")
        ada = ada.copy(new)
        await ada.post("profile/devices")
        meanwhile = await ada.open_table("Ada")
        restore(new.registry.services.store.engine, tmp_path / "backup")
        assert set(await ada.tables()) == {before.id, meanwhile.id}


@in_a_loop
async def test_a_saved_seat_link_works_once_and_reaches_the_rematch():
    async with running(IN_MEMORY) as app:
        old_page, friend = Browser(app), await Browser.of(app, "Bo")
        created = await old_page.post("tables", game="basari", players=2, name="Ada")
        seats = {"table": created["table"], "tokens": [created["token"]]}
        await old_page.post("profile/devices")
        await old_page.post("profile", seats=[seats])
        rival = await friend.join(created["table"])
        await rival.do("sit", name="Bo")
        await rival.do("leave", seat=rival.yours[0], concede=True)
        await rival.do("rematch")
        rematch = await old_page.join(rival.table["rematch"])
        assert rematch.own_names == {"Ada"}

        tablet = Browser(app)
        await tablet.post("profile/devices")
        for _ in range(2):
            assert (await tablet.post("profile/seats", **seats))["name"] == "Ada"
        assert set(await tablet.tables()) == {rival.id, rematch.id}
        assert (
            rematch.yours
            == (await Browser(app).join(rematch.id, tokens=seats["tokens"])).yours
            == []
        )
        assert code_of(await friend.ask("POST", "profile/seats", seats)) == (400, "seat_link_used")


@in_a_loop
async def test_a_seat_link_is_its_owners_to_make_and_to_end():
    async with running(IN_MEMORY) as app:
        ada, bo = await Browser.of(app, "Ada"), await Browser.of(app, "Bo")
        tab = await ada.open_table("Ada")
        wanted = {"table": tab.id, "seat": 0}
        for browser, seat in [(bo, 0), (ada, 1), (ada, -1)]:
            refused = await browser.ask("POST", "profile/seats/link", wanted | {"seat": seat})
            assert code_of(refused) == (400, "not_your_seat")
        tokens = [(await ada.post("profile/seats/link", **wanted))["token"] for _ in range(2)]
        await ada.post("profile/link")
        refused = await bo.ask("POST", "profile/seats", {"table": tab.id, "tokens": tokens})
        assert code_of(refused) == (400, "seat_link_used")
        assert all(message["yours"] == [0] for message in tab.all("table"))
