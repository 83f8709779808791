"""The routes of a player. A browser sends its cookie, and a program the token of a private link."""

import gzip
import re
from collections.abc import Callable
from typing import Any

import msgspec
from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from chiche.core.reading import check_nesting
from chiche.puzzles.catalog import puzzles
from chiche.server.daily import streaks
from chiche.server.live import connection as sockets
from chiche.server.live.profile_session import ProfileSession
from chiche.server.live.registry import Registry
from chiche.server.profiles import deleting, history, signing_in
from chiche.server.protocol import profiles as wire
from chiche.server.refusals import Refused
from chiche.server.storage import daily, devices, edits, joining, parties, profiles, seats
from chiche.server.storage.devices import Caller
from chiche.server.tables.commands import checked_name, key_to_hand_over
from chiche.server.tables.facts import TABLE_ID
from chiche.server.tables.keys import key_of, new_token
from chiche.server.transport.cookies import browser_of, clear_cookie, cookies_of, set_cookie
from chiche.server.transport.endpoints import (
    OF_BODY,
    OF_PROFILE,
    BaseApi,
    Endpoint,
    bearer_token,
    decoded,
)
from chiche.server.transport.responses import json_response, problem_response, zipped_response
from chiche.server.transport.socket_route import SocketRoute


class ProfilesApi(BaseApi):
    async def profile(self, request: Request) -> Response:
        """A player's name, tables and bests, and the versions of their variants and attempts."""
        try:
            caller = await self._caller(request)
        except Refused as refused:
            return await self._with_cookies(request, problem_response(request, refused))
        if caller.device:
            caller = await self._note_visit(request, caller)
        return await self._with_cookies(request, await self._whole(request, caller), caller)

    async def progress(self, request: Request) -> Response:
        """A player's results by game and by rivals, and their best streak of daily towers."""
        profile, read = await self._profile(request), self._services.database.read
        async with self._client(request).profiles.turn():
            records = await read(history.records_of, profile)
            best_streak = streaks.best_streak(await read(daily.starts_of, profile))
        return json_response(wire.PlayerProgress(records, best_streak))

    async def update_profile(self, request: Request) -> Response:
        """Set a player's name, or adopt the seats of tokens. An unknown link makes a new player."""
        update, client = await decoded(request, wire.ProfileUpdate), self._client(request)
        name = update.name and checked_name(update.name)
        client.count_kept(len(msgspec.json.encode(update)))
        caller = await self._caller_or_new(request)
        await self._write(caller, lambda at: profiles.note_visit(at, caller.player, name))
        async with client.profiles.turn():
            for held in update.seats:
                await self._services.database.write(_adopt, caller, held)
        if update.seats:
            await self._registry.note_changed([caller.player])
        return await self._whole(request, caller)

    async def delete_profile(self, request: Request) -> Response:
        """Delete all that is kept about a player. They concede the games that they are in."""
        profile = await self._profile(request)
        async with self._client(request).profiles.turn():
            await deleting.delete(self._registry, profile)
        return await self._with_cookies(request, json_response(wire.Done()))

    async def export_profile(self, request: Request) -> Response:
        """All that is kept about a player."""
        profile = await self._profile(request)
        async with self._client(request).profiles.turn():
            return _private(request, await history.export(self._registry, profile))

    async def merge_profiles(self, request: Request) -> Response:
        """Take in the player of another link. Both links then open the joined player."""
        caller, wanted = await self._caller(request), await decoded(request, wire.OtherToken)

        def join(connection: Connection) -> str:
            other = devices.by_link(connection, wanted.token)
            devices.lock(connection, other)
            joining.join(connection, caller.player, other.player)
            return other.player

        await self._registry.note_changed([await self._write(caller, join)])
        return json_response(wire.Done())

    # Devices and links

    async def sign_in(self, request: Request) -> Response:
        """Make a browser a device of a player, and set its cookie."""
        wanted, database = await decoded(request, wire.SignIn), self._services.database
        cookies = cookies_of(request).values()
        if wanted.link or not await database.read(devices.signed_in, cookies):
            self._client(request).count_profile()
        caller, changed = await database.write(
            signing_in.sign_in, cookies, wanted, browser_of(request)
        )
        await self._registry.note_changed(changed)
        return await self._with_cookies(request, await self._whole(request, caller), caller)

    async def list_devices(self, request: Request) -> Response:
        """A player's devices, and their private link."""
        caller = await self._caller(request)
        return json_response(await self._services.database.read(devices.listed, caller))

    async def sign_out(self, request: Request) -> Response:
        """Sign out one device, and end the tokens and the links of the player's seats."""
        caller, device = await self._caller(request), request.path_params["device"]
        if not re.fullmatch("[0-9a-f]{12}", device):
            raise Refused("not_found")
        cookies = cookies_of(request).values()
        tables = await self._write(
            caller, lambda at: signing_in.sign_out(at, caller, device, cookies)
        )
        await self._registry.note_changed([caller.player], tables)
        return await self._with_cookies(request, json_response(wire.Done()))

    async def replace_link(self, request: Request) -> Response:
        """Replace the private link, sign out all other devices, and end the seats' tokens."""
        caller, wanted = await self._caller(request), await decoded(request, wire.NewLink)
        if not (wanted.token or caller.device):
            raise Refused("malformed", cause="Object missing required field `token`")
        self._client(request).count_profile()
        link = wanted.token or new_token()
        tables = await self._write(caller, lambda at: signing_in.sign_out_others(at, caller, link))
        await self._registry.note_changed([caller.player], tables)
        return json_response(wire.Done())

    # Seats

    async def seat_link(self, request: Request) -> Response:
        """Make a link that hands one of a player's seats over, once."""
        caller, wanted = await self._caller(request), await decoded(request, wire.SeatWanted)
        table = (await self._registry.room(wanted.table)).table
        old, token = key_to_hand_over(table, wanted.seat), new_token()
        self._client(request).count_profile()
        await self._write(
            caller, lambda at: seats.make_link(at, caller.player, table.id, old, key_of(token))
        )
        await self._registry.note_changed([caller.player], [table.id])
        return json_response(wire.SeatLink(token))

    async def take_seats(self, request: Request) -> Response:
        """Take the seats of a seat link from their owner. The link then stops working."""
        caller, wanted = await self._caller(request), await decoded(request, wire.HeldSeats)
        table_id = (await self._registry.room(wanted.table)).table.id
        keys = set(map(key_of, wanted.tokens))
        party_id = await self._services.database.read(parties.party_of_table, table_id)

        def take(connection: Connection) -> tuple[set[str], list[str]]:
            with parties.following_seats(connection, party_id, table_id, caller.player):
                return seats.take(connection, caller.player, table_id, keys)

        await self._registry.note_changed(*await self._write(caller, take))
        if party_id:
            await self._services.parties.note_changed(party_id)
        return await self._whole(request, caller)

    # Variants and puzzles

    async def variants(self, request: Request) -> Response:
        """A player's variants, and those lately deleted."""
        profile = await self._profile(request)
        return _private(request, await self._services.database.read(edits.variants_of, profile))

    async def keep_variant(self, request: Request) -> Response:
        """Add, change or delete a variant. In a conflict, both versions are kept."""
        caller, edit = await self._caller(request), await decoded(request, wire.VariantEdit)
        if edit.variant:
            check_nesting([edit.variant.options, edit.variant.recipe])
        self._client(request).count_kept(len(msgspec.json.encode(edit)))
        saved = await self._write(caller, lambda at: edits.edit_variant(at, caller.player, edit))
        return json_response(saved)

    async def attempt(self, request: Request) -> Response:
        """A player's steps in a puzzle."""
        profile, puzzle = await self._profile(request), _puzzle_in(request)
        return json_response(await self._services.database.read(edits.attempt_at, profile, puzzle))

    async def keep_attempt(self, request: Request) -> Response:
        """Store a player's steps in a puzzle. In a conflict, both attempts are kept."""
        caller, puzzle = await self._caller(request), _puzzle_in(request)
        edit = await decoded(request, wire.AttemptEdit)
        if not all(step.piece in puzzles()[puzzle].pieces for step in edit.steps):
            raise Refused("not_offered")
        self._client(request).count_kept(len(msgspec.json.encode(edit)))
        return json_response(
            await self._write(
                caller, lambda at: edits.edit_attempt(at, caller.player, puzzle, edit)
            )
        )

    async def _caller_or_new(self, request: Request) -> Caller:
        try:
            return await self._caller(request)
        except Refused as refused:
            if refused.code != "no_profile" or not (token := bearer_token(request)):
                raise
        self._client(request).count_profile()
        return Caller(await self._services.database.write(profiles.create, key_of(token)), token)

    async def _note_visit(self, request: Request, caller: Caller) -> Caller:
        database, cookies = self._services.database, cookies_of(request).values()
        held = await database.read(devices.signed_in, cookies)
        if any(map(devices.is_visit_new, held[:1])) or signing_in.accidental_player(held):
            caller, changed = await database.write(signing_in.note_visit, cookies)
            await self._registry.note_changed(changed)
        return caller

    async def _whole(self, request: Request, caller: Caller) -> Response:
        async with self._client(request).profiles.turn():
            return _private(request, await history.profile_of(self._registry, caller.player))

    async def _with_cookies(
        self, request: Request, response: Response, caller: Caller | None = None
    ) -> Response:
        """Set or renew the caller's cookie, and clear those that have been signed out."""
        url = self._services.settings.public_url
        if names := {key_of(cookie): name for name, cookie in cookies_of(request).items()}:
            for key in await self._services.database.read(profiles.revoked_among, names):
                clear_cookie(response, url, names[key])
        if caller and caller.device:
            set_cookie(response, request, url, caller)
        return response


class ProfileSocket(SocketRoute):
    def _session(self, path: dict[str, str], connection: sockets.Connection) -> ProfileSession:
        return ProfileSession(self._registry.services, connection)


def _adopt(connection: Connection, caller: Caller, held: wire.HeldSeats) -> None:
    if re.fullmatch(TABLE_ID, held.table):
        devices.lock(connection, caller)
        seats.adopt(connection, caller.player, held.table, set(map(key_of, held.tokens)))


def _puzzle_in(request: Request) -> str:
    puzzle: str = request.path_params["puzzle"]
    if puzzle not in puzzles():
        raise Refused("no_puzzle")
    return puzzle


def _private(request: Request, value: object) -> Response:
    zipped = gzip.compress(msgspec.json.encode(value), compresslevel=1, mtime=0)
    return zipped_response(request, zipped, cache="no-store")


def _endpoint(
    method: str, path: str, handler: Callable[..., Any], gives: Any, takes: Any = None, *more: int
) -> Endpoint:
    refuses = (*OF_PROFILE, *(OF_BODY if takes else ()), *more)
    return Endpoint(method, f"/api/profile{path}", handler, gives, takes, refuses)


_API = ProfilesApi

ENDPOINTS = (
    _endpoint("GET", "", _API.profile, wire.Profile),
    _endpoint("POST", "", _API.update_profile, wire.Profile, wire.ProfileUpdate),
    _endpoint("DELETE", "", _API.delete_profile, wire.Done, None, 403),
    _endpoint("GET", "/progress", _API.progress, wire.PlayerProgress),
    _endpoint("GET", "/export", _API.export_profile, dict[str, Any]),
    _endpoint("POST", "/merge", _API.merge_profiles, wire.Done, wire.OtherToken),
    _endpoint("POST", "/devices", _API.sign_in, wire.Profile, wire.SignIn),
    _endpoint("GET", "/devices", _API.list_devices, wire.Devices),
    _endpoint("DELETE", "/devices/{device}", _API.sign_out, wire.Done, None, 403, 404),
    _endpoint("POST", "/link", _API.replace_link, wire.Done, wire.NewLink),
    _endpoint("POST", "/seats/link", _API.seat_link, wire.SeatLink, wire.SeatWanted, 404),
    _endpoint("POST", "/seats", _API.take_seats, wire.Profile, wire.HeldSeats, 404),
    _endpoint("GET", "/variants", _API.variants, list[wire.KeptVariant]),
    _endpoint("POST", "/variants", _API.keep_variant, wire.SavedVariant, wire.VariantEdit),
    _endpoint("GET", "/attempts/{puzzle}", _API.attempt, wire.Attempt, None, 400),
    _endpoint("POST", "/attempts/{puzzle}", _API.keep_attempt, wire.Attempt, wire.AttemptEdit),
)
SOCKETS: dict[str, Callable[[Registry], ASGIApp]] = {"/api/profile/socket": ProfileSocket}
