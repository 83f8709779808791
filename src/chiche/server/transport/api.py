"""The routes of games, tables, files and the workshop."""

import gzip
from functools import partial
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from chiche.core.reading import check_nesting
from chiche.games import recipe_of
from chiche.games.house_rules import MAX_BYTES as MAX_SETUP_BYTES
from chiche.games.towers.rulebook import Rulebook, rulebook
from chiche.physics.availability import has_engine
from chiche.physics.types import PieceInfo
from chiche.server import protocol
from chiche.server.live import setups
from chiche.server.live.registry import Registry
from chiche.server.tables import commands
from chiche.server.tables.keys import key_of, new_token
from chiche.server.transport.endpoints import OF_BODY, BaseApi, Endpoint, decoded
from chiche.server.transport.responses import json_response, language_of, zipped_response
from chiche.server.transport.streams import JSON_LINES, LinesResponse
from chiche.server.workers import fairness, files, handicap, variant_files
from chiche.server.workers.studies import Advance, Studies
from chiche.server.workshop import catalog, form, links


class Api(BaseApi):
    def __init__(self, registry: Registry) -> None:
        super().__init__(registry)
        self._studies = Studies(self._workers.lab, registry.limits)

    async def games(self, request: Request) -> Response:
        """The installed games and their house rules."""
        listed = msgspec.json.encode(catalog.games(language_of(request)))
        return zipped_response(request, gzip.compress(listed, mtime=0))

    async def game(self, request: Request) -> Response:
        """One game, with the players and the house rules that a recipe gives it."""
        wanted = await decoded(request, protocol.Variant)
        check_nesting([wanted.options, wanted.recipe])
        return json_response(catalog.game(wanted, language_of(request)))

    async def rulebook(self, request: Request) -> Response:
        """A tower game's rules and tips, for any recipe and house rules."""
        wanted = await decoded(request, protocol.Variant)
        check_nesting([wanted.options, wanted.recipe])
        recipe = recipe_of(wanted.game, wanted.recipe)
        return json_response(rulebook(recipe, wanted.players, wanted.options, language_of(request)))

    async def site(self, _request: Request) -> Response:
        """The addresses that other devices can reach, and whether tables can have physics."""
        settings = self._services.settings
        url = settings.public_url
        public = f"{url.origin}{url.prefix}/" if url.origin else None
        return json_response(protocol.Site(settings.lan_url, has_engine(), public))

    async def open_table(self, request: Request) -> Response:
        """Open a table and sit down. A program is given the seat's token, this once."""
        wanted, caller = await decoded(request, protocol.NewTable), await self._device(request)
        key = key_of(token := new_token())
        setup = await setups.table_setup(self._services, self._client(request), wanted)
        change = commands.open_table(setup, wanted.name, key, wanted.bots)
        return await self._open(request, change, caller, token)

    async def table(self, request: Request) -> Response:
        """Who sits at a table, and how far it has got."""
        room = await self._registry.room(request.path_params["table"])
        return json_response(room.info())

    async def open_house_rules(self, request: Request) -> Response:
        """What a house-rules file asks for."""
        return await self._converted(request, MAX_SETUP_BYTES, files.house_rules)

    async def variant_form(self, request: Request) -> Response:
        """A variant's form: what can be changed in it, and why it cannot be played, if so."""
        variant = await decoded(request, protocol.Variant)
        return json_response(form.form_of(variant, language_of(request)))

    async def variant_link(self, request: Request) -> Response:
        """The form of the variant in a link."""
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
        """Whether a variant is fair, as one line for each report. Disconnecting stops the work."""
        return await self._study(request, fairness.advance)

    async def handicap(self, request: Request) -> Response:
        """A search for the starting beans or gems that make a variant fair, as lines of reports."""
        return await self._study(request, handicap.advance)

    async def _study(self, request: Request, advance: Advance) -> Response:
        rules = form.playable(await decoded(request, protocol.Variant))
        client, language = self._client(request), language_of(request)
        return LinesResponse(request, self._studies.reports(client, advance, rules, language))

    async def pieces(self, request: Request) -> Response:
        """The standard pieces, with their meshes."""
        # A preview worker will soon be needed, and this job starts one.
        make = partial(self._workers.previews.run, None, files.pieces, None)
        return zipped_response(request, await self._workers.cache.get("standard pieces", make))

    async def table_pieces(self, request: Request) -> Response:
        """The pieces of a table, which its house rules may have changed."""
        room = await self._registry.room(request.path_params["table"])
        if not (own := room.table.setup.options.get("pieces")):
            return await self.pieces(request)
        made = await setups.own_pieces(self._services, self._client(request), own)
        return zipped_response(request, made)

    async def own_pieces(self, request: Request) -> Response:
        """The pieces that a `pieces` option gives."""
        return await self._converted(request, MAX_SETUP_BYTES, files.uploaded_pieces)

    async def health(self, _request: Request) -> Response:
        """Status 503 while changes cannot be stored."""
        await self._services.journal.check()
        return json_response(protocol.Health("ok"))


_TABLE = "/api/tables/{table}"
_OF_TABLE = (404, 409)
_ANY_OBJECT = dict[str, Any]
_FORM = protocol.VariantForm

ENDPOINTS = (
    Endpoint("GET", "/api/games", Api.games, list[protocol.GameInfo]),
    Endpoint("POST", "/api/game", Api.game, protocol.GameInfo, protocol.Variant, OF_BODY),
    Endpoint("POST", "/api/rulebook", Api.rulebook, Rulebook, protocol.Variant, OF_BODY),
    Endpoint("GET", "/api/site", Api.site, protocol.Site),
    Endpoint(
        "POST", "/api/tables", Api.open_table, protocol.Created, protocol.NewTable, OF_BODY, 201
    ),
    Endpoint("GET", _TABLE, Api.table, protocol.TableInfo, None, _OF_TABLE),
    Endpoint("GET", f"{_TABLE}/pieces", Api.table_pieces, list[PieceInfo], None, _OF_TABLE),
    Endpoint(
        "POST",
        "/api/house-rules",
        Api.open_house_rules,
        protocol.Variant,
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
    Endpoint(
        "POST",
        "/api/lab/handicap",
        Api.handicap,
        protocol.LabReport,
        protocol.Variant,
        OF_BODY,
        200,
        JSON_LINES,
    ),
    Endpoint("GET", "/api/pieces", Api.pieces, list[PieceInfo]),
    Endpoint("POST", "/api/pieces", Api.own_pieces, list[PieceInfo], _ANY_OBJECT, OF_BODY),
    Endpoint("GET", "/health", Api.health, protocol.Health),
)
