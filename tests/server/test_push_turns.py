"""Who is told when, and what becomes of a notice that a service does not take."""

import asyncio
import sys
import time
from contextlib import asynccontextmanager
from random import Random

import certifi
import msgspec
import pytest
from msgspec.structs import replace

from chiche.server.live import notices
from chiche.server.live.registry import Registry
from chiche.server.live.services import Services
from chiche.server.protocol import VariantTitle
from chiche.server.protocol.push import SubscriptionKeys
from chiche.server.push import encryption, sender
from chiche.server.push.library import is_offered
from chiche.server.push.turns import notice_of, turn_begins
from chiche.server.settings import Settings
from chiche.server.storage import profiles, seats, subscriptions
from chiche.server.storage.database import open_database
from chiche.server.storage.devices import Caller
from chiche.server.storage.store import Store
from chiche.server.storage.subscriptions import Device
from chiche.server.tables import facts
from chiche.server.tables.keys import key_of
from chiche.server.tables.table import Table
from tests.server.browsers import in_a_loop
from tests.server.push_service import HANG, HANG_UP, PushService
from tests.server.tables import opening, started


def some_move(table, seat):
    return facts.Moved(seat, str(table.game.random_move(seat, Random(0))))


def called(before, *change):
    table = before.after(list(change))
    return table, [seat for seat in table.to_move if turn_begins(before, table, seat)]


def test_taking_a_piece_and_building_it_are_one_turn():
    table = started("circle", 2)
    [seat] = table.to_move
    table, told = called(table, some_move(table, seat))
    assert (table.builder, told) == (seat, [])
    assert called(table, facts.Moved(seat, "stands 30"))[1] == [1 - seat]


def test_a_choice_made_together_calls_nobody_until_the_last_has_chosen():
    table = started("basari", 3)
    assert called(table, facts.Said("P0", "Hello"))[1] == []
    move = some_move(table, 0).move
    for seat in (0, 1):
        table, told = called(table, facts.Moved(seat, move))
        assert told == []
    assert called(table, facts.Moved(2, move))[1] == [0, 1, 2]


def test_neither_leaving_nor_coming_back_is_a_turn():
    table, told = called(started("basari", 3), facts.Left(0))
    assert told == called(table, facts.Returned(0))[1] == []


def test_a_notice_names_the_variant_and_the_others():
    setup, *rest = opening("circle", 3)
    table = Table.load("abc", [[replace(setup, variant=VariantTitle("{ Ours }")), *rest]])
    notice = notice_of(table, (0, 2), "en")
    assert (notice.title, notice.body) == ("Your turn · { Ours }", "With P1.")


def test_notices_are_off_without_the_library_or_a_service(monkeypatch):
    assert is_offered(Settings())
    assert not is_offered(Settings(push_services=()))
    monkeypatch.setitem(sys.modules, "pywebpush", None)
    assert not is_offered(Settings())


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(notices, "RETRY_SECONDS", (0, 0))
    with PushService() as running:
        yield running


class Site:
    """The rooms and the database of a server, with no sockets."""

    def __init__(self, services):
        self.services, self.registry = services, Registry(services)

    async def table(self, *browsers, present=False, **settings):
        """A table of Basari that has yet to start. Seat 0 is that of `browsers`."""
        setup, *seated, self._start = opening("basari", 3)
        table_id = await self.registry.open([replace(setup, **settings), *seated])
        key = key_of("token 0")

        def subscribe(connection):
            subscriptions.keep_signing_key(connection, encryption.new_key())
            caller = Caller(profiles.create(connection, table_id), "link")
            seats.add(connection, caller.player, table_id, key)
            for browser in browsers:
                keys = msgspec.convert(browser.subscription["keys"], SubscriptionKeys)
                device = Device(browser.endpoint, keys, "en", "https://club.example")
                subscriptions.add(connection, caller, device)

        await self.services.database.write(subscribe)
        room = await self.registry.room(table_id)
        room.note_elsewhere("another process", frozenset([key] if present else []))
        return room

    async def start(self, *browsers, **more):
        room = await self.table(*browsers, **more)
        await room.stored.change(lambda _: [self._start])
        return room

    async def settle(self):
        while turns := self.services.notices._turns:
            await asyncio.wait([turn.task for turn in turns.values()])


@asynccontextmanager
async def site(folder, *allowed):
    settings = Settings(push_services=tuple(service.origin for service in allowed))
    services = Services(settings, Store(open_database(f"sqlite:///{folder / 'tables'}")))
    try:
        yield Site(services)
    finally:
        await services.close()


@in_a_loop
async def test_a_player_who_is_connected_is_told_only_by_the_day(tmp_path, service, monkeypatch):
    monkeypatch.setattr(notices, "LINGER_SECONDS", 0)
    playing, lingering = service.browser(), service.browser()
    async with site(tmp_path, service) as server:
        await server.start(playing, present=True)
        await server.start(lingering, present=True, clock_days=1)
        await server.settle()
    assert service.paths == [lingering.path]


@in_a_loop
async def test_a_player_who_moves_in_time_is_not_told(tmp_path, service, monkeypatch):
    monkeypatch.setattr(notices, "LINGER_SECONDS", 1e6)
    monkeypatch.setattr(notices, "CLOSING_SECONDS", None)
    quick, slow = service.browser(), service.browser()
    async with site(tmp_path, service) as server:
        for seat, browser in enumerate([quick, slow]):
            room = await server.start(browser, present=True, clock_days=1)
            await room.stored.change(lambda table, seat=seat: [some_move(table, seat)])
        assert service.paths == []
    assert service.paths == [slow.path]


@in_a_loop
async def test_only_a_failure_is_tried_again_and_no_redirect_is_followed(tmp_path, service):
    tries = {
        (201,): 1,
        (403,): 1,
        (410,): 1,
        (307,): 1,
        (429,): 2,
        (406,): 2,
        ((429, "soon"),): 2,
        ((503, "Wed, 21 Oct 2015 07:28:00 GMT"),): 2,
        (503, HANG_UP): 3,
        (500,) * 9: 3,
    }
    browsers = [service.browser(*answers) for answers in tries]
    async with site(tmp_path, service) as server:
        await server.start(*browsers)
        await server.settle()
    assert [browser.posts.qsize() for browser in browsers] == list(tries.values())
    assert "/elsewhere" not in service.paths


@in_a_loop
async def test_a_throttled_notice_waits_as_long_as_the_service_asks(tmp_path, service):
    browser = service.browser((406, "1"))
    async with site(tmp_path, service) as server:
        began = time.monotonic()
        await server.start(browser)
        await server.settle()
    assert (browser.posts.qsize(), time.monotonic() - began >= 1) == (2, True)


@in_a_loop
async def test_a_python_without_root_certificates_uses_those_of_certifi(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "RETRY_SECONDS", ())
    with PushService(tmp_path) as secure:
        monkeypatch.setattr(certifi, "where", lambda: secure.certificate)
        async with site(tmp_path, secure) as server:
            await server.start(secure.browser())
            await server.settle()
    assert len(secure.paths) == 1


@in_a_loop
async def test_a_service_that_hangs_is_given_up(tmp_path, service, monkeypatch, caplog):
    monkeypatch.setattr(sender, "POST_SECONDS", 0.1)
    async with site(tmp_path, service) as server:
        await server.start(service.browser(HANG, HANG, HANG))
        await server.settle()
    assert [line.cause for line in caplog.records if line.msg == "notice failed"] == [
        "TimeoutError"
    ] * 3


@in_a_loop
async def test_a_service_that_hangs_fills_only_its_own_line(tmp_path, service, monkeypatch):
    for name, value in [("POST_SECONDS", None), ("POSTS_AT_ONCE", 1), ("POSTS_WAITING", 0)]:
        monkeypatch.setattr(sender, name, value)
    monkeypatch.setattr(notices, "CLOSING_SECONDS", 0)
    with PushService() as stuck:
        first, second, sound = stuck.browser(HANG), stuck.browser(), service.browser()
        async with site(tmp_path, service, stuck) as server:
            room = await server.start(first)
            await asyncio.to_thread(first.next)
            await room.stored.change(lambda table: [some_move(table, 1)])
            await server.start(second, sound)
            await asyncio.to_thread(sound.next)
            assert stuck.paths == [first.path]


@in_a_loop
async def test_turns_past_the_limit_are_dropped(tmp_path, service, monkeypatch):
    monkeypatch.setattr(notices, "MAX_TURNS_WAITING", 0)
    async with site(tmp_path, service) as server:
        await server.start(service.browser())
        await server.settle()
    assert service.paths == []


@in_a_loop
async def test_nothing_goes_to_a_service_that_is_unlisted_or_untrusted(tmp_path, service, caplog):
    with PushService() as unlisted, PushService(tmp_path) as untrusted:
        async with site(tmp_path, service, untrusted) as server:
            await server.start(service.browser(), unlisted.browser(), untrusted.browser())
            await server.settle()
    assert [len(each.paths) for each in (service, unlisted, untrusted)] == [1, 0, 0]
    causes = {line.cause for line in caplog.records if line.msg == "notice failed"}
    assert causes == {"ClientConnectorCertificateError"}
