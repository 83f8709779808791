"""Encodes a whole variant for its link: as JSON, compressed by zlib, in URL-safe base64."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec

from chiche.games.house_rules import MAX_BYTES
from chiche.server.protocol import Variant
from chiche.server.refusals import Refused

# The format's number ends the code, since chat programs leave a final - or _ out of a link.
FORMAT = "1"


def code_of(variant: Variant) -> str:
    packed = zlib.compress(msgspec.json.encode(variant))
    return urlsafe_b64encode(packed).decode().rstrip("=") + FORMAT


def variant_in(code: str) -> Variant:
    """Decode a link's variant. zlib's checksum detects a link that was cut short or mistyped."""
    unpacker = zlib.decompressobj()
    try:
        packed = urlsafe_b64decode(code.removesuffix(FORMAT) + "==")
        data = unpacker.decompress(packed, MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise Refused("file_too_large", megabytes=f"{MAX_BYTES / 1e6:g}")
        if unpacker.eof and code.endswith(FORMAT):
            return msgspec.json.decode(data, type=Variant)
    except (ValueError, RecursionError, zlib.error):
        pass
    raise Refused("broken_link")
