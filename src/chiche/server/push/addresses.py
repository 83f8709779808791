"""The addresses in a notice: where it may be posted, and which contact it gives for its sender."""

import re

# A client chooses the endpoint. This pattern is far narrower than the syntax of URLs, so that no
# two parsers can disagree about the host.
_ENDPOINT = re.compile(
    r"(?P<scheme>https?://)(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]+)?)"
    r"/[A-Za-z0-9._~!$&'()*+,;=:@%/?-]*"
)
_PUBLIC_SITE = re.compile(r"https://(?:[a-z0-9-]+\.)+(?P<top_level>[a-z][a-z0-9-]+)(?::[0-9]+)?")
_PRIVATE_TOP_LEVELS = (
    *("localhost", "localdomain", "local", "lan", "home", "arpa", "internal", "corp"),
    *("invalid", "test"),
)
# This name is reserved for examples, so it is public and valid but points at nobody's site.
NO_CONTACT = "https://example.com"


def service_of(endpoint: str, services: tuple[str, ...]) -> str | None:
    """Return which of `services` the endpoint is on, if any. A * matches the start of a host."""
    if found := _ENDPOINT.fullmatch(endpoint):
        origin = found["scheme"] + found["host"]
        for service in services:
            start, star, end = service.partition("*")
            if origin == service or (star and origin.startswith(start) and origin.endswith(end)):
                return service
    return None


def contact_for(site: str) -> str:
    """Return the contact to sign a notice with, which is the site if its name is a public one.

    Apple refuses a notice, with 403 BadJwtToken, if its VAPID `sub` is on localhost or `.local`.
    """
    found = _PUBLIC_SITE.fullmatch(site.lower())
    return site if found and found["top_level"] not in _PRIVATE_TOP_LEVELS else NO_CONTACT
