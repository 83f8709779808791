"""A whole server in this process, and browsers that keep its cookies. Nothing uses the network."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import wraps

import httpx

from chiche.server.live.services import Services
from chiche.server.settings import Limits, Settings
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from chiche.server.transport.app import App
from chiche.server.transport.sockets import SCOPE_KEY
from tests.serving import LIFTED_LIMITS

PATIENCE = 60


def in_a_loop(test):
    """Run an async test in a thread of its own, as Playwright may be running a loop in this one."""

    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(**fixtures)).result()

    return run


@asynccontextmanager
async def running(database, **settings):
    settings.setdefault("limits", Limits.parse(LIFTED_LIMITS))
    services = Services(Settings(**settings), Store(open_database(database)))
    app = App(services)
    async with app._lifespan(app):
        yield app


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


def code_of(response):
    return response.status_code, response.json().get("code")


class Browser:
    def __init__(self, app, cookies=None, url="http://chiche.test/", **headers):
        self.app = app
        self.http = httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url=url, cookies=cookies, headers=headers
        )

    @classmethod
    async def of(cls, app, name):
        """Return the browser of a new player."""
        browser = cls(app)
        await browser.post("profile/devices")
        await browser.post("profile", name=name)
        return browser

    def copy(self, app=None):
        """Return a browser that keeps the cookies that this one has now."""
        return Browser(app or self.app, httpx.Cookies(self.http.cookies))

    async def ask(self, method, path, body=None, **headers):
        return await self.http.request(method, f"api/{path}", json=body, headers=headers)

    async def get(self, path):
        return _sound(await self.ask("GET", path))

    async def post(self, path, **body):
        return _sound(await self.ask("POST", path, body))

    async def delete(self, path):
        return _sound(await self.ask("DELETE", path))

    async def link(self):
        return (await self.get("profile/devices"))["link"]

    async def device_id(self):
        return next(d["id"] for d in (await self.get("profile/devices"))["devices"] if d["is_this"])

    async def another_device(self, app=None):
        other = Browser(app or self.app)
        await other.post("profile/devices", link=await self.link())
        return other

    async def tables(self):
        return {table["id"]: table for table in (await self.get("profile"))["tables"]}

    async def open_table(self, name, game="basari", players=3, **more):
        created = await self.post("tables", game=game, players=players, name=name, **more)
        return await self.join(created["table"])

    async def join(self, table, **hello):
        tab = Tab(self, f"/api/tables/{table}/socket")
        tab.id = table
        await tab.send("hello", **hello)
        return tab

    async def follow(self, **hello):
        tab = Tab(self, "/api/profile/socket")
        await tab.send("hello", **hello)
        return tab


class Tab:
    """One socket of a browser."""

    def __init__(self, browser, path):
        self.received, self.close_code, self._inbox = [], None, asyncio.Queue()
        self._answered = asyncio.Event()
        cookies = "; ".join(f"{c.name}={c.value}" for c in browser.http.cookies.jar)
        scope = {"type": "websocket", "path": path, "headers": [(b"cookie", cookies.encode())]}
        served = browser.app(scope | {SCOPE_KEY: self}, self._inbox.get, self._ignore)
        self._task = browser.app.registry.services.background.start(served)

    async def _ignore(self, _message):
        pass

    def send_now(self, text):
        self.received.append(json.loads(text))
        if self.received[-1]["type"] == "pong":
            self._answered.set()

    def close_now(self, code=1000):
        self.close_code = code
        self._answered.set()
        self._inbox.put_nowait({"type": "websocket.disconnect"})

    hang_up = close_now

    async def close(self):
        self.close_now()
        await self._task

    async def send(self, kind, **fields):
        """Send a message, wait until it has been dealt with, and return any refusal's code."""
        start = len(self.received)
        self._answered.clear()
        for message in ({"type": kind, **fields}, {"type": "ping"}):
            self._inbox.put_nowait({"type": "websocket.receive", "text": json.dumps(message)})
        await asyncio.wait_for(self._answered.wait(), PATIENCE)
        return next((m["code"] for m in self.received[start:] if m["type"] == "error"), None)

    async def do(self, kind, **fields):
        refusal = await self.send(kind, **fields)
        assert refusal is None, refusal

    async def play(self, seat):
        """Make the first move that is offered."""
        sight = next(each for each in self.last("state")["frame"]["sights"] if each["seat"] == seat)
        move = next(choice["move"] for choice in sight["choices"] if "refusal" not in choice)
        await self.do("play", seat=seat, ticket=sight["ticket"], move=move)

    def all(self, kind):
        return [message for message in self.received if message["type"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def table(self):
        return self.last("table")["table"]

    @property
    def yours(self):
        return self.last("table")["yours"]

    @property
    def names(self):
        return [seat["name"] for seat in self.table["seats"]]

    @property
    def own_names(self):
        return {self.names[seat] for seat in self.yours}


def _sound(response):
    assert response.is_success, response.text
    return response.json()
