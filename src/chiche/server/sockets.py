"""Uvicorn's WebSocket protocol, with two guards that an ASGI application cannot keep itself."""

import asyncio
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from chiche.server import metrics
from chiche.server.limits import Bucket

POLICY_VIOLATION = 1008
SLICE_BYTES = 2048
STALL_SECONDS = 30


class GuardedSocket(WebSocketsSansIOProtocol):
    """Drops a client that floods, with frames of any kind, or that has stopped reading."""

    def __init__(self, *args: Any, messages_per_second: float, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Twice the limit: a client is first told to slow down, and only then dropped.
        self._frames = Bucket(2 * messages_per_second, 4 * messages_per_second + 10)
        self._stall: asyncio.TimerHandle | None = None

    def data_received(self, data: bytes) -> None:
        # One read can hold forty thousand frames, and parsing them all would stall every table.
        for start in range(0, len(data), SLICE_BYTES):
            if not self.transport.is_closing():
                super().data_received(data[start : start + SLICE_BYTES])

    def handle_events(self) -> None:
        if self._frames.take(max(1, len(self.conn.events))):
            super().handle_events()
            return
        metrics.refusals.labels("flood").inc()
        if self.handshake_complete and not self.close_sent:
            self.conn.fail(POLICY_VIOLATION, "Too many messages.")
            self.transport.write(b"".join(self.conn.data_to_send()))
        self.transport.close()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()
