"""The list of all endpoints and sockets, used for routing and for the OpenAPI document."""

from collections.abc import Callable

from starlette.types import ASGIApp

from chiche.server.live.registry import Registry
from chiche.server.transport import (
    api,
    daily_api,
    parties_api,
    profiles_api,
    push_api,
    puzzles_api,
    replays_api,
)
from chiche.server.transport.socket_route import SocketRoute

APIS = {
    api.Api: api.ENDPOINTS,
    replays_api.ReplaysApi: replays_api.ENDPOINTS,
    parties_api.PartiesApi: parties_api.ENDPOINTS,
    profiles_api.ProfilesApi: profiles_api.ENDPOINTS,
    daily_api.DailyApi: daily_api.ENDPOINTS,
    puzzles_api.PuzzlesApi: puzzles_api.ENDPOINTS,
    push_api.PushApi: push_api.ENDPOINTS,
}
ENDPOINTS = [endpoint for endpoints in APIS.values() for endpoint in endpoints]
SOCKETS: dict[str, Callable[[Registry], ASGIApp]] = {
    "/api/tables/{table}/socket": SocketRoute,
    **parties_api.SOCKETS,
    **profiles_api.SOCKETS,
    **puzzles_api.SOCKETS,
}
