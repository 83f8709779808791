"""What each client has used of its allowances."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from ipaddress import IPv6Address, IPv6Network

from starlette.types import Scope

from chiche.server.refusals import Refused
from chiche.server.settings import Limits


class Bucket:
    """Allows `rate` things a second on average, and `burst` at once."""

    __slots__ = ("_burst", "_level", "_rate", "_time")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._level = max(burst, 1)
        self._time = time.monotonic()

    def take(self, count: float = 1) -> bool:
        self._refill()
        if self._level < min(count, self._burst):
            return False
        self._level -= count
        return True

    def is_full(self) -> bool:
        self._refill()
        return self._level == self._burst

    def _refill(self) -> None:
        now = time.monotonic()
        self._level = min(self._burst, self._level + (now - self._time) * self._rate)
        self._time = now


class Places:
    """Allows `limit` things at a time, and refuses one more with `code`."""

    def __init__(self, limit: float, code: str) -> None:
        self._limit = limit
        self._code = code
        self.taken = 0

    @contextmanager
    def one(self) -> Iterator[None]:
        if self.taken >= self._limit:
            raise Refused(self._code, limit=f"{self._limit:g}")
        self.taken += 1
        try:
            yield
        finally:
            self.taken -= 1


class WaitingLine:
    """Allows `at_once` things at a time. `waiting` more take turns, and the rest are refused."""

    def __init__(self, at_once: float, waiting: float, code: str) -> None:
        self._turns = asyncio.Semaphore(math.ceil(at_once))
        self.places = Places(math.ceil(at_once) + waiting, code)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        with self.places.one():
            async with self._turns:
                yield


class Client:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._requests = Bucket(limits.requests_per_second, 4 * limits.requests_per_second)
        self._tables = Bucket(limits.tables_per_hour / 3600, limits.tables_per_hour)
        self._studies = Bucket(limits.studies_per_hour / 3600, limits.studies_per_hour)
        self._profiles = Bucket(limits.tables_per_hour / 3600, limits.tables_per_hour)
        self._kept = Bucket(limits.kept_megabytes_per_hour / 3600, limits.kept_megabytes_per_hour)
        self.studies = Places(limits.studies_per_client, "too_many_studies")
        self.messages = Bucket(limits.messages_per_client, 2 * limits.messages_per_client)
        self.sockets = Places(limits.sockets_per_client, "too_many_sockets")
        # Apart, so that a slow upload in a café holds up nobody's hint.
        jobs = (limits.jobs_per_client, limits.waiting_jobs_per_client, "too_many_jobs")
        self.hints = WaitingLine(*jobs)
        self.files = WaitingLine(*jobs)
        self.profiles = WaitingLine(*jobs)

    def count_request(self, weight: float = 1) -> None:
        if not self._requests.take(weight):
            raise Refused("too_many_requests", limit=f"{self._limits.requests_per_second:g}")

    def count_table(self) -> None:
        if not self._tables.take():
            raise Refused("too_many_tables", limit=f"{self._limits.tables_per_hour:g}")

    def count_study(self) -> None:
        if not self._studies.take():
            raise Refused("too_many_studies_an_hour", limit=f"{self._limits.studies_per_hour:g}")

    def count_profile(self) -> None:
        if not self._profiles.take():
            raise Refused("too_many_profiles", limit=f"{self._limits.tables_per_hour:g}")

    def count_kept(self, size: int) -> None:
        if not self._kept.take(size / 1e6):
            raise Refused("too_much_kept", limit=f"{self._limits.kept_megabytes_per_hour:g}")

    def is_idle(self) -> bool:
        buckets = (self._requests, self._tables, self._studies, self._profiles, self._kept)
        is_rested = all(each.is_full() for each in buckets)
        lines = (self.hints, self.files, self.profiles)
        in_use = (self.sockets, self.studies, *(line.places for line in lines))
        return is_rested and not any(places.taken for places in in_use)


class Clients:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._clients: dict[str, Client] = {}

    def of(self, scope: Scope) -> Client:
        network = _network(scope["client"][0] if scope.get("client") else "")
        if network not in self._clients:
            self._clients[network] = Client(self._limits)
        return self._clients[network]

    def forget_idle(self) -> None:
        self._clients = {at: client for at, client in self._clients.items() if not client.is_idle()}


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to pick addresses from."""
    try:
        ipv6 = IPv6Address(address)
    except ValueError:
        return address
    return str(ipv6.ipv4_mapped or IPv6Network((int(ipv6), 64), strict=False))
