"""The puzzles: the routes."""

from collections.abc import Callable

from starlette.types import ASGIApp

from chiche.server.live.registry import Registry
from chiche.server.transport.endpoints import BaseApi, Endpoint


class PuzzlesApi(BaseApi):
    pass


ENDPOINTS: tuple[Endpoint, ...] = ()
SOCKETS: dict[str, Callable[[Registry], ASGIApp]] = {}
