"""The routes of games, tables, files and the workshop."""

import gzip
from collections.abc import AsyncGenerator, Callable, Coroutine, Hashable
from contextlib import nullcontext
from functools import partial
from hashlib import sha256
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from chiche.core.reading import MAX_FILE_BYTES, check_nesting
from chiche.games import new_game, recipe_of
from chiche.games.house_rules import MAX_BYTES as MAX_SETUP_BYTES
from chiche.games.house_rules import HouseRules
from chiche.games.towers.game import TowerGame
from chiche.games.towers.rulebook import Rulebook, rulebook
from chiche.physics.availability import has_engine, require_engine
from chiche.physics.types import Body, PieceInfo
from chiche.server import protocol
from chiche.server.limits import Client, Places, WaitingLine
from chiche.server.live.registry import Registry
from chiche.server.refusals import Refused
from chiche.server.storage.journal import query
from chiche.server.tables import commands, deadlines
from chiche.server.tables.facts import Opened
from chiche.server.tables.keys import key_of, new_seed, new_token
from chiche.server.tables.physics_state import PhysicsState
from chiche.server.tables.titles import shown_title
from chiche.server.transport.endpoints import OF_BODY, BaseApi, Endpoint, decoded, read_body
from chiche.server.transport.responses import json_response, language_of, zipped_response
from chiche.server.transport.streams import JSON_LINES, LinesResponse
from chiche.server.workers import fairness, files, jobs, variant_files
from chiche.server.workers.cache import Cache
from chiche.server.workshop import catalog, form, links

MAX_UPLOADS, MAX_WAITING_UPLOADS = 32, 256
CLOCK_SECONDS = range(1, 86_401)


class Api(BaseApi):
    def __init__(self, registry: Registry) -> None:
        super().__init__(registry)
        self._workers = registry.services.workers
        self._uploads = WaitingLine(MAX_UPLOADS, MAX_WAITING_UPLOADS, "busy")
        self._cache = Cache()
        self._studies = Places(self._services.settings.limits.studies_in_all, "lab_full")

    async def games(self, request: Request) -> Response:
        """The installed games and their house rules."""
        listed = msgspec.json.encode(catalog.games(language_of(request)))
        return zipped_response(request, gzip.compress(listed, mtime=0))

    async def game(self, request: Request) -> Response:
        """One game, with the players and the house rules that a recipe gives it."""
        wanted = await decoded(request, protocol.RulesWanted)
        check_nesting(wanted.recipe)
        return json_response(catalog.game(wanted.game, wanted.recipe, language_of(request)))

    async def rulebook(self, request: Request) -> Response:
        """A tower game's rules and tips, for any recipe and house rules."""
        wanted = await decoded(request, protocol.RulesWanted)
        check_nesting([wanted.options, wanted.recipe])
        recipe = recipe_of(wanted.game, wanted.recipe)
        return json_response(rulebook(recipe, wanted.players, wanted.options, language_of(request)))

    async def site(self, _request: Request) -> Response:
        """The address for phones, with `--lan`, and whether tables can have physics."""
        return json_response(protocol.Site(self._services.settings.lan_url, has_engine()))

    async def open_table(self, request: Request) -> Response:
        """Open a table and sit down at it. The token is given this once."""
        wanted = await decoded(request, protocol.NewTable)
        token = new_token()
        setup = await self._setup(request, wanted)
        change = commands.open_table(setup, wanted.name, key_of(token), wanted.bots)
        self._client(request).count_table()
        return json_response(protocol.Created(await self._registry.open(change), token), 201)

    async def table(self, request: Request) -> Response:
        """Who sits at a table, and how far it has got."""
        room = await self._registry.room(request.path_params["table"])
        return json_response(room.info())

    async def record(self, request: Request) -> Response:
        """The record of a finished game."""
        table_id = request.path_params["table"]
        response = zipped_response(request, await self._of_finished(request, files.stored_record))
        response.headers["content-disposition"] = f'attachment; filename="chiche-{table_id}.json"'
        return response

    async def replay(self, request: Request) -> Response:
        """Every position of a finished game."""
        made = await self._of_finished(request, files.stored_replay, language_of(request))
        return zipped_response(request, made)

    async def open_record(self, request: Request) -> Response:
        """Every position of the game in a record file."""
        return await self._upload(
            request, MAX_FILE_BYTES, files.uploaded_replay, language_of(request)
        )

    async def open_house_rules(self, request: Request) -> Response:
        """What a house-rules file asks for."""
        return await self._upload(request, MAX_SETUP_BYTES, files.house_rules)

    async def variant_form(self, request: Request) -> Response:
        """All that can be changed in a variant, and why it cannot be played, if it cannot."""
        variant = await decoded(request, protocol.Variant)
        return json_response(form.form_of(variant, language_of(request)))

    async def variant_link(self, request: Request) -> Response:
        """The same, for the variant in a link."""
        variant = links.variant_in((await decoded(request, protocol.VariantLink)).code)
        return json_response(form.form_of(variant, language_of(request)))

    async def variant_file(self, request: Request) -> Response:
        """A variant as a house-rules file."""
        rules = form.playable(await decoded(request, protocol.Variant))
        client = self._client(request)
        async with client.files.turn():
            text = await self._workers.files.run(client, variant_files.toml_of, rules)
        return json_response(protocol.VariantFile(text))

    async def lab(self, request: Request) -> Response:
        """Whether a variant is fair: a line for each report. Hanging up stops the work."""
        rules = form.playable(await decoded(request, protocol.Variant))
        return LinesResponse(request, self._study(request, rules))

    async def pieces(self, request: Request) -> Response:
        """The standard pieces, with their meshes."""
        # A worker for previews is about to be needed, and this warms one up.
        make = partial(self._workers.previews.run, None, files.pieces, None)
        return zipped_response(request, await self._cache.get("standard pieces", make))

    async def table_pieces(self, request: Request) -> Response:
        """The pieces of a table, which its house rules may have changed."""
        room = await self._registry.room(request.path_params["table"])
        if not (own := room.table.setup.options.get("pieces")):
            return await self.pieces(request)
        return zipped_response(request, await self._own_pieces(request, own))

    async def own_pieces(self, request: Request) -> Response:
        """The pieces that a `pieces` option gives."""
        return await self._upload(request, MAX_SETUP_BYTES, files.uploaded_pieces)

    async def health(self, _request: Request) -> Response:
        """Status 503 while changes cannot be stored."""
        await self._services.journal.check()
        return json_response(protocol.Health("ok"))

    async def _study(self, request: Request, rules: HouseRules) -> AsyncGenerator[object]:
        client, limits = self._client(request), self._services.settings.limits
        budget = fairness.Budget(
            limits.study_games, limits.study_seconds, self._workers.study_wall_seconds
        )
        with client.studies.one(), self._studies.one():
            client.count_study()
            yield protocol.LabReport(0, 0, False, [])
            job = self._workers.lab.stream(
                client, fairness.study, rules, language_of(request), budget
            )
            async with job as reports:
                async for report in reports:
                    yield report

    async def _setup(self, request: Request, wanted: protocol.NewTable) -> Opened:
        if wanted.clock_seconds is not None and wanted.clock_seconds not in CLOCK_SECONDS:
            raise Refused("bad_clock", low=CLOCK_SECONDS[0], high=CLOCK_SECONDS[-1])
        deadlines.check_clock(wanted.clock_days, wanted.clock_seconds)
        check_nesting([wanted.options, wanted.recipe])
        game = new_game(
            wanted.game,
            wanted.players,
            wanted.options,
            referee=wanted.referee,
            recipe=wanted.recipe,
        )
        referee, bodies = None, []
        if isinstance(game, TowerGame):
            referee = wanted.referee
            if wanted.clock_days and referee != "physics":
                raise Refused("no_days_with_wood")
            if own := game.options["pieces"]:
                # This finds any mistake in them, and the players are about to ask for it.
                await self._own_pieces(request, own)
            if referee == "physics":
                bodies = await self._first_bodies(request, game)
        options, clock = dict(game.options), wanted.clock_seconds
        return Opened(
            game.id,
            game.players,
            options,
            referee,
            new_seed(),
            clock,
            bodies,
            game.ruleset.recipe(options),
            variant=shown_title(wanted.variant),
            clock_days=wanted.clock_days,
        )

    async def _first_bodies(self, request: Request, game: TowerGame) -> list[Body]:
        client, state = self._client(request), PhysicsState.of(game, [])
        require_engine()
        if game.first_base:
            pool = self._workers.files if state.pieces else self._workers.physics
            return await pool.run(client, jobs.first_bodies, state, game.first_base)
        self._services.background.start(self._workers.physics.warm_up(jobs.load_physics))
        return []

    async def _own_pieces(self, request: Request, own: dict[str, Any]) -> bytes:
        client = self._client(request)
        make = partial(self._workers.files.run, client, files.pieces, own)
        return await self._cached(client, sha256(msgspec.json.encode(own)).digest(), make)

    async def _of_finished(
        self, request: Request, job: Callable[..., bytes], *more: Hashable
    ) -> bytes:
        """What `job` makes of a finished table's changes."""
        table = (await self._registry.room(request.path_params["table"])).table
        if not table.is_over:
            raise Refused("not_over")
        client = self._client(request)

        async def make() -> bytes:
            stored = await query(self._services.store.read, table.id)
            return await self._workers.files.run(client, job, table.id, stored, *more)

        return await self._cached(client, (job, table.id, table.version, *more), make)

    async def _cached(
        self, client: Client, key: Hashable, make: Callable[[], Coroutine[Any, Any, bytes]]
    ) -> bytes:
        async with nullcontext() if key in self._cache else client.files.turn():
            return await self._cache.get(key, make)

    async def _upload(
        self, request: Request, limit: int, job: Callable[..., bytes], *more: object
    ) -> Response:
        client = self._client(request)
        # A body is read only in its turn, so those that wait take no memory.
        async with client.files.turn(), self._uploads.turn():
            made = await self._workers.files.run(
                client, job, await read_body(request, limit), *more
            )
        return zipped_response(request, made, cache="no-store")


_TABLE = "/api/tables/{table}"
_OF_TABLE = (404, 409)
_ANY_OBJECT = dict[str, Any]
_FORM = protocol.VariantForm

ENDPOINTS = (
    Endpoint("GET", "/api/games", Api.games, list[protocol.GameInfo]),
    Endpoint("POST", "/api/game", Api.game, protocol.GameInfo, protocol.RulesWanted, OF_BODY),
    Endpoint("POST", "/api/rulebook", Api.rulebook, Rulebook, protocol.RulesWanted, OF_BODY),
    Endpoint("GET", "/api/site", Api.site, protocol.Site),
    Endpoint(
        "POST", "/api/tables", Api.open_table, protocol.Created, protocol.NewTable, OF_BODY, 201
    ),
    Endpoint("GET", _TABLE, Api.table, protocol.TableInfo, None, _OF_TABLE),
    Endpoint("GET", f"{_TABLE}/record", Api.record, _ANY_OBJECT, None, _OF_TABLE),
    Endpoint("GET", f"{_TABLE}/replay", Api.replay, protocol.Replay, None, (400, *_OF_TABLE)),
    Endpoint("GET", f"{_TABLE}/pieces", Api.table_pieces, list[PieceInfo], None, _OF_TABLE),
    Endpoint("POST", "/api/replays", Api.open_record, protocol.Replay, _ANY_OBJECT, OF_BODY),
    Endpoint(
        "POST",
        "/api/house-rules",
        Api.open_house_rules,
        protocol.HouseRulesInfo,
        "text/plain",
        OF_BODY,
    ),
    Endpoint("POST", "/api/variants/form", Api.variant_form, _FORM, protocol.Variant, OF_BODY),
    Endpoint("POST", "/api/variants/link", Api.variant_link, _FORM, protocol.VariantLink, OF_BODY),
    Endpoint(
        "POST",
        "/api/variants/file",
        Api.variant_file,
        protocol.VariantFile,
        protocol.Variant,
        OF_BODY,
    ),
    Endpoint(
        "POST", "/api/lab", Api.lab, protocol.LabReport, protocol.Variant, OF_BODY, 200, JSON_LINES
    ),
    Endpoint("GET", "/api/pieces", Api.pieces, list[PieceInfo]),
    Endpoint("POST", "/api/pieces", Api.own_pieces, list[PieceInfo], _ANY_OBJECT, OF_BODY),
    Endpoint("GET", "/health", Api.health, protocol.Health),
)
