"""What each part of the HTTP API is made of: its endpoints, and the reading of requests."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from chiche.games.house_rules import MAX_BYTES as MAX_SETUP_BYTES
from chiche.server.limits import Client
from chiche.server.live.registry import Registry
from chiche.server.protocol.profiles import TOKEN
from chiche.server.refusals import Refused
from chiche.server.storage import profiles
from chiche.server.tables.keys import key_of
from chiche.server.transport.responses import JSON

UPLOAD_SECONDS = 60
# The statuses with which a request's body, or its profile's token, may be refused.
OF_BODY = (400, 403, 408, 413)
OF_PROFILE = (401,)

Model = TypeVar("Model")


class Endpoint(NamedTuple):
    """`takes` is a model, or the media type of a file. `refuses` lists statuses of its own."""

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

    def _client(self, request: Request) -> Client:
        return self._registry.clients.of(request.scope)

    async def _profile(self, request: Request) -> str:
        """The id of the profile whose token the request bears."""
        return await self._services.database.read(profiles.find, profile_key(request))


def profile_key(request: Request) -> str:
    found = re.fullmatch(f"(?i:bearer) +({TOKEN})", request.headers.get("authorization", ""))
    if not found:
        raise Refused("no_profile")
    return key_of(found[1])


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
