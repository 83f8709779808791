"""The routes of a finished game, at a table or in a file: its record, replay, review and retry."""

from collections.abc import Callable, Hashable
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from chiche.core.reading import MAX_FILE_BYTES
from chiche.server.live.privacy import is_private
from chiche.server.live.registry import Registry
from chiche.server.protocol import Created, Replay
from chiche.server.protocol.review import RecordRetry, Retry, ReviewReport
from chiche.server.refusals import Refused
from chiche.server.storage import seats
from chiche.server.storage.journal import query
from chiche.server.tables.keys import key_of, new_token
from chiche.server.tables.table import Table
from chiche.server.transport.endpoints import OF_BODY, BaseApi, Endpoint, decoded
from chiche.server.transport.responses import language_of, zipped_response
from chiche.server.transport.streams import JSON_LINES, LinesResponse
from chiche.server.workers import files
from chiche.server.workers.reviews import Reviews

# Quoting a record's text in JSON can double its size.
MAX_RETRY_BYTES = 2 * MAX_FILE_BYTES


class ReplaysApi(BaseApi):
    def __init__(self, registry: Registry) -> None:
        super().__init__(registry)
        self._reviews = Reviews(self._workers, registry.limits)

    async def record(self, request: Request) -> Response:
        """The record of a finished game."""
        table = await self._visible(request)
        response = zipped_response(request, await self._made(request, table, files.stored_record))
        response.headers["content-disposition"] = f'attachment; filename="chiche-{table.id}.json"'
        return response

    async def replay(self, request: Request) -> Response:
        """Every position of a finished game."""
        table = await self._visible(request)
        made = await self._made(request, table, files.stored_replay, language_of(request))
        return zipped_response(request, made)

    async def open_record(self, request: Request) -> Response:
        """Every position of the game in a record file."""
        return await self._converted(
            request, MAX_FILE_BYTES, files.uploaded_replay, language_of(request)
        )

    async def review(self, request: Request) -> Response:
        """The review of a finished game, as one line for each report."""
        record = await self._made(request, await self._public(request), files.stored_moves)
        return LinesResponse(request, self._reviews.reports(self._client(request), record))

    async def review_record(self, request: Request) -> Response:
        """The review of the finished game in a record file, as one line for each report."""
        record = await self._uploaded(request, MAX_FILE_BYTES, files.uploaded_moves)
        return LinesResponse(request, self._reviews.reports(self._client(request), record))

    async def retry(self, request: Request) -> Response:
        """Open a practice table that goes on from a position of a finished game."""
        wanted, caller = await decoded(request, Retry), await self._device(request)
        table, client, token = await self._public(request), self._client(request), new_token()
        async with client.files.turn():
            stored = await query(self._services.store.read, table.id)
            change = await self._workers.files.run(
                client, files.stored_retry, table.id, stored, wanted, key_of(token)
            )
        return await self._open(request, change, caller, token)

    async def retry_record(self, request: Request) -> Response:
        """Open a practice table that goes on from a position of the game in a record file."""
        caller, token = await self._device(request), new_token()
        change = await self._uploaded(request, MAX_RETRY_BYTES, files.uploaded_retry, key_of(token))
        return await self._open(request, change, caller, token)

    async def _finished(self, request: Request) -> Table:
        table = (await self._registry.room(request.path_params["table"])).table
        if not table.is_over:
            raise Refused("not_over")
        return table

    async def _visible(self, request: Request) -> Table:
        """Return the request's finished table, if its moves may be shown to whoever asks."""
        table = await self._finished(request)
        if is_private(table) and not await self._has_seat(request, table):
            raise Refused("private_try")
        return table

    async def _public(self, request: Request) -> Table:
        """Return the request's finished table, if its moves may be shown to everyone."""
        if is_private(table := await self._finished(request)):
            raise Refused("day_not_over")
        return table

    async def _made(
        self, request: Request, table: Table, job: Callable[..., bytes], *more: Hashable
    ) -> bytes:
        """Run `job` on a table's changes in a worker, and return its cached result."""
        client = self._client(request)

        async def make() -> bytes:
            stored = await query(self._services.store.read, table.id)
            return await self._workers.files.run(client, job, table.id, stored, *more)

        return await self._workers.cached(client, (job, table.id, table.version, *more), make)

    async def _has_seat(self, request: Request, table: Table) -> bool:
        """Return whether the request comes from a player who sits at the table."""
        try:
            profile = await self._profile(request)
        except Refused:
            return False
        keys = await self._services.database.read(seats.keys_of, profile, table.id)
        return bool(table.seats_of(keys))


_TABLE, _FILE, _API = "/api/tables/{table}", "/api/replays", ReplaysApi
_OF_TABLE = (400, 403, 404, 409)
_RECORD = dict[str, Any]

ENDPOINTS = (
    Endpoint("GET", f"{_TABLE}/record", _API.record, _RECORD, None, _OF_TABLE),
    Endpoint("GET", f"{_TABLE}/replay", _API.replay, Replay, None, _OF_TABLE),
    Endpoint(
        "GET", f"{_TABLE}/review", _API.review, ReviewReport, None, _OF_TABLE, 200, JSON_LINES
    ),
    Endpoint("POST", f"{_TABLE}/retry", _API.retry, Created, Retry, (*OF_BODY, 404, 409), 201),
    Endpoint("POST", _FILE, _API.open_record, Replay, _RECORD, OF_BODY),
    Endpoint(
        "POST",
        f"{_FILE}/review",
        _API.review_record,
        ReviewReport,
        _RECORD,
        OF_BODY,
        200,
        JSON_LINES,
    ),
    Endpoint("POST", f"{_FILE}/retry", _API.retry_record, Created, RecordRetry, OF_BODY, 201),
)
