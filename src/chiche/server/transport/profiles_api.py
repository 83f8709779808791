"""The routes of a profile. Each request bears the token of its private link."""

import gzip
import re
from typing import Any

import msgspec
from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response

from chiche.core.reading import check_nesting
from chiche.server.profiles import control, history
from chiche.server.protocol.profiles import Done, KeptVariant, OtherToken, Profile, ProfileUpdate
from chiche.server.refusals import Refused
from chiche.server.storage import profiles, seats
from chiche.server.tables.commands import checked_name
from chiche.server.tables.facts import TABLE_ID
from chiche.server.tables.keys import key_of
from chiche.server.transport.endpoints import (
    OF_BODY,
    OF_PROFILE,
    BaseApi,
    Endpoint,
    decoded,
    profile_key,
)
from chiche.server.transport.responses import json_response, zipped_response


class ProfilesApi(BaseApi):
    async def profile(self, request: Request) -> Response:
        """A player's name, tables, bests and list of variants."""
        return await self._whole(request, await self._profile(request))

    async def update_profile(self, request: Request) -> Response:
        """Make the profile if it is new, and give it a name or the seats of some tokens."""
        key, client = profile_key(request), self._client(request)
        update = await decoded(request, ProfileUpdate)
        name = update.name and checked_name(update.name)
        held = {
            each.table: set(map(key_of, each.tokens))
            for each in update.seats
            if re.fullmatch(TABLE_ID, each.table)
        }
        client.count_kept(len(msgspec.json.encode(held)))
        try:
            await self._profile(request)
        except Refused as refused:
            if refused.code != "no_profile":
                raise
            client.count_profile()

        def store(connection: Connection) -> str:
            profile = profiles.create(connection, key)
            profiles.note_visit(connection, profile, name)
            if held:
                seats.adopt(connection, profile, held)
            return profile

        return await self._whole(request, await self._services.database.write(store))

    async def delete_profile(self, request: Request) -> Response:
        """Delete all that is kept about a player. They concede the games that they are in."""
        profile = await self._profile(request)
        async with self._client(request).profiles.turn():
            await control.delete(self._registry, profile)
        return json_response(Done())

    async def export_profile(self, request: Request) -> Response:
        """All that is kept about a player."""
        profile = await self._profile(request)
        async with self._client(request).profiles.turn():
            return _private(request, await control.export(self._registry, profile))

    async def replace_link(self, request: Request) -> Response:
        """Revoke the link, and the tokens of its seats. The token given opens the profile now."""
        profile, new = await self._profile(request), await decoded(request, OtherToken)
        self._client(request).count_profile()
        await control.revoke(self._registry, profile, profile_key(request), key_of(new.token))
        return json_response(Done())

    async def merge_profiles(self, request: Request) -> Response:
        """Take in all that the profile of another token has. That one is then deleted."""
        database, profile = self._services.database, await self._profile(request)
        other = key_of((await decoded(request, OtherToken)).token)
        await database.write(control.merge, profile, await database.read(profiles.find, other))
        return json_response(Done())

    async def variants(self, request: Request) -> Response:
        """A player's variants, and those lately deleted."""
        profile = await self._profile(request)
        return _private(request, await self._services.database.read(profiles.variants_of, profile))

    async def keep_variant(self, request: Request) -> Response:
        """Add, change or delete a variant."""
        profile, kept = await self._profile(request), await decoded(request, KeptVariant)
        if kept.variant:
            check_nesting([kept.variant.options, kept.variant.recipe])
        self._client(request).count_kept(len(msgspec.json.encode(kept)))
        await self._services.database.write(profiles.keep_variant, profile, kept)
        return json_response(Done())

    async def _whole(self, request: Request, profile: str) -> Response:
        async with self._client(request).profiles.turn():
            return _private(request, await history.profile_of(self._registry, profile))


def _private(request: Request, value: object) -> Response:
    zipped = gzip.compress(msgspec.json.encode(value), compresslevel=1, mtime=0)
    return zipped_response(request, zipped, cache="no-store")


_PATH, _API = "/api/profile", ProfilesApi
_OF_BOTH = (*OF_PROFILE, *OF_BODY)

ENDPOINTS = (
    Endpoint("GET", _PATH, _API.profile, Profile, None, OF_PROFILE),
    Endpoint("POST", _PATH, _API.update_profile, Profile, ProfileUpdate, _OF_BOTH),
    Endpoint("DELETE", _PATH, _API.delete_profile, Done, None, (*OF_PROFILE, 403)),
    Endpoint("GET", f"{_PATH}/export", _API.export_profile, dict[str, Any], None, OF_PROFILE),
    Endpoint("POST", f"{_PATH}/link", _API.replace_link, Done, OtherToken, _OF_BOTH),
    Endpoint("POST", f"{_PATH}/merge", _API.merge_profiles, Done, OtherToken, _OF_BOTH),
    Endpoint("GET", f"{_PATH}/variants", _API.variants, list[KeptVariant], None, OF_PROFILE),
    Endpoint("POST", f"{_PATH}/variants", _API.keep_variant, Done, KeptVariant, _OF_BOTH),
)
