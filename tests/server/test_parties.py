"""A party through its routes and sockets, on a server in this process."""

import asyncio
import gzip
from random import Random
from types import SimpleNamespace

import pytest
from sqlalchemy import delete

from chiche.server import limits, wall_clock
from chiche.server.live import party_room
from chiche.server.live.connection import NO_TABLE
from chiche.server.settings import Limits
from chiche.server.storage import expiry, schema
from chiche.server.storage.backups import back_up, restore
from tests.server.browsers import Browser, Tab, code_of, in_a_loop, running, until
from tests.server.parties import DUEL, Phone, gathering, points_in, statuses_in
from tests.server.players import Player
from tests.serving import any_request

MEMORY = "sqlite://"
# Bots wait this many times longer than usual, so that they do not move during a test.
IDLE_BOTS = 1e6


def party_server(database=MEMORY, **settings):
    """Run a server with the default limits."""
    return running(database, limits=Limits(), **settings)


@pytest.fixture(autouse=True)
def time(monkeypatch):
    """The time of day stands still, so that nobody is away because the machine is slow."""
    time = SimpleNamespace(now=wall_clock.now())
    monkeypatch.setattr(wall_clock, "now", lambda: time.now)
    return time


def engine_of(app):
    return app.registry.services.store.engine


@in_a_loop
async def test_a_program_opens_a_party_and_plays_with_the_token_that_it_is_given():
    async with party_server() as app:
        opened = await Browser(app).ask("POST", "parties", {"name": "Ada"})
        party, token = opened.json()["party"], opened.json()["token"]
        assert opened.status_code == 201
        described = await Browser(app).get(f"parties/{party}")
        assert (statuses_in(described), described["phase"]) == ({"Ada": "here"}, "choosing")
        program = Phone(Browser(app, authorization=f"Bearer {token}"), party)
        table = (await program.start(DUEL | {"bots": ["random"]})).id
        assert (await Browser(app).join(table, profile=token)).own_names == {"Ada"}
        assert code_of(await Browser(app).ask("GET", "parties/abcdefghjkmn")) == (404, "no_party")


@pytest.mark.slow
@in_a_loop
async def test_every_phone_follows_an_evening_and_the_next_week_keeps_it(time):
    async with party_server() as app:
        ada, bo, cy = await gathering(app, "Ada", "Bo", "Cy")
        first = await ada.start(DUEL)
        assert [phone.party["table"] for phone in (bo, cy)] == [first.id] * 2
        assert [(await phone.at_table()).own_names for phone in (bo, cy)] == [{"Bo"}, set()]
        assert await ada.refusal("next_game", after=first.id) == "game_in_play"
        await bo.concede()
        assert points_in(cy.party["evening"]) == {"Ada": 20, "Cy": 10, "Bo": 0}
        assert await bo.refusal("next_game", after=first.id, choice=DUEL) == "host_only"
        second = await bo.start()
        assert sorted(second.names) == ["Ada", "Cy"]
        assert (await cy.browser.tables())[second.id]["party"] == ada.id
        await ada.concede()
        assert (await ada.do("end_evening"))["phase"] == cy.party["phase"] == "podium"

        time.now += 7 * wall_clock.DAY
        await bo.connect()
        assert (bo.party["phase"], points_in(bo.party["evening"])) == ("choosing", {})
        [kept] = await bo.browser.get(f"{bo.path}/evenings")
        assert points_in(kept) == {"Cy": 30, "Ada": 20, "Bo": 10}
        assert (await bo.browser.get(f"tables/{kept['games'][0]['table']}/replay"))["frames"]
        assert [each["id"] for each in (await bo.browser.get("profile"))["parties"]] == [bo.id]


@in_a_loop
async def test_two_people_who_press_next_game_open_one_table():
    async with party_server() as app:
        ada, bo = await gathering(app, "Ada", "Bo")
        first = await ada.start(DUEL)
        await bo.concede()
        presses = (phone.do("next_game", after=first.id) for phone in (ada, bo, ada))
        [second] = {party["table"] for party in await asyncio.gather(*presses)}
        assert set(await bo.browser.tables()) == {first.id, second}


@in_a_loop
async def test_a_latecomer_chats_takes_over_a_bot_and_is_in_the_next_game():
    async with party_server(pace=IDLE_BOTS) as app:
        [ada] = await gathering(app, "Ada")
        table = await ada.start(DUEL | {"bots": ["easy"]})
        bo, cy = await ada.invite("Bo"), await ada.invite("Cy")
        await bo.tab.do("say", text="Sorry I am late")
        assert ada.tab.last("chat")["lines"] == [{"name": "Bo", "text": "Sorry I am late"}]
        watching = await bo.at_table()
        assert await bo.refusal("take_over", member=bo.member, seat=0) == "not_a_bot"
        assert await bo.refusal("take_over", member=cy.member, seat=1) == "not_member"
        await bo.do("take_over", member=bo.member, seat=1)
        assert await cy.refusal("take_over", member=cy.member, seat=1) == "not_a_bot"
        assert (watching.own_names, table.table["seats"][1]["bot"]) == ({"Bo"}, None)
        assert table.last("state")["frame"]["events"][-1]["kind"] == "took_over"
        await watching.play(1)
        await ada.concede()
        assert points_in(ada.party["evening"]) == {"Bo": 20, "Ada": 0}
        assert "Cy" in (await ada.start()).names


@pytest.mark.slow
@in_a_loop
async def test_an_undo_with_real_wood_takes_back_the_result_and_not_a_take_over():
    async with party_server(pace=IDLE_BOTS) as app:
        ada, bo = await gathering(app, "Ada", "Bo")
        table = await ada.start({"game": "knock-out", "referee": "wood"})
        other = await bo.at_table()
        await bo.concede()
        assert points_in(ada.party["evening"]) == {"Ada": 20, "Bo": 0}
        for tab in (other, table):
            await tab.do("undo", number=tab.last("state")["frame"]["number"])
        await until(lambda: ada.party["phase"] == "playing")
        assert points_in(ada.party["evening"]) == {}

        await bo.do("sit_out", member=bo.member)
        choice = {"game": "knock-out", "referee": "reported", "bots": ["easy"]}
        table = await ada.start(choice, abandons=True)
        await table.play(0)
        await bo.do("take_over", member=bo.member, seat=1)
        await table.do("undo", number=table.last("state")["frame"]["number"])
        await ada.concede()
        assert points_in(ada.party["evening"]) == {"Bo": 20, "Ada": 0}
        assert "bots" not in await ada.browser.get(f"tables/{table.id}/record")
        assert [game["status"] for game in ada.party["evening"]["games"]] == ["abandoned", "over"]


@in_a_loop
async def test_people_share_a_phone_and_a_seat_link_takes_one_to_their_own():
    async with party_server() as app:
        [ada] = await gathering(app, "Ada")
        bo = await ada.add("Bo")
        assert await ada.add("Bo") == bo
        table = await ada.start(DUEL)
        assert table.own_names == {"Ada", "Bo"}
        seat = {"table": table.id, "seat": table.names.index("Bo")}
        link = await ada.browser.post("profile/seats/link", **seat)
        own = await Phone(await Browser.of(app, "Bo"), ada.id).connect()
        await own.browser.post("profile/seats", table=table.id, tokens=[link["token"]])
        assert [each.tab.last("party")["yours"] for each in (ada, own)] == [[ada.member], [bo]]
        await own.concede()
        assert (await own.start()).own_names == {"Bo"}

        await own.browser.post("profile/devices", link=await ada.browser.link(), joins=True)
        assert (await ada.at_table()).own_names == {"Ada", "Bo"}
        await until(lambda: own.tab.last("party")["yours"] == [ada.member, bo])


@in_a_loop
async def test_the_host_removes_someone_and_closes_the_door():
    async with party_server() as app:
        ada, bo = await gathering(app, "Ada", "Bo")
        table, code = await ada.start(DUEL), ada.party["code"]
        assert await bo.refusal("remove", member=ada.member) == "host_only"
        assert (await ada.do("remove", member=bo.member))["code"] != code
        assert table.table["winners"] == table.yours
        await ada.do("remove", member=bo.member)
        assert await bo.refusal_to_join("Other") == "removed"
        assert await bo.tab.send("say", text="Let me in") == "not_member"
        assert statuses_in(await ada.do("readmit", member=bo.member))["Bo"] == "here"
        assert (await ada.do("set_door", is_open=False))["code"] is None
        assert await Phone(Browser(app), ada.id).refusal_to_join("Cy") == "door_closed"
        await ada.add("Cy")


@in_a_loop
async def test_another_takes_over_while_the_host_is_away_and_for_good_if_they_leave(time):
    async with party_server() as app:
        ada, bo, cy = await gathering(app, "Ada", "Bo", "Cy")
        await ada.tab.close()
        time.now += Limits().absence_seconds + 1
        for phone in (cy, bo):
            await phone.connect()
        assert (cy.party["host"], statuses_in(cy.party)["Ada"]) == (bo.member, "away")
        assert sorted((await bo.start({"game": "basari"})).names) == ["Bo", "Cy"]
        assert (await ada.connect()).party["host"] == ada.member
        await ada.do("remove", member=ada.member)
        await ada.add("Ada")
        assert cy.party["host"] == bo.member


@in_a_loop
async def test_a_name_brings_back_an_absent_persons_score_and_not_their_rights(time):
    async with party_server() as app:
        ada, bo = await gathering(app, "Ada", "Bo")
        await ada.start(DUEL)
        await bo.concede()
        stranger = Phone(await Browser.of(app, "Ada"), ada.id)
        assert await stranger.refusal_to_join("ada", returns=True) == "member_name_taken"
        await ada.tab.close()
        time.now += Limits().absence_seconds + 1
        await bo.connect()
        assert await stranger.refusal_to_join("Ada") == "member_away"
        assert await stranger.add("Ada", returns=True) == ada.member
        assert (bo.party["host"], points_in(bo.party["evening"])["Ada"]) == (bo.member, 20)


@in_a_loop
async def test_a_big_screen_opens_a_party_and_is_sent_what_a_stranger_is():
    async with party_server() as app:
        laptop = await Browser.of(app, "Ada")
        party = (await laptop.post("parties"))["party"]
        screen = await Phone(laptop, party).connect(screen=True)
        stranger = await Phone(Browser(app), party).connect()
        ada, bo = Phone(laptop, party), await screen.invite("Bo")
        await ada.add("Ada")
        assert screen.party["host"] == bo.member
        await bo.start(DUEL)
        await bo.tab.do("say", text="Hello")
        await bo.concede()
        assert await screen.tab.send("say", text="Hello") == "not_member"
        for kind in ("party", "chat"):
            assert screen.tab.all(kind) == stranger.tab.all(kind)
        players = [(await phone.browser.get("profile"))["id"] for phone in (ada, bo)]
        assert not [player for player in players if player in str(screen.tab.received)]


@in_a_loop
async def test_a_code_lapses_and_the_link_does_not(time):
    async with party_server() as app:
        [ada], guest = await gathering(app, "Ada"), Browser(app)
        code = ada.party["code"]
        assert await guest.get(f"codes/{code[:3].lower()} {code[3:]}") == {"party": ada.id}
        time.now += 6 * wall_clock.HOUR + 1
        assert code_of(await guest.ask("GET", f"codes/{code}")) == (404, "no_code")
        time.now += 1000 * wall_clock.DAY
        fresh = (await ada.invite("Bo")).party["code"]
        assert await guest.get(f"codes/{fresh}") == {"party": ada.id}


@pytest.mark.slow
@in_a_loop
async def test_a_class_mistypes_the_code_and_joins_and_a_guesser_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 0))
    async with party_server() as app:
        [teacher], guest = await gathering(app, "Teacher"), Browser(app)
        code = teacher.party["code"]
        for number in range(45):
            assert code_of(await guest.ask("GET", "codes/000000")) == (404, "no_code")
            await guest.get(f"codes/{code}")
            await teacher.invite(f"Pupil {number}")
        assert len((await teacher.start({"game": "market"})).names) < len(teacher.party["queue"])
        assert len(teacher.party["queue"]) == 46
        for _ in range(120 - 45):
            assert code_of(await guest.ask("GET", "codes/000000")) == (404, "no_code")
        assert code_of(await guest.ask("GET", f"codes/{code}")) == (429, "too_many_codes")
        await teacher.invite("By the link")


@in_a_loop
async def test_bad_input_is_refused_and_spectators_cannot_lock_a_member_out(monkeypatch):
    monkeypatch.setattr(party_room, "MAX_SPECTATORS", 1)
    async with party_server() as app:
        [ada], stranger = await gathering(app, "Ada"), Browser(app)
        before = await ada.read()
        assert code_of(await stranger.ask("POST", "parties", {"name": " "})) == (400, "bad_name")
        assert await ada.refusal_to_join("x" * 33) == "bad_name"
        assert await ada.refusal("rename", member="nobody", name="Bo") == "no_member"
        assert await ada.refusal("next_game", after=None) == "no_last_game"
        for wrong in ({"game": "chess"}, {"game": "climb", "clock_days": 1, "referee": "wood"}):
            assert await ada.refusal("next_game", after=None, choice=wrong, waits=True)
        assert await Phone(stranger, ada.id).refusal("end_evening") == "no_profile"
        assert await ada.read() == before
        await Phone(stranger, ada.id).connect()
        assert await Tab(stranger, f"/api/{ada.path}/socket").send("hello") == "party_crowded"
        await ada.connect()


def test_many_addresses_together_cannot_try_many_codes(monkeypatch):
    time = SimpleNamespace(now=0, monotonic=lambda: time.now)
    monkeypatch.setattr(limits, "time", time)
    clients, tried = limits.Clients(Limits()), 0
    for number in range(6000):
        time.now = number / 100
        client = clients.of({"client": (f"address {number % 500}", 0)})
        with pytest.raises((KeyError, limits.Refused)) as raised, clients.code_guess(client):
            raise KeyError
        tried += raised.type is KeyError
    assert tried <= 1000 + 5 * 60


@pytest.mark.slow
@in_a_loop
async def test_the_best_tower_is_the_tallest_that_stood_and_outlives_its_table():
    async with party_server(pace=0) as app:
        ada, bo = await gathering(app, "Ada", "Bo")
        await bo.do("sit_out", member=bo.member)
        table, rng, bodies = await ada.start({"game": "climb"}), Random(1), []
        while not (frame := table.last("state")["frame"])["over"]:
            bodies = bodies if frame["bodies"] is None else frame["bodies"]
            request = any_request(frame["sights"][0], rng, bodies)
            await table.send(request.pop("type"), **request)
        await until(lambda: bo.party["phase"] == "result")
        frames = [state["frame"] for state in table.all("state")]
        built = [each for each in frames if each["build"] and not each["build"]["fallen"]]
        tallest = max(built, key=lambda each: each["build"]["height"])
        assert bo.party["evening"]["best_tower"] == {
            "table": table.id,
            "number": tallest["number"],
            "height": tallest["build"]["height"],
            "members": [ada.member],
        }
        await app.registry.services.database.write(lambda at: at.execute(delete(schema.tables)))
        assert await bo.browser.get(f"{bo.path}/evenings/1/tower") == tallest["bodies"]
        assert (await bo.read())["evening"]["games"][0]["is_gone"]


@in_a_loop
async def test_a_backup_restores_a_party_and_a_later_one_brings_it_up_to_date(host, kind, tmp_path):
    async with party_server() as app:
        ada, bo = await gathering(app, "Ada", "Bo")
        await ada.start(DUEL)
        earlier = back_up(engine_of(app), tmp_path / "earlier").path
        await bo.concede()
        cy = await ada.invite("Cy")
        await cy.tab.do("say", text="Hello")
        await ada.start()
        later, saved = back_up(engine_of(app), tmp_path / "later").path, await ada.read()
    async with party_server(host.database(kind)) as app:
        for backup in (earlier, later, earlier):
            assert not restore(engine_of(app), backup)["damaged"]
        cy = await Phone(cy.browser.copy(app), cy.id).connect()
        assert cy.party | {"code": None} == saved | {"code": None}
        assert cy.tab.last("chat")["lines"] == [{"name": "Cy", "text": "Hello"}]
        await cy.concede()
        assert points_in(cy.party["evening"]) == {"Ada": 40, "Bo": 10, "Cy": 0}


@in_a_loop
async def test_deleting_a_player_erases_their_name_and_chat_for_good(tmp_path):
    async with party_server(f"sqlite:///{tmp_path / 'db'}") as app:
        leaver, bo = await gathering(app, "Zebulon", "Bo")
        alone = await leaver.browser.post("parties", name="Zebulon")
        lonely = await Phone(Browser(app), alone["party"]).connect()
        await leaver.tab.do("say", text="Xylophone")
        await leaver.start(DUEL | {"variant": {"name": "Ours", "author": "Zebulon"}})
        await bo.concede()
        assert (await bo.start()).table["variant"]["author"] == "Zebulon"
        exported = await leaver.browser.get("profile/export")
        assert {"id": bo.id, "names": ["Zebulon"], "chat": ["Xylophone"]} in exported["parties"]
        earlier = back_up(engine_of(app), tmp_path / "earlier").path
        await leaver.browser.delete("profile")
        assert (bo.party["host"], lonely.tab.close_code) == (bo.member, NO_TABLE)
        assert points_in(bo.party["evening"]) == {"Anon 1": 20, "Bo": 20}
        assert bo.tab.last("chat")["lines"] == [{"name": "Anon 1", "text": "…"}]
        for _ in range(2):
            stored = b"".join(path.read_bytes() for path in tmp_path.glob("db*"))
            stored += gzip.decompress(back_up(engine_of(app), tmp_path / "new").path.read_bytes())
            assert not [word for word in (b"Zebulon", b"Xylophone") if word in stored]
            restore(engine_of(app), earlier)


@in_a_loop
async def test_a_member_who_was_handed_over_loses_the_deleted_name_and_keeps_their_owner():
    async with party_server() as app:
        leaver, _ = await gathering(app, "Zebulon", "Bo")
        table, taker = await leaver.start(DUEL), await Browser.of(app, "Cy")
        link = await leaver.browser.post("profile/seats/link", table=table.id, seat=table.yours[0])
        await taker.post("profile/seats", table=table.id, tokens=[link["token"]])
        await leaver.browser.delete("profile")
        assert [each["yours"] for each in (await taker.get("profile"))["parties"]] == [["Anon 1"]]


@in_a_loop
async def test_an_unused_party_expires_with_the_profiles(time):
    async with party_server() as app:
        [old] = await gathering(app, "Ada")
        await old.tab.close()
        time.now += 10
        [new] = await gathering(app, "Bo")
        await app.registry.services.database.write(expiry.delete_profiles, time.now - 1)
        assert code_of(await new.browser.ask("GET", old.path)) == (404, "no_party")
        assert statuses_in(await new.read()) == {"Bo": "here"}


@in_a_loop
async def test_a_party_works_across_two_processes(host):
    database = host.database("postgresql")
    async with party_server(database, pace=IDLE_BOTS) as one, party_server(database) as other:
        ada = await Phone.opening(one)
        bo = await ada.invite("Bo", other)
        await until(lambda: "Bo" in statuses_in(ada.party))
        await ada.tab.do("say", text="Hello")
        await until(lambda: bo.tab.last("chat")["lines"])
        table = await ada.start(DUEL)
        await until(lambda: bo.party["table"] == table.id)
        await bo.concede()
        await until(lambda: points_in(ada.party["evening"]) == {"Ada": 20, "Bo": 0})
        presses = (phone.do("next_game", after=table.id) for phone in (ada, bo) * 3)
        [second] = {party["table"] for party in await asyncio.gather(*presses)}
        assert set(await bo.browser.tables()) == {table.id, second}


@pytest.mark.slow
def test_a_party_survives_a_killed_server(host):
    server = host.serve()
    ada = Player(server)
    path = f"parties/{ada.post('parties', name='Ada')['party']}"
    ada.post(f"{path}/members", name="Bo")

    def play(**command):
        guest = ada.join(
            ada.post(f"{path}/commands", type="next_game", **command)["party"]["table"]
        )
        guest.send("leave", seat=0, concede=True)
        guest.until(lambda: guest.frame["over"])
        return guest

    first = play(after=None, choice=DUEL)
    server.kill()
    server.start()
    assert points_in(ada.get(path)["evening"])[first.table["seats"][1]["name"]] == 20
    play(after=first.id)
    assert points_in(ada.get(path)["evening"]) == {"Ada": 20, "Bo": 20}


@in_a_loop
async def test_guests_see_the_variant_that_the_host_considers_but_not_its_author():
    async with party_server() as app:
        ada, bo = await gathering(app, "Ada", "Bo")
        variant = {"game": "basari", "name": "Short", "options": {"rounds": 1}}
        await ada.do("consider", game="basari", variant=variant | {"author": "Ada"})
        assert (await bo.read())["considered_variant"] == variant
        await ada.do("consider", game="basari", variant=variant | {"about": "long " * 2000})
        assert (await bo.read())["considered_variant"] is None
