"""The routes of the tower of the day."""

from contextlib import suppress
from datetime import date

from starlette.requests import Request
from starlette.responses import Response

from chiche.core.errors import WordedError
from chiche.physics.availability import require_engine
from chiche.physics.types import Body
from chiche.server import wall_clock
from chiche.server.daily import streaks, tries
from chiche.server.daily.bot import DailyBot
from chiche.server.live.registry import Registry
from chiche.server.protocol import Created
from chiche.server.protocol.daily import (
    DailyProgress,
    DailyResults,
    DailyTry,
    PastTower,
    TimeZone,
    Today,
)
from chiche.server.refusals import Refused
from chiche.server.storage import daily
from chiche.server.tables.keys import key_of, new_token
from chiche.server.transport.endpoints import OF_BODY, OF_PROFILE, BaseApi, Endpoint, decoded
from chiche.server.transport.responses import json_response, language_of

RECENT_DAYS = 35


class DailyApi(BaseApi):
    def __init__(self, registry: Registry) -> None:
        super().__init__(registry)
        self._bot = DailyBot(self._services)

    async def daily(self, request: Request) -> Response:
        """Which day's tower is open, and until when."""
        return json_response(_today(request, wall_clock.now()))

    async def daily_progress(self, request: Request) -> Response:
        """Which day's tower is open, with the player's streak and latest try."""
        profile, zone = await self._profile(request), await decoded(request, TimeZone)
        now, latest = wall_clock.now(), await self._services.database.read(daily.find_try, profile)
        played = await self._services.database.read(daily.starts_of, profile)
        streak = streaks.streak(played, streaks.start_at(now, zone.offset_minutes))
        since = wall_clock.day_at(now - RECENT_DAYS * wall_clock.DAY)
        recent = await self._services.database.read(daily.tries_since, profile, since)
        return json_response(DailyProgress(_today(request, now), streak, latest, recent))

    async def daily_try(self, request: Request) -> Response:
        """Start a player's try at today's tower, or give the one that they have started."""
        profile, zone = await self._profile(request), await decoded(request, TimeZone)
        now = streaks.start_at(wall_clock.now(), zone.offset_minutes)
        started = await tries.start(self._services, self._client(request), profile, now)
        self._bot.build_soon(started.day)
        return json_response(started)

    async def daily_practice(self, request: Request) -> Response:
        """Open an unranked table with the pieces of a past day."""
        caller, day, token = await self._caller(request), _day_in(request), new_token()
        wanted, client = await decoded(request, PastTower), self._client(request)
        change = await tries.practice(
            self._services, client, caller.player, day, wanted.name, key_of(token)
        )
        return await self._open(request, change, caller, token)

    async def daily_results(self, request: Request) -> Response:
        """A day's best heights and what `hard` reached, for a player whose try at it is over."""
        profile, day = await self._profile(request), _day_in(request)
        async with self._client(request).profiles.turn():
            results = await tries.results(self._registry, profile, day)
        if results.bot is None:
            self._bot.build_soon(day)
        return json_response(results)

    async def daily_tower(self, request: Request) -> Response:
        """Anyone's finished tower, without its moves, for a player whose try at the day is over."""
        profile, day = await self._profile(request), _day_in(request)
        table_id = request.path_params["table"]
        return json_response(await tries.finished_tower(self._registry, profile, day, table_id))


def _day_in(request: Request) -> str:
    day: str = request.path_params["day"]
    with suppress(ValueError):
        if date.fromisoformat(day).isoformat() == day:
            return day
    raise Refused("bad_day")


def _today(request: Request, now: float) -> Today:
    why_off = None
    try:
        require_engine()
    except WordedError as error:
        why_off = error.text(language_of(request))
    return Today(wall_clock.day_at(now), now, streaks.next_midnight(now), why_off)


_PATH, _API = "/api/daily", DailyApi
_OF_BOTH = (*OF_PROFILE, *OF_BODY)

ENDPOINTS = (
    Endpoint("GET", _PATH, _API.daily, Today),
    Endpoint("POST", f"{_PATH}/progress", _API.daily_progress, DailyProgress, TimeZone, _OF_BOTH),
    Endpoint("POST", f"{_PATH}/try", _API.daily_try, DailyTry, TimeZone, _OF_BOTH),
    Endpoint(
        "POST", _PATH + "/{day}/practice", _API.daily_practice, Created, PastTower, _OF_BOTH, 201
    ),
    Endpoint(
        "GET", _PATH + "/{day}/results", _API.daily_results, DailyResults, None, (400, *OF_PROFILE)
    ),
    Endpoint(
        "GET",
        _PATH + "/{day}/towers/{table}",
        _API.daily_tower,
        list[Body],
        refuses=(400, 404, 409, *OF_PROFILE),
    ),
)
