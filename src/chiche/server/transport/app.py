"""The ASGI application: its routes, and the checks that every request passes first."""

import logging
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import cache, partial

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route, Router, WebSocketRoute
from starlette.types import Message, Receive, Scope, Send

from chiche.core.errors import ChicheError
from chiche.server.garbage import keep_collecting
from chiche.server.live.registry import Registry
from chiche.server.live.services import Services
from chiche.server.live.timekeeper import Timekeeper
from chiche.server.refusals import Refused
from chiche.server.transport import openapi
from chiche.server.transport.pages import PAGES, Pages
from chiche.server.transport.responses import json_response, problem_response
from chiche.server.transport.routes import APIS, SOCKETS

log = logging.getLogger(__name__)

Handler = Callable[[Request], Awaitable[Response]]

# A room full of phones fetches many files at once, and they are cheap.
FILE_WEIGHT = 0.1
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
SECURITY_HEADERS = [
    (b"content-security-policy", CONTENT_POLICY.encode()),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    # A table's address is its invitation.
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


class App:
    def __init__(self, services: Services) -> None:
        self.registry = Registry(services)
        self._public_url = services.settings.public_url
        self._router = Router(self._routes(), redirect_slashes=False, lifespan=self._lifespan)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            # A proxy may pass the prefix on or take it off.
            prefix, path = self._public_url.prefix, scope["path"]
            if prefix and path == prefix and scope["type"] == "http":
                await RedirectResponse(f"{prefix}/")(scope, receive, send)
                return
            if path.startswith(f"{prefix}/"):
                scope["path"] = path.removeprefix(prefix)
        if scope["type"] == "http":
            await self._router(scope, receive, partial(_send_secured, send))
        elif scope["type"] == "websocket" and not self._is_own_origin(scope):
            log.warning("foreign origin refused")
            await send({"type": "websocket.close"})
        else:
            await self._router(scope, receive, send)

    @asynccontextmanager
    async def _lifespan(self, _app: object) -> AsyncIterator[None]:
        self.registry.start()
        self.registry.services.background.start(Timekeeper(self.registry).keep_watch())
        self.registry.services.background.start(keep_collecting())
        yield
        await self.registry.services.close()
        log.info("stopped")

    def _routes(self) -> list[BaseRoute]:
        pages = Pages(self.registry.services.settings.client, self._public_url.prefix)
        document = cache(partial(openapi.document, self._public_url.prefix))

        async def describe(_request: Request) -> Response:
            return json_response(document())

        handlers: dict[str, dict[str, Handler]] = defaultdict(dict)
        for make_api, endpoints in APIS.items():
            api = make_api(self.registry)
            for endpoint in endpoints:
                handlers[endpoint.path][endpoint.method] = partial(endpoint.handler, api)
        handlers["/openapi.json"]["GET"] = describe
        handlers["/metrics"]["GET"] = _metrics
        for page in PAGES:
            handlers[page]["GET"] = pages.page
            if page != "/":
                handlers[f"{page}/"]["GET"] = self._without_final_slash
        handlers["/{name:path}"]["GET"] = pages.file
        return [
            *(WebSocketRoute(path, make(self.registry)) for path, make in SOCKETS.items()),
            *(
                Route(path, _Resource(self, path, by_method))
                for path, by_method in handlers.items()
            ),
        ]

    async def _without_final_slash(self, request: Request) -> Response:
        return RedirectResponse(self._public_url.prefix + request.scope["path"].rstrip("/"))

    def admit(self, request: Request) -> None:
        if request.method not in ("GET", "HEAD") and not self._is_own_origin(request.scope):
            raise Refused("foreign_origin")
        weight = 1 if request.scope["path"].startswith("/api/") else FILE_WEIGHT
        self.registry.clients.of(request.scope).count_request(weight)

    def _is_own_origin(self, scope: Scope) -> bool:
        """Programs send no origin. Browsers always do, and a page cannot lie about it."""
        headers = Headers(scope=scope)
        origin, host = headers.get("origin", "").lower(), headers.get("host", "").lower()
        return origin in ("", self._public_url.origin, f"http://{host}", f"https://{host}")


class _Resource:
    """One path. Whatever its handlers raise becomes a sentence and a status."""

    def __init__(self, app: App, path: str, handlers: dict[str, Handler]) -> None:
        self._app = app
        self._path = path
        self._handlers = handlers | ({"HEAD": handlers["GET"]} if "GET" in handlers else {})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, began = Request(scope, receive), time.monotonic()
        try:
            if request.method not in self._handlers:
                raise Refused("wrong_method")
            self._app.admit(request)
            response = await self._handlers[request.method](request)
        except Exception as error:
            if not isinstance(error, ChicheError):
                log.exception("request failed", extra={"route": self._path})
            response = problem_response(request, error)
            if response.status_code == 405:
                response.headers["allow"] = ", ".join(self._handlers)
        if self._path.startswith("/api/") and response.status_code != 429:
            # The route and not the address, where a client could have put anything.
            line = {"method": request.method, "route": self._path, "status": response.status_code}
            log.info("request", extra=line | {"ms": round(1000 * (time.monotonic() - began))})
        await response(scope, receive, send)


async def _metrics(_request: Request) -> Response:
    return Response(generate_latest(), headers={"content-type": CONTENT_TYPE_LATEST})


async def _send_secured(send: Send, message: Message) -> None:
    if message["type"] == "http.response.start":
        message["headers"] = [*message.get("headers", ()), *SECURITY_HEADERS]
    await send(message)
