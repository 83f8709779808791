"""A real room and real sessions, in simulated time. Only the disk and the workers are left out."""

import asyncio
import json
import selectors
from contextlib import contextmanager
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from chiche.server.limits import Client
from chiche.server.live.background import BackgroundTasks
from chiche.server.live.connection import Connection
from chiche.server.live.notices import TurnNotices
from chiche.server.live.players import Players
from chiche.server.live.room import Room
from chiche.server.live.session import Session
from chiche.server.settings import Limits, Settings

LIMITS = Limits(messages_per_second=1e6, messages_per_client=1e6, requests_per_second=1e6)


class _Selector(selectors.SelectSelector):
    """Waits by moving the time on."""

    now = 1000.0

    def select(self, timeout=None):
        self.now += timeout + 1e-7
        return []


@contextmanager
def live(table):
    selector = _Selector()
    loop = asyncio.SelectorEventLoop(selector)
    with (
        patch("time.monotonic", lambda: selector.now),
        patch("chiche.server.live.stored_table.store_with", _store_without_results),
    ):
        room = LiveRoom(table, loop)
        try:
            yield room
        finally:
            loop.run_until_complete(room.services.background.close())
            loop.close()


def services_of(stand_in, settings):
    """Return services whose journal, database and pool of bots are all the `stand_in`."""
    return SimpleNamespace(
        settings=settings,
        journal=stand_in,
        database=stand_in,
        players=Players(stand_in),
        workers=SimpleNamespace(bots=stand_in),
        peers=SimpleNamespace(tell=lambda notice: None),
        notices=TurnNotices(Settings(push_services=()), stand_in, None),
        background=BackgroundTasks(),
    )


async def _store_without_results(services, change, table, also):
    return await services.journal.append(change)


class LiveRoom:
    """Also its own registry, journal and pool of bots, which move at random."""

    limits = LIMITS

    def __init__(self, table, loop):
        self.loop = loop
        self.services = services_of(self, Settings(limits=LIMITS))
        self._room = Room(table, self.services)
        self._client = Client(LIMITS)

    @property
    def table(self):
        return self._room.table

    @property
    def calling(self):
        return self._room.calling

    def hear_of_hand(self, held):
        """As from another process."""
        self._room.aiming.show(held)

    async def room(self, table_id):
        return self._room

    async def next_batch(self):
        pass

    async def append(self, change):
        return True

    async def write(self, statements):
        pass

    async def run(self, owner, job, level, game, seat, seed, physics):
        return str(game.random_move(seat, Random(seed)))

    def wait(self, seconds=0.001):
        self.loop.run_until_complete(asyncio.sleep(seconds))

    def join(self, *seats, client=None):
        device = Device(self, client or self._client)
        device.send("hello", tokens=[f"token {seat}" for seat in seats])
        return device


class Device:
    def __init__(self, room, client):
        self.received, self.is_closed = [], False
        self._room, self._inbox = room, asyncio.Queue()
        session = Session(room, "table", Connection(self, client))
        room.loop.call_soon(room.services.background.start, session.run(self._inbox.get))

    def send_now(self, text):
        self.received.append(json.loads(text) | {"at": self._room.loop.time()})

    def close_now(self, code=1000):
        self.is_closed = True
        self._inbox.put_nowait({"type": "websocket.disconnect"})

    hang_up = close_now

    def send(self, kind, **fields):
        """The code of the refusal, if any."""
        start, text = len(self.received), json.dumps({"type": kind, **fields})
        self._inbox.put_nowait({"type": "websocket.receive", "text": text})
        self._room.wait()
        return next((m["code"] for m in self.received[start:] if m["type"] == "error"), None)

    def play(self, seat, move):
        return self.send("play", seat=seat, ticket=self._room.table.tickets[seat], move=move)

    def all(self, *kinds):
        return [message for message in self.received if message["type"] in kinds]

    @property
    def seconds_left(self):
        """As a page would count them down."""
        last = self.all("state", "clock")[-1]
        left = last["seconds_left"]
        return left and round(left - (self._room.loop.time() - last["at"]))
