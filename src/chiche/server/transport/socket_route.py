"""From an accepted WebSocket to its session."""

import asyncio
from typing import Any

from starlette.types import Receive, Scope, Send
from uvicorn.protocols.utils import ClientDisconnected

from chiche.server import metrics
from chiche.server.live.connection import Connection
from chiche.server.live.registry import Registry
from chiche.server.live.session import Session
from chiche.server.live.socket_session import SocketSession
from chiche.server.transport.sockets import WRITER


class SocketRoute:
    """The ASGI application behind a table's socket."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry

    def _session(self, path: dict[str, str], connection: Connection) -> SocketSession[Any]:
        return Session(self._registry, path["table"], connection)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if WRITER not in scope["extensions"]:
            # The client has left already.
            raise ClientDisconnected
        connection = Connection(
            scope["extensions"][WRITER]["writer"], self._registry.clients.of(scope)
        )
        await receive()
        await send({"type": "websocket.accept"})
        session = self._session(scope["path_params"], connection)
        with metrics.sockets.track_inprogress():
            # In a task of its own, a message need not wake each layer of routing on its way.
            await asyncio.create_task(session.run(receive))
