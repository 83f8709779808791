"""The server's end of a WebSocket, built on the Sans-I/O protocol of `websockets`.

Uvicorn's `ws` option takes this class in place of its own, for two things that ASGI cannot do:
limit frames before they are all parsed, and send without waiting for a slow client. Uvicorn's own
class parses all that one read holds, up to 40,000 frames, while every table waits.
"""

import asyncio
import logging
import random
from collections import deque
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import unquote

from starlette.types import Message, Scope
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import CONNECTING, OPEN, SEND_EOF
from websockets.server import ServerProtocol

from chiche.server import metrics
from chiche.server.limits import Bucket

log = logging.getLogger(__name__)

# The ASGI scope has the `WebSocket` under this key.
SCOPE_KEY = "chiche.socket"
# A message over the documented limit is refused in words. One over this size closes the socket.
MAX_MESSAGE_BYTES = 65_536
# Incoming data is parsed this much at a time, so that a flood is noticed early.
SLICE_BYTES = 2048
MAX_BACKLOG_BYTES = 4_000_000
STALL_SECONDS = 60
# Proxies drop a connection that is silent for a minute.
PING_SECONDS, PONG_SECONDS = 55, 20
CLOSE_SECONDS, LINGER_SECONDS = 10, 1

DISCONNECT: Message = {"type": "websocket.disconnect"}


class WebSocket(asyncio.Protocol):
    """One connection, from the HTTP upgrade on. Uvicorn calls the constructor and `shutdown`.

    The application accepts or refuses the socket and receives its messages through ASGI. It sends
    through the methods of `SocketWriter`, which this class implements.
    """

    def __init__(
        self, messages_per_second: float, config: Config, server_state: ServerState, **_: Any
    ) -> None:
        self._app = config.loaded_app
        self._server = server_state
        self._loop = asyncio.get_running_loop()
        self._protocol = ServerProtocol(max_size=MAX_MESSAGE_BYTES)
        # Twice the limit, so that a client is told to slow down before it is dropped.
        self._frame_allowance = Bucket(2 * messages_per_second, 4 * messages_per_second + 10)
        self._fragments: list[Frame] = []
        self._inbox: deque[Message] = deque()
        self._receiver: asyncio.Future[None] | None = None
        self._is_flush_due = False
        self._is_hung_up = False
        # The next ping, or the deadline for a pong or for the closing handshake.
        self._timer: asyncio.TimerHandle | None = None
        self._stall_timer: asyncio.TimerHandle | None = None

    # Sending

    def send_now(self, text: bytes) -> None:
        """Send a text message at the end of this pass of the event loop."""
        if self._protocol.state is OPEN:
            self._protocol.send_text(text)
            # Writing afterwards gives each socket one system call however many messages it gets,
            # and lets all the moves of one commit be published without interruption.
            if not self._is_flush_due:
                self._is_flush_due = True
                self._loop.call_soon(self._flush)

    def close_now(self, code: int, reason: str = "") -> None:
        """Start the closing handshake. Messages that have already arrived are still received."""
        if self._protocol.state is OPEN:
            self._protocol.send_close(code, reason)
            self._flush()
            self._set_timer(CLOSE_SECONDS, self._transport.abort)
            self._deliver(DISCONNECT)

    def hang_up(self, code: int, reason: str = "") -> None:
        """Stop reading, and drop the connection after `LINGER_SECONDS`.

        The delay lets the client read the reason, and slows down one that reconnects at once.
        """
        if self._is_hung_up or self._transport.is_closing():
            return
        self._is_hung_up = True
        self._transport.pause_reading()
        self.close_now(code, reason)
        self._inbox.clear()
        self._deliver(DISCONNECT)
        self._set_timer(LINGER_SECONDS, self._transport.abort)

    def drop_flooder(self) -> None:
        metrics.refusals.labels("flood").inc()
        self.hang_up(CloseCode.POLICY_VIOLATION, "Too many messages.")

    def shutdown(self) -> None:
        self.close_now(CloseCode.SERVICE_RESTART)
        self._transport.close()

    def _flush(self) -> None:
        self._is_flush_due = False
        chunks = self._protocol.data_to_send()
        if not chunks or self._transport.is_closing():
            return
        if self._stall_timer and self._transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            self._drop_slow_reader()
            return
        self._transport.write(b"".join(chunks))
        if SEND_EOF in chunks:
            self._transport.close()
            self._deliver(DISCONNECT)

    def pause_writing(self) -> None:
        self._stall_timer = self._loop.call_later(STALL_SECONDS, self._drop_slow_reader)

    def resume_writing(self) -> None:
        if self._stall_timer:
            self._stall_timer.cancel()
            self._stall_timer = None

    def _drop_slow_reader(self) -> None:
        metrics.refusals.labels("slow_reader").inc()
        self._transport.abort()

    # Receiving

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), SLICE_BYTES):
            if self._is_hung_up or self._transport.is_closing():
                return
            self._protocol.receive_data(data[start : start + SLICE_BYTES])
            events = self._protocol.events_received()
            if not self._frame_allowance.take(len(events) or 1):
                self.drop_flooder()
                return
            if self._protocol.handshake_exc:
                self._refuse_handshake()
                return
            for event in events:
                if isinstance(event, Frame):
                    self._frame_received(event)
                elif isinstance(event, Request):
                    self._start_application(event)
            # The protocol itself answers pings, closes and broken frames.
            self._flush()

    def _frame_received(self, frame: Frame) -> None:
        if self._protocol.state is CONNECTING:
            # A client must wait for the answer to its handshake.
            self._transport.abort()
        elif frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            self._fragments.append(frame)
            if frame.fin:
                self._message_received()
        elif frame.opcode is Opcode.PONG and self._protocol.state is OPEN:
            self._schedule_ping()

    def _message_received(self) -> None:
        fragments, self._fragments = self._fragments, []
        data = b"".join([fragment.data for fragment in fragments])
        if fragments[0].opcode is Opcode.BINARY:
            self._deliver({"type": "websocket.receive", "bytes": data})
        else:
            try:
                self._deliver({"type": "websocket.receive", "text": data.decode()})
            except UnicodeDecodeError:
                self.hang_up(CloseCode.INVALID_DATA, "Text must be UTF-8.")
        if len(self._inbox) > 1:
            # The application is behind. `_receive` resumes reading when it has caught up.
            self._transport.pause_reading()

    def _deliver(self, message: Message) -> None:
        self._inbox.append(message)
        if self._receiver and not self._receiver.done():
            self._receiver.set_result(None)

    async def _receive(self) -> Message:
        if not self._inbox:
            if not self._is_hung_up:
                self._transport.resume_reading()
            self._receiver = self._loop.create_future()
            await self._receiver
        return self._inbox.popleft()

    # Opening, keeping alive and closing

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._server.connections.add(cast(Any, self))

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(cast(Any, self))
        self._deliver(DISCONNECT)
        self.resume_writing()
        # The parser refers back to its protocol, and full garbage collections are rare here.
        self._protocol.parser.close()
        if self._timer:
            self._timer.cancel()

    def _refuse_handshake(self) -> None:
        response = self._protocol.reject(HTTPStatus.BAD_REQUEST, "Not a WebSocket handshake.\n")
        self._transport.write(response.serialize())
        self._transport.close()

    def _start_application(self, request: Request) -> None:
        task = self._loop.create_task(self._run_application(request))
        # Uvicorn waits for these tasks when it stops.
        self._server.tasks.add(task)
        task.add_done_callback(self._server.tasks.discard)

    async def _run_application(self, request: Request) -> None:
        response = self._protocol.accept(request)

        async def answer(message: Message) -> None:
            is_accepted = message["type"] == "websocket.accept"
            forbidden = HTTPStatus.FORBIDDEN
            self._respond(response if is_accepted else self._protocol.reject(forbidden, ""))

        if self._transport.is_closing():
            return
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._respond(response)
            return
        try:
            await self._app(self._scope(request), self._receive, answer)
        except Exception:
            log.exception("socket failed")
            self._transport.abort()

    def _respond(self, response: Response) -> None:
        self._protocol.send_response(response)
        self._flush()
        if self._protocol.state is OPEN:
            self._schedule_ping()

    def _scope(self, request: Request) -> Scope:
        peer = self._transport.get_extra_info("peername")
        path, _, query = request.path.partition("?")
        return {
            "type": "websocket",
            "scheme": "ws",
            "path": unquote(path),
            "query_string": query.encode(errors="replace"),
            "client": peer[:2] if peer else None,
            "headers": [
                (name.lower().encode(), value.encode(errors="replace"))
                for name, value in request.headers.raw_items()
            ],
            SCOPE_KEY: self,
        }

    def _schedule_ping(self) -> None:
        # The delay varies, so that clients who reconnected together are not pinged together.
        self._set_timer(PING_SECONDS * random.uniform(0.7, 1), self._ping)

    def _ping(self) -> None:
        if self._protocol.state is OPEN:
            self._protocol.send_ping(b"")
            self._flush()
        self._set_timer(PONG_SECONDS, self._transport.abort)

    def _set_timer(self, seconds: float, callback: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, callback)
