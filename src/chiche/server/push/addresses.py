"""Where a notice may be posted. A client chooses the address, so none is taken on trust."""

import re

# Far narrower than a URL, so that no two parsers can disagree about its host.
_ENDPOINT = re.compile(
    r"(?P<scheme>https?://)(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]+)?)"
    r"/[A-Za-z0-9._~!$&'()*+,;=:@%/?-]*"
)


def service_of(endpoint: str, services: tuple[str, ...]) -> str | None:
    """Which of `services` the address is on, if any. A * stands for the start of a host."""
    if found := _ENDPOINT.fullmatch(endpoint):
        origin = found["scheme"] + found["host"]
        for service in services:
            start, star, end = service.partition("*")
            if origin == service or (star and origin.startswith(start) and origin.endswith(end)):
                return service
    return None
