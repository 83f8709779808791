"""The server's end of a WebSocket, on a transport that only records what it is given."""

import asyncio
import gc
import weakref
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from chiche.server.transport import sockets

HANDSHAKE = ClientProtocol(parse_uri("ws://chiche.test/socket")).connect().serialize()


class Client:
    def __init__(self):
        self.messages, self.transport = [], Mock(**{"is_closing.return_value": False})
        self.transport.get_extra_info.return_value = ("192.0.2.1", 1)
        state = SimpleNamespace(connections=set(), tasks=set())
        self.socket = sockets.WebSocket(100, SimpleNamespace(loaded_app=self.app), state)
        self.socket.connection_made(self.transport)

    async def app(self, scope, receive, send):
        await send({"type": "websocket.accept"})
        while (message := await receive())["type"] == "websocket.receive":
            self.messages.append(message.get("text") or message["bytes"])

    async def send(self, *parts):
        for part in parts:
            self.socket.data_received(part.serialize(mask=True) if type(part) is Frame else part)
            for _ in range(3):
                await asyncio.sleep(0)

    @property
    def written(self):
        return [call.args[0] for call in self.transport.write.call_args_list]


def test_a_message_may_come_in_fragments_that_split_a_letter():
    async def run():
        client, text = Client(), "été".encode()
        first, rest = Frame(Opcode.TEXT, text[:1], fin=False), Frame(Opcode.CONT, text[1:])
        await client.send(HANDSHAKE, first, Frame(Opcode.PING, b"?"), rest)
        await client.send(Frame(Opcode.BINARY, b"\xff"))
        assert client.messages == ["été", b"\xff"]
        assert client.written[1:] == [Frame(Opcode.PONG, b"?").serialize(mask=False)]

    asyncio.run(run())


@pytest.mark.parametrize(("old", "new"), [(b"GET", b"POST"), (b"-Key", b"-Lock")])
def test_a_bad_handshake_is_refused(old, new):
    async def run():
        client = Client()
        await client.send(HANDSHAKE.replace(old, new))
        assert client.written[0].startswith(b"HTTP/1.1 4")
        assert client.transport.close.called

    asyncio.run(run())


@pytest.mark.parametrize("answers", [True, False])
def test_a_client_is_dropped_only_if_it_ignores_a_ping(monkeypatch, answers):
    monkeypatch.setattr(sockets, "PING_SECONDS", 0)
    monkeypatch.setattr(sockets, "PONG_SECONDS", 0.2)

    async def run():
        client = Client()
        await client.send(HANDSHAKE)
        await client.send(b"")
        assert client.written[1] == Frame(Opcode.PING, b"").serialize(mask=False)
        monkeypatch.setattr(sockets, "PING_SECONDS", 60)
        if answers:
            await client.send(Frame(Opcode.PONG, b""))
        await asyncio.sleep(0.25)
        assert client.transport.abort.called != answers

    asyncio.run(run())


@pytest.mark.parametrize("last_words", [b"", Frame(Opcode.CLOSE, b"")])
def test_a_closed_socket_is_freed_without_a_collection(last_words):
    async def run():
        client = Client()
        await client.send(HANDSHAKE, last_words)
        client.socket.connection_lost(None)
        await client.send(b"")
        left = weakref.ref(client.socket), weakref.ref(client.socket._protocol)
        del client.socket
        assert [each() for each in left] == [None, None]

    gc.disable()
    try:
        asyncio.run(run())
    finally:
        gc.enable()
