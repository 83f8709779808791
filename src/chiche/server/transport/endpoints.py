"""The building blocks of the HTTP API: endpoints, authentication and reading request bodies."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

import msgspec
from sqlalchemy import Connection
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from chiche.games.house_rules import MAX_BYTES as MAX_SETUP_BYTES
from chiche.server.limits import Client
from chiche.server.live.registry import Registry
from chiche.server.protocol import Created
from chiche.server.protocol.profiles import TOKEN
from chiche.server.refusals import Refused
from chiche.server.storage import devices, seats
from chiche.server.storage.devices import Caller
from chiche.server.tables.facts import Fact
from chiche.server.tables.keys import key_of
from chiche.server.transport.cookies import cookies_of
from chiche.server.transport.responses import JSON, json_response, zipped_response

UPLOAD_SECONDS = 60
# The statuses with which a request's body, or its profile's token, may be refused.
OF_BODY = (400, 403, 408, 413)
OF_PROFILE = (401,)

Model = TypeVar("Model")
Result = TypeVar("Result")


class Endpoint(NamedTuple):
    """One route. `takes` is a model or a file's media type, and `refuses` lists error statuses."""

    method: str
    path: str
    handler: Callable[[Any, Request], Awaitable[Response]]
    gives: Any
    takes: Any = None
    refuses: tuple[int, ...] = ()
    status: int = 200
    media_type: str = JSON


class BaseApi:
    """The handlers of some endpoints. A process makes one of each kind."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._services = registry.services
        self._workers = registry.services.workers

    def _client(self, request: Request) -> Client:
        return self._registry.clients.of(request.scope)

    async def _caller(self, request: Request) -> Caller:
        """Return the player of the request's bearer token, or else of its cookie, or refuse it."""
        read = self._services.database.read
        if token := bearer_token(request):
            return await read(devices.by_link, token)
        if caller := await self._device(request):
            return caller
        raise Refused("no_profile")

    async def _device(self, request: Request) -> Caller | None:
        """Return the player of the request's cookie, or None if it has no cookie of this server.

        A page may name the player that it means, as another tab may have signed in someone else.
        """
        cookies = cookies_of(request).values()
        caller = (
            await self._services.database.read(devices.by_cookies, cookies) if cookies else None
        )
        if caller and request.headers.get("chiche-player", caller.player) != caller.player:
            raise Refused("other_player")
        return caller

    async def _profile(self, request: Request) -> str:
        return (await self._caller(request)).player

    async def _write(self, caller: Caller, write: Callable[[Connection], Result]) -> Result:
        """Write for a caller who is still signed in, and tell all the player's sockets."""

        def locked(connection: Connection) -> Result:
            devices.lock(connection, caller)
            return write(connection)

        result = await self._services.database.write(locked)
        await self._services.note_players([caller.player])
        return result

    async def _open(
        self, request: Request, change: list[Fact], caller: Caller | None, token: str
    ) -> Response:
        """Store a new table. The seat of `token` goes to the caller, or else the token is sent."""
        self._client(request).count_table()
        self._client(request).count_kept(len(msgspec.json.encode(change)))
        if caller is None:
            return json_response(Created(await self._registry.open(change), token), 201)
        table_id = await self._registry.open(
            change, lambda connection, opened: seats.sit(connection, caller, opened, key_of(token))
        )
        await self._services.note_players([caller.player])
        return json_response(Created(table_id, None), 201)

    async def _uploaded(
        self, request: Request, limit: int, job: Callable[..., Result], *more: object
    ) -> Result:
        """Run `job` on the request's body in a worker, and return its result."""
        client = self._client(request)
        # The body is read only when its turn comes, so waiting uploads take no memory.
        async with client.files.turn(), self._workers.uploads.turn():
            body = await read_body(request, limit)
            return await self._workers.files.run(client, job, body, *more)

    async def _converted(
        self, request: Request, limit: int, job: Callable[..., bytes], *more: object
    ) -> Response:
        """Answer with the gzipped JSON that `job` makes of the request's body."""
        made = await self._uploaded(request, limit, job, *more)
        return zipped_response(request, made, cache="no-store")


def bearer_token(request: Request) -> str | None:
    """Return the token of the private link that a request bears, if it bears one.

    Any other kind of authorization is left to the proxy that asked for it.
    """
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        return None
    if not re.fullmatch(TOKEN, token.strip()):
        raise Refused("no_profile")
    return token.strip()


async def decoded(request: Request, model: type[Model]) -> Model:
    try:
        return msgspec.json.decode(await read_body(request, MAX_SETUP_BYTES), type=model)
    except (ValueError, RecursionError) as error:
        raise Refused("malformed", cause=str(error)[:200]) from error


async def read_body(request: Request, limit: int) -> bytes:
    def check(size: int) -> None:
        if size > limit:
            raise Refused("file_too_large", megabytes=f"{limit / 1e6:g}")

    # The HTTP parser has made sure that this is a number.
    check(int(request.headers.get("content-length", 0)))
    body = bytearray()
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in request.stream():
                body += chunk
                check(len(body))
    except (TimeoutError, ClientDisconnect):
        raise Refused("upload_too_slow", seconds=UPLOAD_SECONDS) from None
    return bytes(body)
