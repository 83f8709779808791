"""What a host can set. docs/hosting.md lists it all."""

import math
import re
from dataclasses import dataclass, field, fields
from ipaddress import IPv4Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from chiche.core.errors import ChicheError, quoted, suggestion

BUILT_CLIENT = Path(__file__).parent / "client"
# The push services of Chrome and the like, Chromium's test builds, Firefox, Edge and Safari.
BROWSER_PUSH_SERVICES = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://updates.push.services.mozilla.com",
    "https://*.notify.windows.com",
    "https://*.push.apple.com",
)
_PUSH_SERVICE = re.compile(
    r"(https://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*|http://(localhost|127\.0\.0\.1))(:[0-9]{1,5})?"
)


@dataclass(frozen=True)
class Limits:
    """The limits that `--limits` sets.

    A client is one IPv4 address or one IPv6 /64, so the defaults allow for a class of 40 as one.
    """

    tables_per_hour: float = 2000
    requests_per_second: float = 100
    sockets_per_client: float = 400
    sockets_per_table: float = 100
    messages_per_second: float = 100
    messages_per_client: float = 1500
    jobs_per_client: float = 4
    waiting_jobs_per_client: float = 200
    job_seconds: float = 60
    studies_per_client: float = 60
    studies_per_hour: float = 1000
    studies_in_all: float = 200
    study_games: float = 4000
    study_seconds: float = 60
    worker_megabytes: float = 1000
    worker_niceness: float = 15
    tables_in_memory: float = 10_000
    absence_seconds: float = 30
    idle_minutes: float = 5
    unfinished_days: float = math.inf
    finished_days: float = math.inf
    kept_megabytes_per_hour: float = 100
    profile_days: float = math.inf

    @classmethod
    def parse(cls, text: str) -> "Limits":
        """Read limits from a text such as "finished_days=90,idle_minutes=1"."""
        names = [limit.name for limit in fields(cls)]
        values = {}
        for item in filter(str.strip, text.split(",")):
            name, _, number = item.partition("=")
            name = name.strip().lower().replace("-", "_")
            if name not in names:
                raise ChicheError(f"There is no limit {quoted(name)}. {suggestion(name, names)}")
            try:
                values[name] = float(number)
            except ValueError:
                values[name] = math.nan
            if not 0 < values[name] <= 1e9:
                raise ChicheError(f"The limit {name} needs a number above 0, as in {name}=100.")
        return cls(**values)


@dataclass(frozen=True)
class PublicUrl:
    """Where players reach the server through a proxy. `prefix` has no final slash."""

    origin: str = ""
    prefix: str = ""

    @classmethod
    def parse(cls, text: str | None) -> "PublicUrl":
        if not text:
            return cls()
        error = ChicheError(f"The public URL {quoted(text)} is not like https://example.org/play/.")
        try:
            url = urlsplit(text.strip())
            port = url.port
        except ValueError:
            raise error from None
        is_plain = all(char.isascii() and (char.isalnum() or char in "/-._~") for char in url.path)
        if url.scheme not in ("http", "https") or not url.hostname or url.query or not is_plain:
            raise error
        # Browsers leave the usual port out of the origin that they send.
        usual = port == {"http": 80, "https": 443}[url.scheme]
        host = url.netloc.lower().removesuffix(f":{port}" if usual else "")
        return cls(f"{url.scheme}://{host}", url.path.rstrip("/"))


def parse_proxies(text: str) -> list[str]:
    """Return the networks in a text such as "127.0.0.1, 10.0.0.0/8", or else "*" for all."""
    items, networks = text.replace(",", " ").split(), []
    if items == ["*"]:
        return items
    for item in items:
        try:
            network = ip_network(item.removeprefix("[").removesuffix("]"))
        except ValueError:
            forms = "an address such as 127.0.0.1, nor a network such as 10.0.0.0/8"
            raise ChicheError(f"The trusted proxy {quoted(item)} is not {forms}.") from None
        networks.append(str(network))
        if isinstance(network, IPv4Network):
            # This is how a server that listens on :: sees an IPv4 address.
            networks.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return networks


def parse_push_services(text: str) -> tuple[str, ...]:
    """Return the origins in a text such as "browsers, https://push.example.org", or "none"."""
    items, services = text.lower().replace(",", " ").split(), list[str]()
    for item in [] if items == ["none"] else items:
        if item == "browsers":
            services += BROWSER_PUSH_SERVICES
        elif _PUSH_SERVICE.fullmatch(origin := item.removesuffix("/")):
            services.append(origin.removesuffix(":443") if origin.startswith("https") else origin)
        else:
            forms = '"browsers", nor like https://push.example.org or https://*.example.org:8443'
            raise ChicheError(f"The push service {quoted(item)} is not {forms}.")
    return tuple(services)


@dataclass(frozen=True)
class Settings:
    """A server's settings. `pace` scales the pauses before bots' moves and forced moves."""

    public_url: PublicUrl = field(default_factory=PublicUrl)
    limits: Limits = field(default_factory=Limits)
    workers: int = 1
    pace: float = 1.0
    client: Path = BUILT_CLIENT
    lan_url: str | None = None
    push_services: tuple[str, ...] = BROWSER_PUSH_SERVICES
