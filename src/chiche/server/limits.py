"""Rate limits and queues, and how much of each limit every client has used."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from ipaddress import IPv6Address, IPv6Network

from starlette.types import Scope

from chiche.server.refusals import Refused
from chiche.server.settings import Limits

# A client may save up this many seconds of requests, enough for a class to open a page together.
BURST_SECONDS = 15
# Files have their own, higher rate, because a page cannot retry a script that is refused.
FILES_PER_REQUEST = 3
# Wrong short codes: how many may be tried each second and at once, by a client and by all of them.
WRONG_CODES_OF_A_CLIENT = (0.2, 120)
WRONG_CODES_IN_ALL = (5, 1000)


class Bucket:
    """A token bucket: allows `rate` things a second on average, and `burst` at once."""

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

    def give_back(self) -> None:
        self._level = min(self._burst, self._level + 1)

    def is_full(self) -> bool:
        self._refill()
        return self._level == self._burst

    def _refill(self) -> None:
        now = time.monotonic()
        self._level = min(self._burst, self._level + (now - self._time) * self._rate)
        self._time = now


class Places:
    """A counter that allows `limit` things at a time, and refuses one more with `code`."""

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
    """A queue: runs `at_once` things at a time, lets `waiting` more wait, and refuses the rest."""

    def __init__(self, at_once: float, waiting: float, code: str) -> None:
        self._turns = asyncio.Semaphore(math.ceil(at_once))
        self.places = Places(math.ceil(at_once) + waiting, code)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        with self.places.one():
            async with self._turns:
                yield


class Client:
    """The limits of one address. Each `count_` method raises `Refused` past its limit."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._requests = Bucket(
            limits.requests_per_second, BURST_SECONDS * limits.requests_per_second
        )
        self._file_rate = FILES_PER_REQUEST * limits.requests_per_second
        self._files = Bucket(self._file_rate, BURST_SECONDS * self._file_rate)
        self._admitting = asyncio.Lock()
        self._tables = Bucket(limits.tables_per_hour / 3600, limits.tables_per_hour)
        self._studies = Bucket(limits.studies_per_hour / 3600, limits.studies_per_hour)
        self._profiles = Bucket(limits.tables_per_hour / 3600, limits.tables_per_hour)
        self._kept = Bucket(limits.kept_megabytes_per_hour / 3600, limits.kept_megabytes_per_hour)
        self.wrong_codes = Bucket(*WRONG_CODES_OF_A_CLIENT)
        self.studies = Places(limits.studies_per_client, "too_many_studies")
        self.messages = Bucket(limits.messages_per_client, 2 * limits.messages_per_client)
        self.sockets = Places(limits.sockets_per_client, "too_many_sockets")
        # The queues are separate, so that a slow upload in a café delays nobody's hint.
        jobs = (limits.jobs_per_client, limits.waiting_jobs_per_client, "too_many_jobs")
        self.hints = WaitingLine(*jobs)
        self.files = WaitingLine(*jobs)
        self.profiles = WaitingLine(*jobs)

    def count_request(self, weight: float = 1) -> None:
        if not self._requests.take(weight):
            raise Refused("too_many_requests", limit=f"{self._limits.requests_per_second:g}")

    async def admit_request(self, is_file: bool) -> None:
        """Count an HTTP request, and wait for its turn.

        One request of a client starts in each pass of the event loop, so that moves and other
        clients' requests go in between those of a burst.
        """
        if not is_file:
            self.count_request()
        elif not self._files.take():
            raise Refused("too_many_requests", limit=f"{self._file_rate:g}")
        async with self._admitting:
            await asyncio.sleep(0)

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
        buckets = (
            self._requests,
            self._files,
            self._tables,
            self._studies,
            self._profiles,
            self._kept,
            self.wrong_codes,
        )
        is_rested = all(each.is_full() for each in buckets)
        lines = (self.hints, self.files, self.profiles)
        in_use = (self.sockets, self.studies, *(line.places for line in lines))
        return is_rested and not any(places.taken for places in in_use)


class Clients:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._clients: dict[str, Client] = {}
        self._wrong_codes = Bucket(*WRONG_CODES_IN_ALL)

    def of(self, scope: Scope) -> Client:
        network = _network(scope["client"][0] if scope.get("client") else "")
        if network not in self._clients:
            self._clients[network] = Client(self._limits)
        return self._clients[network]

    @contextmanager
    def code_guess(self, client: Client) -> Iterator[None]:
        """Count the look-up of a short code as a wrong guess, unless it ends without an error.

        Past the limit even a right code is refused, or the answer would still tell them apart.
        """
        if not (client.wrong_codes.take() and self._wrong_codes.take()):
            raise Refused("too_many_codes")
        yield
        client.wrong_codes.give_back()
        self._wrong_codes.give_back()

    def forget_idle(self) -> None:
        self._clients = {at: client for at, client in self._clients.items() if not client.is_idle()}


def _network(address: str) -> str:
    """Return what identifies a client: an IPv4 address, or the /64 that an IPv6 subscriber has."""
    try:
        ipv6 = IPv6Address(address)
    except ValueError:
        return address
    return str(ipv6.ipv4_mapped or IPv6Network((int(ipv6), 64), strict=False))
