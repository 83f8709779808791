"""A notice is encrypted for one browser (RFC 8291) and signed by the server's key (RFC 8292)."""

from functools import lru_cache

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode
from pywebpush import WebPusher, WebPushException

from chiche.server import wall_clock
from chiche.server.protocol.push import SubscriptionKeys
from chiche.server.push.addresses import contact_for
from chiche.server.wall_clock import HOUR

# Apple asks for no more than one new signature an hour, and none may last over a day.
SIGNATURE_SECONDS = 6 * HOUR


def new_key() -> str:
    number = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
    return str(b64urlencode(number.to_bytes(32)))


def public_key(key: str) -> str:
    public = Vapid.from_raw(key.encode()).public_key
    return str(b64urlencode(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def encrypted(content: bytes, keys: SubscriptionKeys) -> bytes:
    subscription = {"endpoint": "", "keys": {"p256dh": keys.p256dh, "auth": keys.auth}}
    return bytes(WebPusher(subscription).encode(content, "aes128gcm")["body"])


def are_sound(keys: SubscriptionKeys) -> bool:
    """Return whether a notice can be encrypted with these keys."""
    try:
        return bool(encrypted(b"trial", keys))
    except (ValueError, WebPushException):
        return False


def authorization(key: str, endpoint: str, site: str) -> str:
    """Return the Authorization header for a notice from `site` to `endpoint`."""
    origin = "/".join(endpoint.split("/")[:3])
    period = int(wall_clock.now() // SIGNATURE_SECONDS)
    return _signed(key, origin, contact_for(site), (period + 2) * SIGNATURE_SECONDS)


@lru_cache(256)
def _signed(key: str, origin: str, contact: str, expiry: int) -> str:
    signer = Vapid.from_raw(key.encode())
    # The library's own check would refuse a contact that has a port.
    signer.conf["no-strict"] = True
    return str(signer.sign({"aud": origin, "sub": contact, "exp": expiry})["Authorization"])
