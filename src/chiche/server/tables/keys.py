"""Everything that must not be guessed: links, tokens and seeds."""

import secrets
from hashlib import sha256

# Without the letters and digits that people mistake for each other.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


def new_table_id() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(12))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """What is stored of a token. With 192 random bits, a fast hash is enough."""
    return sha256(token.encode()).hexdigest()


def new_seed() -> str:
    return secrets.token_hex(16)


def derived_seed(*parts: object) -> int:
    """A seed for one purpose, which tells nothing of the seed among its `parts`."""
    return int.from_bytes(sha256(" ".join(map(str, parts)).encode()).digest()[:16])


def draw_lot(seats: int) -> list[int]:
    return secrets.SystemRandom().sample(range(seats), seats)
