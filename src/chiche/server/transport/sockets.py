"""Uvicorn's WebSocket protocol, with what an ASGI application cannot do by itself.

It drops clients that flood or stop reading, and it offers a `SocketWriter`, as a scope
extension, to send without a task and a queue for each socket.
"""

import asyncio
import random
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN

from chiche.server import metrics
from chiche.server.limits import Bucket

WRITER = "chiche.writer"
POLICY_VIOLATION = 1008
SLICE_BYTES = 2048
MAX_BACKLOG_BYTES = 4_000_000
STALL_SECONDS = 60
CLOSE_SECONDS, LINGER_SECONDS = 10, 1


class GuardedSocket(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, messages_per_second: float, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Twice the limit: a client is first told to slow down, and only then dropped.
        self._frames = Bucket(2 * messages_per_second, 4 * messages_per_second + 10)
        self._stall: asyncio.TimerHandle | None = None
        self._is_hung_up = False
        if self.ping_interval:
            # Or all who came back together after a restart would be pinged together for ever.
            self.ping_interval *= random.uniform(0.7, 1)

    @property
    def _is_open(self) -> bool:
        return self.conn.state is OPEN and not self.transport.is_closing()

    def send_now(self, text: bytes) -> None:
        if not self._is_open:
            return
        if self._stall and self.transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            self._drop_slow_reader()
            return
        # With no compression, a whole message changes nothing in the protocol's state.
        self.transport.write(Frame(Opcode.TEXT, text).serialize(mask=False))

    def close_now(self, code: int, reason: str = "", patience: float = CLOSE_SECONDS) -> None:
        if self._is_open:
            self.conn.send_close(code, reason)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            self.close_timer = self.loop.call_later(patience, self.transport.abort)
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code})

    def hang_up(self, code: int, reason: str = "") -> None:
        """Read no more. Lingering lets the client hear why, and slows one that comes right back."""
        if not self._is_open:
            self.transport.close()
            return
        while not self.queue.empty():
            self.queue.get_nowait()
        self.close_now(code, reason, patience=LINGER_SECONDS)
        self.transport.pause_reading()
        # Or uvicorn would read on as soon as the application has emptied the queue.
        self.read_paused = False
        self._is_hung_up = True

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):
            self.scope["extensions"][WRITER] = {"writer": self}

    def data_received(self, data: bytes) -> None:
        # One read can hold forty thousand frames, and parsing them all would stall every table.
        for start in range(0, len(data), SLICE_BYTES):
            if self._is_hung_up or self.transport.is_closing():
                return
            super().data_received(data[start : start + SLICE_BYTES])

    def handle_events(self) -> None:
        if self._frames.take(len(self.conn.events) or 1):
            super().handle_events()
        else:
            self.drop_flooder()

    def send_receive_event_to_app(self) -> None:
        # Uvicorn stops reading after each message, and so makes two system calls. One may wait.
        is_alone = self.queue.empty() and not self.read_paused
        self.read_paused |= is_alone
        super().send_receive_event_to_app()
        self.read_paused &= not is_alone

    def drop_flooder(self) -> None:
        metrics.refusals.labels("flood").inc()
        self.hang_up(POLICY_VIOLATION, "Too many messages.")

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(STALL_SECONDS, self._drop_slow_reader)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._forget_stall()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._forget_stall()
        # Full collections are rare here, so leave no cycle for one to find.
        self.conn.parser.close()
        self.conn.parser_exc = None
        if hasattr(self, "scope"):
            self.scope["extensions"].clear()

    def _forget_stall(self) -> None:
        if self._stall:
            self._stall.cancel()
            self._stall = None

    def _drop_slow_reader(self) -> None:
        metrics.refusals.labels("slow_reader").inc()
        self.transport.abort()
