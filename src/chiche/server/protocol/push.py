"""The messages for turn notices by Web Push."""

from typing import Annotated

from msgspec import Meta, Struct

from chiche.core.words import Language

MAX_ENDPOINT_CHARACTERS = 2000

_Endpoint = Annotated[str, Meta(pattern="^[!-~]+$", max_length=MAX_ENDPOINT_CHARACTERS)]


class PushOffer(Struct):
    is_offered: bool


class PushKey(Struct):
    """The `applicationServerKey` to subscribe with, in base64url."""

    key: str


class SubscriptionKeys(Struct, frozen=True):
    p256dh: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{87}=?$", max_length=88)]
    auth: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{22}(==)?$", max_length=24)]


class Subscription(Struct):
    """A push subscription, as a browser's `PushSubscription.toJSON()` returns it."""

    endpoint: _Endpoint
    keys: SubscriptionKeys


class Unsubscription(Struct):
    endpoint: _Endpoint


class TurnNotice(Struct):
    """What a device reads once it has decrypted a notice."""

    title: str
    body: str
    table: str
    language: Language
