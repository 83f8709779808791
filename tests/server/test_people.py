"""People, their devices and their tabs act at random, beside a model of what each must have."""

import gzip
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from chiche.server.live import session
from chiche.server.live.connection import SIGNED_OUT
from chiche.server.storage.backups import back_up, restore
from tests.sampling import sample
from tests.server.browsers import Browser, Tab, code_of, in_a_loop, running

STEPS = 70
MOST_PEOPLE = 4


class Impossible(Exception):
    """The step that was drawn cannot be taken yet."""


@dataclass(eq=False)
class Device:
    """`editor` is the variant as its open editor last saw it, and `outbox` an edit made offline."""

    browser: Browser
    follower: object
    tabs: list = field(default_factory=list)
    editor: dict | None = None
    outbox: tuple | None = None


@dataclass(eq=False)
class Person:
    """What the server has acknowledged. `seats` are pairs of a table and a name."""

    names: list
    devices: list
    seats: set = field(default_factory=set)
    texts: set = field(default_factory=set)
    lines: set = field(default_factory=set)


class World:
    def __init__(self, app, folder, seed):
        self.app, self.folder, self.rng = app, folder, Random(seed)
        self.engine = app.registry.services.store.engine
        self.people, self.signed_out, self.ended_links, self.erased, self.backups = (
            [],
            [],
            [],
            [],
            [],
        )
        self.tables, self.party = [], None
        self.numbers = count()

    def word(self, kind):
        return f"{kind}{next(self.numbers)}xq"

    def pick(self, items):
        if not (items := list(items)):
            raise Impossible
        return self.rng.choice(items)

    def tables_of(self, person):
        """In the order of their opening, as their ids are not drawn from the seed."""
        own = {table for table, _ in person.seats}
        return [table for table in self.tables if table in own]

    def someone(self, but=None):
        person = self.pick(each for each in self.people if each is not but)
        return person, self.pick(person.devices)

    def table_without(self, person, hosts):
        taken = self.tables_of(person)
        return self.pick(t for host in hosts for t in self.tables_of(host) if t not in taken)

    async def new_device(self, browser):
        return Device(browser, await browser.follow())

    async def tab_at(self, device, table):
        if not (tab := next((tab for tab in device.tabs if tab.id == table), None)):
            device.tabs.append(tab := await device.browser.join(table))
        return tab

    def end(self, person, devices):
        """The devices keep their cookies, as a lost phone does."""
        for device in list(devices):
            person.devices.remove(device)
            self.signed_out.append(device)

    # The steps

    async def arrive(self):
        if len(self.people) < MOST_PEOPLE:
            name = self.word("Näme")
            browser = await Browser.of(self.app, name)
            if not self.people:
                self.party = f"parties/{(await browser.post('parties'))['party']}"
            await browser.post(f"{self.party}/members", name=name)
            self.people.append(Person([name], [await self.new_device(browser)]))

    async def add_device(self):
        person, device = self.someone()
        if len(person.devices) < 3:
            person.devices.append(await self.new_device(await device.browser.another_device()))

    async def open_table(self):
        person, device = self.someone()
        kept = [each["variant"] for each in await device.browser.get("profile/variants")]
        title = {
            key: value
            for key, value in (kept[-1] if kept else {}).items()
            if key in ("name", "author")
        }
        device.tabs.append(tab := await device.browser.open_table(person.names[0], variant=title))
        self.tables.append(tab.id)
        person.seats.add((tab.id, person.names[0]))

    async def sit(self):
        person, device = self.someone()
        tab = await self.tab_at(device, self.table_without(person, self.people))
        if await self.seat(tab, person.names[0]):
            person.seats.add((tab.id, person.names[0]))

    async def seat(self, tab, name):
        refusal = await tab.send("sit", name=name)
        assert refusal in (None, "full")
        return not refusal

    async def say(self):
        person, device = self.someone()
        tab, line = await self.tab_at(device, self.pick(self.tables_of(person))), self.word("line")
        await tab.do("say", text=line)
        person.lines.add((tab.id, line))
        in_party = Tab(device.browser, f"/api/{self.party}/socket")
        await in_party.do("hello")
        await in_party.do("say", text=line)
        await in_party.close()

    async def hand_over(self):
        host, phone = self.someone()
        guest, own_phone = self.someone(but=host)
        table = self.table_without(guest, [host])
        tab, name = await self.tab_at(phone, table), guest.names[0]
        if await self.seat(tab, name):
            link = await phone.browser.post(
                "profile/seats/link", table=table, seat=tab.names.index(name)
            )
            seats = {"table": table, "tokens": [link["token"]]}
            await own_phone.browser.post("profile/seats", **seats)
            guest.seats.add((table, name))
            assert code_of(await phone.browser.ask("POST", "profile/seats", seats)) == (
                400,
                "seat_link_used",
            )

    async def join(self):
        person, device = self.someone()
        other, other_device = self.someone(but=person)
        await other_device.browser.post(
            "profile/devices", link=await device.browser.link(), joins=True
        )
        self.people.remove(other)
        person.names += other.names
        person.devices += other.devices
        for part in ("seats", "texts", "lines"):
            getattr(person, part).update(getattr(other, part))

    async def sign_out_one(self):
        person, device = self.someone()
        if len(person.devices) > 1:
            lost = self.pick(person.devices)
            await device.browser.copy().delete(f"profile/devices/{await lost.browser.device_id()}")
            self.end(person, [lost])

    async def sign_out_others(self):
        person, device = self.someone()
        self.ended_links += [await each.browser.link() for each in person.devices]
        await device.browser.post("profile/link")
        self.end(person, [each for each in person.devices if each is not device])

    async def delete(self):
        person, device = self.someone()
        self.ended_links.append(await device.browser.link())
        await device.browser.copy().delete("profile")
        self.people.remove(person)
        self.end(person, person.devices)
        self.erased += [*person.names, *(line for _, line in person.lines)]

    async def open_editor(self):
        _, device = self.someone()
        device.editor = self.pick(await device.browser.get("profile/variants"))

    async def edit_offline(self):
        person, device = self.someone()
        new = {"game": "dare", "name": self.word("title"), "author": person.names[0]}
        seen = device.editor or {"id": self.word("v"), "at": 0, "variant": new}
        variant = seen["variant"] | {"about": self.word("text"), "author": person.names[0]}
        edit = {"id": seen["id"], "base": seen["at"], "variant": variant}
        device.outbox = device.outbox or (edit, seen["variant"].get("about"))
        return person, device

    async def edit(self):
        await self.flush(*await self.edit_offline())

    async def come_online(self):
        await self.flush(*self.pick((p, d) for p in self.people for d in p.devices if d.outbox))

    async def flush(self, person, device):
        (edit, replaced), device.outbox = device.outbox, None
        device.editor = await device.browser.post("profile/variants", **edit)
        if self.rng.random() < 0.3:
            # The answer was lost.
            assert await device.browser.post("profile/variants", **edit) == device.editor
        person.texts = person.texts - {replaced} | {edit["variant"]["about"]}

    async def keep_a_friends_variant(self):
        person, device = self.someone()
        friend, friends_device = self.someone(but=person)
        kept = [each["variant"] for each in await friends_device.browser.get("profile/variants")]
        variant = self.pick(each for each in kept if each.get("author") in friend.names)
        variant["about"] = self.word("text")
        await device.browser.post("profile/variants", id=self.word("v"), variant=variant)
        person.texts.add(variant["about"])

    async def back_up(self):
        self.backups.append(back_up(self.engine, self.folder / self.word("backup")).path)

    async def restore(self):
        assert not restore(self.engine, self.pick(self.backups))["damaged"]

    # The invariants

    async def check_that_a_seat_has_one_owner_and_nothing_is_gone(self):
        for person in self.people:
            browser = self.pick(person.devices).browser
            listed = await browser.tables()
            assert {
                (t, name) for t, each in listed.items() for name in each["yours"]
            } == person.seats
            [party] = (await browser.get("profile"))["parties"]
            assert set(party["yours"]) == set(person.names)
            kept = await browser.get("profile/variants")
            assert person.texts <= {each["variant"]["about"] for each in kept}
            for device in person.devices:
                assert device.follower.close_code is None
                for tab in device.tabs:
                    own = {name for table, name in person.seats if table == tab.id}
                    assert tab.own_names == own
            for table, line in person.lines:
                assert line in "".join(self.app.registry.services.store.read(table))

    async def check_that_a_signed_out_device_sees_and_changes_nothing(self):
        for device in self.signed_out:
            assert device.follower.close_code == SIGNED_OUT
            assert not any(tab.yours for tab in device.tabs if tab.close_code is None)
        for device in self.signed_out[-1:] + self.rng.sample(
            self.signed_out, bool(self.signed_out)
        ):
            edit = device.outbox[0] if device.outbox else {"id": "v", "variant": None}
            for request in [("GET", "profile"), ("POST", "profile/variants", edit)]:
                assert code_of(await device.browser.copy().ask(*request)) == (401, "revoked")
            for old in [tab for tab in device.tabs if tab.close_code is None][-1:]:
                again = await device.browser.join(old.id)
                assert await old.send("say", text="Still here") == "not_seated"
                if again.close_code is None:
                    assert (again.yours, await again.send("sit", name="Thief")) == ([], "revoked")
                    await again.close()
        for link in self.ended_links[-2:]:
            answer = await Browser(self.app).ask("POST", "profile/devices", {"link": link})
            assert code_of(answer) == (401, "revoked")

    def check_that_a_deleted_name_is_nowhere(self):
        if self.erased:
            backup = back_up(self.engine, self.folder / self.word("new")).path
            files = [path.read_bytes() for path in self.folder.glob("*.sqlite*")]
            stored = b"".join([gzip.decompress(backup.read_bytes()), *files])
            # The end of a name is the same whether or not its accent is escaped.
            assert not [word for word in self.erased if word.rpartition("ä")[2].encode() in stored]


REMOVALS = (World.hand_over, World.join, World.sign_out_one, World.sign_out_others, World.delete)
WEIGHTS = {
    World.arrive: 5,
    World.add_device: 4,
    World.open_table: 4,
    World.sit: 4,
    World.say: 3,
    World.hand_over: 4,
    World.join: 1,
    World.sign_out_one: 2,
    World.sign_out_others: 1,
    World.delete: 1.5,
    World.open_editor: 3,
    World.edit: 5,
    World.edit_offline: 3,
    World.come_online: 2,
    World.keep_a_friends_variant: 2,
    World.back_up: 2,
    World.restore: 3,
}


@pytest.mark.parametrize("seed", sample(range(3), 0))
@in_a_loop
async def test_people_devices_and_tabs(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(session, "LINES_AT_ONCE", STEPS)
    async with running(f"sqlite:///{tmp_path / 'chiche.sqlite'}") as app:
        world = World(app, tmp_path, seed)
        for step in world.rng.choices(list(WEIGHTS), WEIGHTS.values(), k=STEPS):
            # A backup from just before is the one most likely to undo a removal.
            is_framed = step in REMOVALS and world.rng.random() < 0.6
            if is_framed:
                await world.back_up()
            with suppress(Impossible):
                await step(world)
            if is_framed:
                restore(world.engine, world.backups[-1])
            await world.check_that_a_seat_has_one_owner_and_nothing_is_gone()
            await world.check_that_a_signed_out_device_sees_and_changes_nothing()
            world.check_that_a_deleted_name_is_nowhere()
        assert world.erased
        assert world.signed_out
