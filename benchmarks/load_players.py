"""The players of the load benchmark, written to use less CPU than the server that they load."""

import asyncio
import json
import random
import time
from collections import deque
from collections.abc import Coroutine
from contextlib import closing, suppress
from itertools import count
from typing import Any, cast

import msgspec
from msgspec import Raw, Struct
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.serving import Json, Server, any_request

AIMS_PER_PIECE = 20
AIM_SECONDS = 0.1


class _Frame(Struct):
    number: int
    to_move: list[int]
    over: bool
    sights: list[Raw]
    build: Raw
    bodies: list[Json] | None


class _Table(Struct):
    rematch: str | None


class _Reply(Struct):
    """The fields that a player needs from each message. The others are not decoded."""

    type: str
    frame: _Frame | None = None
    table: _Table | None = None
    yours: list[int] = []
    reset: bool = False
    code: str = ""


_decoder = msgspec.json.Decoder(_Reply)


class Seat(asyncio.Protocol):
    def __init__(self, party: "Party", url: str, token: str) -> None:
        self.party = party
        self.number = -1
        self.frame: _Frame | None = None
        self._token = token
        self._socket = ClientProtocol(parse_uri(url), max_size=None)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        request = self._socket.connect()
        request.headers["X-Forwarded-For"] = self.party.address
        self._socket.send_request(request)
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        if self in self.party.seats:
            self.party.crowd.errors.append("connection lost")

    def data_received(self, data: bytes) -> None:
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if not isinstance(event, Frame):
                self.send({"type": "hello", "tokens": [self._token]})
            elif event.opcode is Opcode.TEXT:
                self.party.hear(self, _decoder.decode(event.data))
        self._flush()

    def send(self, request: Json) -> None:
        self._socket.send_text(json.dumps(request).encode())
        self._flush()

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            if data and not self.transport.is_closing():
                self.transport.write(data)


class Crowd:
    """All the players of a run. `ready` has the parties whose seats have all seen the last move."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.rng = random.Random(0)
        self.ready: deque[BasariParty] = deque()
        self.latencies: list[float] = []
        self.moves = self.builds = 0
        self.errors: list[str] = []
        self._clients = count()
        self._has_left = False
        self._tasks: set[asyncio.Task[None]] = set()

    def new_address(self) -> str:
        """Return a new address for X-Forwarded-For, so that the usual limits can stay on."""
        return f"2001:db8:{next(self._clients):x}::1"

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        if self._has_left:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def leave(self) -> None:
        self._has_left = True


class Party:
    """People who play one game after another, each on their own socket."""

    def __init__(self, crowd: Crowd, tokens: list[str]) -> None:
        self.crowd = crowd
        self.address = crowd.new_address()
        self.seats: list[Seat] = []
        self.seated = asyncio.Event()
        self._tokens = tokens
        self._bodies: list[Json] = []

    async def join(self, table: str) -> None:
        server, loop = self.crowd.server, asyncio.get_running_loop()
        self.seats = [Seat(self, server.socket_url(table), token) for token in self._tokens]
        for seat in self.seats:
            await loop.create_connection(iter([seat]).__next__, "127.0.0.1", server.port)
        await self.seated.wait()

    def hear(self, seat: Seat, reply: _Reply) -> None:
        if seat not in self.seats:
            return
        if reply.table and reply.table.rematch:
            leaving, self.seats = self.seats, []
            for each in leaving:
                each.transport.close()
            self.crowd.start(self.join(reply.table.rematch))
        elif reply.table:
            [seat.number] = reply.yours
        elif reply.frame:
            seat.frame = reply.frame
            self._bodies = reply.frame.bodies or self._bodies
            if all(each.frame and each.frame.number == reply.frame.number for each in self.seats):
                self.seated.set()
                self.crowd.moves += not reply.reset
                self.crowd.builds += bytes(reply.frame.build) != b"null"
                self.all_see(reply.frame)
                if reply.frame.over:
                    seat.send({"type": "rematch"})
        elif reply.type == "error":
            self.refused(reply.code)

    def all_see(self, frame: _Frame) -> None:
        raise NotImplementedError

    def refused(self, code: str) -> None:
        # The table may have played a forced move first.
        if code != "stale":
            self.crowd.errors.append(code)

    def next_move(self) -> tuple[Seat, Json] | None:
        for seat in self.seats:
            if seat.frame and seat.number in seat.frame.to_move:
                sight = msgspec.json.decode(seat.frame.sights[0])
                return seat, any_request(sight, self.crowd.rng, self._bodies)
        return None


class BasariParty(Party):
    due: float | None = None
    _is_listed = False

    def move(self, due: float) -> bool:
        """Send a move, if there is one. Its latency counts from `due`, even if it is sent late."""
        self._is_listed = False
        if chosen := self.next_move():
            self.due = due
            chosen[0].send(chosen[1])
        return chosen is not None

    def all_see(self, frame: _Frame) -> None:
        if self.due is not None:
            self.crowd.latencies.append(time.monotonic() - self.due)
            self.due = None
        if not self._is_listed and not frame.over:
            self._is_listed = True
            self.crowd.ready.append(self)


class TowerParty(Party):
    """One person among bots, who aims each piece for two seconds before letting go."""

    _is_moving = False

    def all_see(self, frame: _Frame) -> None:
        if not self._is_moving:
            self._is_moving = True
            self.crowd.start(self._move())

    def refused(self, code: str) -> None:
        if code != "misses_tower":
            super().refused(code)
        elif self.seats and self.seats[0].frame:
            self.all_see(self.seats[0].frame)

    async def _move(self) -> None:
        for _ in range(AIMS_PER_PIECE):
            await asyncio.sleep(AIM_SECONDS)
            chosen = self.next_move()
            if chosen and (placement := chosen[1].get("placement")):
                chosen[0].send({"type": "aim", "seat": chosen[0].number, "placement": placement})
        self._is_moving = False
        if chosen := self.next_move():
            chosen[0].send(chosen[1])


async def flood(server: Server, table: str, address: str) -> None:
    """Send empty messages as fast as can be, and reconnect as soon as dropped."""
    blast = Frame(Opcode.TEXT, b"").serialize(mask=True) * 20_000
    while True:
        request = ClientProtocol(parse_uri(server.socket_url(table))).connect()
        request.headers["X-Forwarded-For"] = address
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        with suppress(OSError, EOFError), closing(writer):
            writer.write(request.serialize())
            await reader.readuntil(b"\r\n\r\n")
            writer.write(blast)
            await reader.read()
