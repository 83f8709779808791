"""The ASGI application: its routes, and the checks that every request passes first."""

import logging
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache, partial

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route, Router, WebSocketRoute, compile_path
from starlette.types import Message, Receive, Scope, Send

from chiche.core.errors import ChicheError
from chiche.server.garbage import keep_collecting
from chiche.server.links import without_punctuation
from chiche.server.live.registry import Registry
from chiche.server.live.services import Services
from chiche.server.live.timekeeper import Timekeeper
from chiche.server.refusals import Refused, StorageError
from chiche.server.storage import history
from chiche.server.transport import openapi, previews
from chiche.server.transport.pages import PAGES, Pages
from chiche.server.transport.responses import json_response, problem_response
from chiche.server.transport.routes import APIS, SOCKETS

log = logging.getLogger(__name__)

Handler = Callable[[Request], Awaitable[Response]]

# The paths that people send each other.
LINKS = [compile_path(path)[0] for path in (*PAGES, "/api/tables/{table}/record")]
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
SECURITY_HEADERS = [
    (b"content-security-policy", CONTENT_POLICY.encode()),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    # A table's URL is its invitation, so other sites must not see it.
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
            if path.startswith(f"{prefix}/"):
                scope["path"] = path.removeprefix(prefix)
        if scope["type"] == "http" and (link := self._intended_link(scope, path)):
            await RedirectResponse(link)(scope, receive, send)
        elif scope["type"] == "http":
            await self._router(scope, receive, partial(_send_secured, send))
        elif scope["type"] == "websocket" and not self._is_own_origin(scope):
            log.warning("foreign origin refused")
            await send({"type": "websocket.close"})
        else:
            await self._router(scope, receive, send)

    @asynccontextmanager
    async def _lifespan(self, _app: object) -> AsyncIterator[None]:
        store = self.registry.services.store
        with suppress(StorageError):
            store.wipe_deleted(at_start=True)
            history.note_missing_results(store.engine)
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

        async def page(request: Request) -> Response:
            return await pages.page(
                request, await previews.tags_for(self.registry.services, request)
            )

        handlers: dict[str, dict[str, Handler]] = defaultdict(dict)
        for make_api, endpoints in APIS.items():
            api = make_api(self.registry)
            for endpoint in endpoints:
                handlers[endpoint.path][endpoint.method] = partial(endpoint.handler, api)
        handlers["/openapi.json"]["GET"] = describe
        handlers["/metrics"]["GET"] = _metrics
        for path in PAGES:
            handlers[path]["GET"] = page
        handlers["/{name:path}"]["GET"] = pages.file
        return [
            *(WebSocketRoute(path, make(self.registry)) for path, make in SOCKETS.items()),
            *(
                Route(path, _Resource(self, path, by_method))
                for path, by_method in handlers.items()
            ),
        ]

    def _intended_link(self, scope: Scope, asked: str) -> str | None:
        """Return where to redirect a link that has punctuation or a slash after it, or else None.

        `asked` is the path as it came, and the one in `scope` has had the prefix taken off.
        """
        prefix, path = self._public_url.prefix, without_punctuation(scope["path"])
        if scope["method"] not in ("GET", "HEAD"):
            return None
        if prefix and without_punctuation(asked) == prefix and asked != f"{prefix}/":
            return f"{prefix}/"
        if path == scope["path"] or not any(link.match(path) for link in LINKS):
            return None
        query = scope["query_string"].decode("latin-1")
        return f"{prefix}{path}?{query}" if query else prefix + path

    async def admit(self, request: Request) -> None:
        if request.method not in ("GET", "HEAD") and not self._is_own_origin(request.scope):
            raise Refused("foreign_origin")
        is_file = not request.scope["path"].startswith("/api/")
        await self.registry.clients.of(request.scope).admit_request(is_file)

    def _is_own_origin(self, scope: Scope) -> bool:
        """Return whether a request is from our own page, or from a program with no origin."""
        headers = Headers(scope=scope)
        origin, host = headers.get("origin", "").lower(), headers.get("host", "").lower()
        return origin in ("", self._public_url.origin, f"http://{host}", f"https://{host}")


class _Resource:
    """The handlers of one path. Any exception that they raise becomes an error response."""

    def __init__(self, app: App, path: str, handlers: dict[str, Handler]) -> None:
        self._app = app
        self._path = path
        self._handlers = handlers | ({"HEAD": handlers["GET"]} if "GET" in handlers else {})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, began = Request(scope, receive), time.monotonic()
        try:
            if request.method not in self._handlers:
                raise Refused("wrong_method")
            await self._app.admit(request)
            response = await self._handlers[request.method](request)
        except Exception as error:
            if not isinstance(error, ChicheError):
                log.exception("request failed", extra={"route": self._path})
            response = problem_response(request, error)
            if response.status_code == 405:
                response.headers["allow"] = ", ".join(self._handlers)
        if self._path.startswith("/api/") and response.status_code != 429:
            # The route is logged instead of the URL, which could contain anything.
            line = {"method": request.method, "route": self._path, "status": response.status_code}
            log.info("request", extra=line | {"ms": round(1000 * (time.monotonic() - began))})
        await response(scope, receive, send)


async def _metrics(_request: Request) -> Response:
    return Response(generate_latest(), headers={"content-type": CONTENT_TYPE_LATEST})


async def _send_secured(send: Send, message: Message) -> None:
    if message["type"] == "http.response.start":
        message["headers"] = [*message.get("headers", ()), *SECURITY_HEADERS]
    await send(message)
