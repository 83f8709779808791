"""One client at one table, and the messages waiting to go to it."""

import asyncio
from collections import deque

import msgspec
from starlette.types import Send

from chiche.core.words import Language
from chiche.server import metrics
from chiche.server.protocol import Reply

MAX_BACKLOG_BYTES = 4_000_000
TRY_AGAIN = 1013

_encoder = msgspec.json.Encoder()


def encode(reply: Reply) -> str:
    return _encoder.encode(reply).decode()


class Connection:
    """Sending never waits, so a slow client holds up nobody. One too far behind is closed."""

    __slots__ = ("_backlog", "_close_code", "_outbox", "_wake", "keys", "language")

    def __init__(self) -> None:
        self.keys: frozenset[str] = frozenset()
        self.language: Language = "en"
        self._outbox: deque[str] = deque()
        self._backlog = 0
        self._close_code: int | None = None
        self._wake: asyncio.Future[None] | None = None

    def send(self, reply: Reply) -> None:
        self.send_text(encode(reply))

    def send_text(self, text: str) -> None:
        if self._close_code:
            return
        if self._backlog > MAX_BACKLOG_BYTES:
            metrics.refusals.labels("slow_reader").inc()
            self._outbox.clear()
            self.close(TRY_AGAIN)
            return
        self._backlog += len(text)
        self._outbox.append(text)
        self._rouse()

    def close(self, code: int) -> None:
        """Close once what is waiting has been sent."""
        self._close_code = self._close_code or code
        self._rouse()

    async def write(self, send: Send) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._outbox or not self._close_code:
                if self._outbox:
                    text = self._outbox.popleft()
                    self._backlog -= len(text)
                    await send({"type": "websocket.send", "text": text})
                else:
                    self._wake = loop.create_future()
                    await self._wake
            await send({"type": "websocket.close", "code": self._close_code})
        except (OSError, RuntimeError):
            # The socket has closed, which its reader is about to learn.
            self.close(TRY_AGAIN)

    def _rouse(self) -> None:
        if self._wake and not self._wake.done():
            self._wake.set_result(None)
