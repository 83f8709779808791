"""The base of all socket sessions: reading messages, applying limits and reporting refusals."""

import asyncio
import logging
from abc import ABC, abstractmethod
from typing import Generic, TypeVar

import msgspec
from starlette.types import Receive

from chiche.core.errors import ChicheError
from chiche.server import metrics, protocol
from chiche.server.limits import Bucket
from chiche.server.live.connection import TRY_AGAIN, Connection
from chiche.server.refusals import Refused, explain
from chiche.server.settings import Limits

log = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 4096
HELLO_SECONDS = 30

Request = TypeVar("Request")


class SocketSession(ABC, Generic[Request]):
    """Reads a socket's messages and passes them to `_handle`. `subject` is added to log lines."""

    def __init__(
        self,
        connection: Connection,
        limits: Limits,
        decoder: "msgspec.json.Decoder[Request]",
        subject: dict[str, str],
    ) -> None:
        self.connection = connection
        self._client = connection.client
        self._decoder = decoder
        self._subject = subject
        self._messages = Bucket(limits.messages_per_second, 2 * limits.messages_per_second)

    @property
    @abstractmethod
    def is_greeted(self) -> bool: ...

    @abstractmethod
    async def _handle(self, request: Request) -> None: ...

    async def run(self, receive: Receive) -> None:
        try:
            with self._client.sockets.one():
                self._client.count_request()
                await self._read(receive)
        except Refused as refused:
            self._refuse(refused)
            self.connection.socket.hang_up(TRY_AGAIN)

    async def _read(self, receive: Receive) -> None:
        hello_timer = asyncio.get_running_loop().call_later(
            HELLO_SECONDS, self._close_unless_greeted
        )
        try:
            while (message := await receive())["type"] == "websocket.receive":
                if not self._client.messages.take():
                    self.connection.socket.drop_flooder()
                    return
                request = None
                try:
                    request = self._parse(message.get("text") or message.get("bytes") or "")
                    if isinstance(request, protocol.Ping):
                        self.connection.send(protocol.Pong())
                    else:
                        await self._handle(request)
                except Exception as error:
                    self._refuse(error, request)
                    # A refusal awaits nothing, so without this a run of them would block the other
                    # sockets.
                    await asyncio.sleep(0)
        finally:
            hello_timer.cancel()

    def _close_unless_greeted(self) -> None:
        if not self.is_greeted:
            self.connection.socket.close_now(TRY_AGAIN)

    def _parse(self, data: str | bytes) -> Request:
        if not self._messages.take():
            raise Refused("too_fast")
        if len(data) > MAX_MESSAGE_BYTES:
            raise Refused("too_large", limit=MAX_MESSAGE_BYTES)
        try:
            return self._decoder.decode(data)
        except (ValueError, RecursionError) as error:
            raise Refused("malformed", cause=str(error)[:200]) from error

    def _refuse(self, error: Exception, request: Request | None = None) -> None:
        if not isinstance(error, ChicheError):
            log.error("message failed", extra=self._subject, exc_info=error)
        code, worded = explain(error)
        metrics.refusals.labels(code).inc()
        line_id = request.id if isinstance(request, protocol.Say) else None
        self.connection.send(protocol.Error(code, worded.phrase(self.connection.language), line_id))
