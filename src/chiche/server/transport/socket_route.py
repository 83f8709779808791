"""Accepting a WebSocket and running its session."""

import asyncio
from typing import Any

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from chiche.server import metrics
from chiche.server.live.connection import Connection
from chiche.server.live.registry import Registry
from chiche.server.live.session import Session
from chiche.server.live.socket_session import SocketSession
from chiche.server.transport.cookies import cookies_of
from chiche.server.transport.sockets import SCOPE_KEY


class SocketRoute:
    """The ASGI application behind a table's socket."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry

    def _session(self, path: dict[str, str], connection: Connection) -> SocketSession[Any]:
        return Session(self._registry, path["table"], connection)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        cookies = list(cookies_of(HTTPConnection(scope)).values())
        connection = Connection(scope[SCOPE_KEY], self._registry.clients.of(scope), cookies)
        await send({"type": "websocket.accept"})
        session = self._session(scope["path_params"], connection)
        with metrics.sockets.track_inprogress():
            # In a task of its own, each message resumes the session without the layers of routing.
            await asyncio.create_task(session.run(receive))
