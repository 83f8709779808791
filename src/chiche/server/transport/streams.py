"""Streaming a response as lines of JSON, for as long as the client stays connected."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send

from chiche.core.errors import ChicheError
from chiche.server.transport.responses import problem_response

log = logging.getLogger(__name__)

JSON_LINES = "application/jsonl"
# X-Accel-Buffering asks nginx to pass each line on at once.
HEADERS = {"content-type": JSON_LINES, "cache-control": "no-store", "x-accel-buffering": "no"}
# Proxies drop a connection that is silent for a minute.
REPEAT_SECONDS = 20


class LinesResponse(Response):
    """Sends each item as a line, and repeats the last line while no item comes.

    An error before the first item is an ordinary error response. After that, it is the last line.

    Starlette's StreamingResponse leaves the generator suspended, and its work running, when the
    client disconnects. This class closes the generator at once.
    """

    def __init__(self, request: Request, items: AsyncGenerator[object]) -> None:
        self._request, self._items = request, items
        self._line = b""
        self.status_code = 200
        self.init_headers(HEADERS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._stream(scope, receive, send)
        except asyncio.CancelledError:
            # The server is stopping, which is no failure: the lines so far are the answer.
            if self._line:
                await send(_body(b"", is_last=True))

    async def _stream(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with asyncio.TaskGroup() as group:
            sending = group.create_task(self._send(scope, receive, send))
            repeating = group.create_task(self._repeat(send))
            # ASGI also reports a disconnect when the response is complete.
            while (await receive())["type"] != "http.disconnect":
                pass
            sending.cancel()
            repeating.cancel()

    async def _repeat(self, send: Send) -> None:
        while True:
            await asyncio.sleep(REPEAT_SECONDS)
            if self._line:
                await send(_body(self._line))

    async def _send(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_begun, last = False, b""
        try:
            async with aclosing(self._items) as items:
                async for item in items:
                    if not has_begun:
                        start = {"status": self.status_code, "headers": self.raw_headers}
                        await send({"type": "http.response.start", **start})
                        has_begun = True
                    self._line = msgspec.json.encode(item) + b"\n"
                    await send(_body(self._line))
        except Exception as error:
            if not isinstance(error, ChicheError):
                log.exception("stream failed")
            refusal = problem_response(self._request, error)
            if not has_begun:
                await refusal(scope, receive, send)
                return
            last = bytes(refusal.body) + b"\n"
        self._line = b""
        await send(_body(last, is_last=True))


def _body(data: bytes, is_last: bool = False) -> Message:
    return {"type": "http.response.body", "body": data, "more_body": not is_last}
