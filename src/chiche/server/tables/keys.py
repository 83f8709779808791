"""Generating values that must not be guessable: table ids, tokens and seeds."""

import secrets
from hashlib import sha256

# This leaves out the letters and digits that people mistake for each other.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


def random_text(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def new_table_id() -> str:
    return random_text(12)


def new_token() -> str:
    """Return a secret for a link. It ends with a digit, as chat programs drop a final - or _."""
    return secrets.token_urlsafe(24) + "0"


def key_of(token: str) -> str:
    """Return the hash that is stored for a token. With 192 random bits, a fast hash is enough."""
    return sha256(token.encode()).hexdigest()


def new_key() -> str:
    """Return the key of a seat that no token holds."""
    return key_of(new_token())


def new_seed() -> str:
    return secrets.token_hex(16)


def derived_seed(*parts: object) -> int:
    """Return a seed for one purpose, from which a secret among its `parts` cannot be recovered."""
    return int.from_bytes(sha256(" ".join(map(str, parts)).encode()).digest()[:16])


def draw_lot(seats: int) -> list[int]:
    return secrets.SystemRandom().sample(range(seats), seats)
