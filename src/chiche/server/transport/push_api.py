"""The routes for turn notices by Web Push."""

from urllib.parse import urlsplit

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from chiche.server.protocol.profiles import Done
from chiche.server.protocol.push import PushKey, PushOffer, Subscription, Unsubscription
from chiche.server.push.addresses import service_of
from chiche.server.push.library import load_library
from chiche.server.refusals import Refused
from chiche.server.storage import subscriptions
from chiche.server.storage.subscriptions import Device
from chiche.server.transport.endpoints import (
    OF_BODY,
    OF_PROFILE,
    BaseApi,
    Endpoint,
    decoded,
)
from chiche.server.transport.responses import json_response, language_of

MAX_HOST_CHARACTERS = 253


class PushApi(BaseApi):
    async def push_offer(self, _request: Request) -> Response:
        """Whether this server sends turn notices."""
        return json_response(PushOffer(self._services.notices.is_offered))

    async def push_key(self, request: Request) -> Response:
        """The server's public key. A subscription made with another is of no use."""
        await self._profile(request)
        return json_response(PushKey(await self._public_key()))

    async def subscribe(self, request: Request) -> Response:
        """Subscribe a device to the player's turn notices, in the request's language."""
        caller = await self._caller(request)
        wanted = await decoded(request, Subscription)
        await self._public_key()
        from chiche.server.push import encryption

        if not service_of(wanted.endpoint, self._services.settings.push_services):
            raise Refused("push_service")
        if not encryption.are_sound(wanted.keys):
            raise Refused("push_keys")
        device = Device(wanted.endpoint, wanted.keys, language_of(request), self._site(request))
        self._client(request).count_kept(len(msgspec.json.encode(device)))
        await self._write(caller, lambda connection: subscriptions.add(connection, caller, device))
        return json_response(Done())

    async def unsubscribe(self, request: Request) -> Response:
        """Unsubscribe a device. Its endpoint is proof enough, as it may have signed out."""
        unwanted = await decoded(request, Unsubscription)
        await self._services.database.write(subscriptions.remove, unwanted.endpoint)
        return json_response(Done())

    async def _public_key(self) -> str:
        """Return the server's public key, and generate the pair on first use.

        Generating it at start would stop a backup's key from being restored into a new database.
        """
        if not self._services.notices.is_offered:
            raise Refused("no_push")
        await load_library()
        from chiche.server.push import encryption

        database = self._services.database
        key = await database.read(subscriptions.signing_key)
        key = key or await database.write(subscriptions.keep_signing_key, encryption.new_key())
        return encryption.public_key(key)

    def _site(self, request: Request) -> str:
        public = urlsplit(self._services.settings.public_url.origin).netloc
        return f"https://{(public or request.headers.get('host', ''))[:MAX_HOST_CHARACTERS]}"


_PATH, _API = "/api/push", PushApi

ENDPOINTS = (
    Endpoint("GET", _PATH, _API.push_offer, PushOffer),
    Endpoint("GET", f"{_PATH}/key", _API.push_key, PushKey, None, (*OF_PROFILE, 400)),
    Endpoint(
        "POST", f"{_PATH}/subscribe", _API.subscribe, Done, Subscription, (*OF_PROFILE, *OF_BODY)
    ),
    Endpoint("POST", f"{_PATH}/unsubscribe", _API.unsubscribe, Done, Unsubscription, OF_BODY),
)
