"""The routes of parties."""

from collections.abc import Callable

from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from chiche.physics.types import Body
from chiche.server.live import connection as sockets
from chiche.server.live import party_games
from chiche.server.live.party_session import PartySession
from chiche.server.live.registry import Registry
from chiche.server.parties import commands, views
from chiche.server.parties.codes import typed_code
from chiche.server.parties.party import Party
from chiche.server.protocol import parties as wire
from chiche.server.refusals import Refused
from chiche.server.storage import parties, profiles
from chiche.server.storage.devices import Caller
from chiche.server.tables.keys import key_of, new_table_id, new_token
from chiche.server.transport.endpoints import (
    OF_BODY,
    OF_PROFILE,
    BaseApi,
    Endpoint,
    bearer_token,
    decoded,
)
from chiche.server.transport.responses import json_response
from chiche.server.transport.socket_route import SocketRoute

LAST_EVENING = 999_999_999


class PartiesApi(BaseApi):
    async def open_party(self, request: Request) -> Response:
        """Open a party and, with a name, join it as its host."""
        wanted, party_id = await decoded(request, wire.NewParty), new_table_id()
        self._client(request).count_table()
        if wanted.name is not None:
            joined = await self._join(request, party_id, wire.NewMember(wanted.name), is_new=True)
            return json_response(joined, 201)

        def open_empty(connection: Connection) -> None:
            parties.create(connection, party_id)
            self._services.parties.edit(connection, party_id, None, lambda *_: None)

        await self._services.database.write(open_empty)
        return json_response(wire.Joined(party_id, None, None), 201)

    async def party(self, request: Request) -> Response:
        """Who is in a party, what they are playing, and the evening's score."""
        return json_response(views.party_info(await self._party(request)))

    async def join_party(self, request: Request) -> Response:
        """Join a party. A second name joins a second person on the same phone."""
        wanted, party = await decoded(request, wire.NewMember), await self._party(request)
        return json_response(await self._join(request, party.id, wanted))

    async def party_command(self, request: Request) -> Response:
        """Start the next game, or change something else in a party."""
        command: wire.PartyCommand = await decoded(request, wire.PartyCommand)  # type: ignore[arg-type]
        caller, party_id = await self._caller(request), request.path_params["party"]
        registry, client = self._registry, self._client(request)
        match command:
            case wire.NextGame():
                await party_games.start(registry, client, party_id, caller, command)
            case wire.TakeOver():
                await party_games.take_over(registry, party_id, caller, command)
            case wire.Remove():
                await party_games.remove(registry, party_id, caller, command)
            case _:
                await self._services.parties.change(
                    party_id, caller, lambda _, party: commands.apply(party, caller.player, command)
                )
                await party_games.start_awaited(registry, client, party_id, caller)
        party = await self._party(request)
        own = views.own_members(party, caller.player)
        return json_response(wire.PartyState(views.party_info(party), own))

    async def evenings(self, request: Request) -> Response:
        """A party's evenings, the newest first. `?before=N` gives the ones before evening N."""
        party = await self._party(request)
        before = _evening_number(request.query_params.get("before", str(LAST_EVENING)))
        found = await self._services.database.read(parties.evenings_of, party.id, before)
        return json_response([views.evening_info(party, *evening) for evening in found.items()])

    async def best_tower(self, request: Request) -> Response:
        """The pieces of an evening's best tower."""
        party, evening = await self._party(request), _evening_number(request.path_params["evening"])
        return json_response(
            await self._services.database.read(parties.best_tower, party.id, evening)
        )

    async def find_party(self, request: Request) -> Response:
        """The party that has a short code."""
        code, clients = typed_code(request.path_params["code"]), self._registry.clients
        with clients.code_guess(self._client(request)):
            party_id = await self._services.database.read(parties.party_of_code, code)
            if not party_id:
                raise Refused("no_code")
        return json_response(wire.FoundParty(party_id))

    async def _party(self, request: Request) -> Party:
        return await self._services.parties.read(request.path_params["party"])

    async def _join(
        self, request: Request, party_id: str, wanted: wire.NewMember, is_new: bool = False
    ) -> wire.Joined:
        """Add a member, in one transaction with the new party or the new player, if any."""
        known = await (self._caller(request) if bearer_token(request) else self._device(request))
        if not known:
            self._client(request).count_profile()

        def join(connection: Connection) -> tuple[Caller, str]:
            caller = known or _new_player(connection)
            if is_new:
                parties.create(connection, party_id)
            member = self._services.parties.edit(
                connection,
                party_id,
                caller,
                lambda _, party: commands.join(party, caller.player, wanted),
            )
            profiles.name_if_unnamed(connection, caller.player, member.name)
            return caller, member.id

        caller, member_id = await self._services.database.write(join)
        await self._services.parties.note_changed(party_id)
        await self._services.note_players([caller.player])
        await party_games.start_awaited(self._registry, self._client(request), party_id, caller)
        return wire.Joined(party_id, member_id, None if known else caller.token)


class PartySocket(SocketRoute):
    def _session(self, path: dict[str, str], connection: sockets.Connection) -> PartySession:
        return PartySession(self._registry.services, path["party"], connection)


def _new_player(connection: Connection) -> Caller:
    token = new_token()
    return Caller(profiles.create(connection, key_of(token)), token)


def _evening_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= len(str(LAST_EVENING))):
        raise Refused("not_found")
    return int(text)


_API, _PARTY = PartiesApi, "/api/parties/{party}"

ENDPOINTS = (
    Endpoint("POST", "/api/parties", _API.open_party, wire.Joined, wire.NewParty, OF_BODY, 201),
    Endpoint("GET", _PARTY, _API.party, wire.PartyInfo, None, (404,)),
    Endpoint(
        "POST", f"{_PARTY}/members", _API.join_party, wire.Joined, wire.NewMember, (*OF_BODY, 404)
    ),
    Endpoint(
        "POST",
        f"{_PARTY}/commands",
        _API.party_command,
        wire.PartyState,
        wire.PartyCommand,
        (*OF_PROFILE, *OF_BODY, 404, 409),
    ),
    Endpoint("GET", f"{_PARTY}/evenings", _API.evenings, list[wire.Evening], None, (404,)),
    Endpoint(
        "GET", f"{_PARTY}/evenings/{{evening}}/tower", _API.best_tower, list[Body], None, (404,)
    ),
    Endpoint("GET", "/api/codes/{code}", _API.find_party, wire.FoundParty, None, (404,)),
)
SOCKETS: dict[str, Callable[[Registry], ASGIApp]] = {f"{_PARTY}/socket": PartySocket}
