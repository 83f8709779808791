"""Posts notices. Each push service has its own queue, so one that hangs delays no other."""

import asyncio
import logging
import math
import ssl
import time
from contextlib import suppress
from hashlib import sha256
from typing import Literal

import aiohttp
import certifi
import msgspec
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader
from yarl import URL

from chiche.server import metrics
from chiche.server.limits import WaitingLine
from chiche.server.protocol.push import TurnNotice
from chiche.server.push import encryption
from chiche.server.push.addresses import service_of
from chiche.server.refusals import Refused
from chiche.server.storage.subscriptions import Device

log = logging.getLogger(__name__)

POST_SECONDS = 10.0
POSTS_AT_ONCE = 100
POSTS_WAITING = 1000
LONGEST_RETRY_AFTER = 3600
# Microsoft's service throttles with 406, and the others with 429.
TEMPORARY_STATUSES = (406, 408, 429)

# Only a notice that has "failed" is worth another try.
Outcome = Literal["sent", "gone", "refused", "failed", "unlisted"]


class Sender:
    """Posts with aiohttp, because pywebpush follows redirects and reads answers of any length."""

    def __init__(self, services: tuple[str, ...]) -> None:
        self._services = services
        self._lines = {each: WaitingLine(POSTS_AT_ONCE, POSTS_WAITING, "busy") for each in services}
        # For each throttled endpoint, the `time.monotonic()` before which nothing is posted to it.
        self._throttled_until: dict[str, float] = {}
        # Python from python.org has no root certificates on macOS, so Mozilla's are added.
        tls = ssl.create_default_context()
        tls.load_verify_locations(certifi.where())
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=tls), cookie_jar=aiohttp.DummyCookieJar()
        )

    async def send(self, device: Device, notice: TurnNotice, key: str, lifetime: int) -> Outcome:
        """Post a notice once, and return the outcome.

        If the service has answered with Retry-After, this returns "failed" only when that time is
        up. The caller then checks whether the notice is still wanted before it tries again.
        """
        outcome: Outcome = "failed"
        if self._seconds_throttled(device.endpoint) <= 0:
            outcome = await self._attempt(device, notice, key, lifetime)
        if outcome == "failed":
            await asyncio.sleep(self._seconds_throttled(device.endpoint))
        return outcome

    async def close(self) -> None:
        await self._session.close()

    async def _attempt(
        self, device: Device, notice: TurnNotice, key: str, lifetime: int
    ) -> Outcome:
        outcome: Outcome
        # The endpoint is checked again, as the host's list may have changed since it was stored.
        service, cause = service_of(device.endpoint, self._services), None
        if service is None:
            outcome = "unlisted"
        else:
            try:
                async with self._lines[service].turn(), asyncio.timeout(POST_SECONDS):
                    status = await self._post(device, notice, key, lifetime)
                outcome, cause = _outcome_of(status), str(status)
            except (aiohttp.ClientError, OSError, ValueError, Refused) as error:
                # Only the error's type is logged, as its text may quote the secret endpoint.
                outcome, cause = "failed", type(error).__name__
        metrics.notices.labels(outcome).inc()
        if outcome in ("refused", "failed"):
            log.warning(f"notice {outcome}", extra={"service": service, "cause": cause})
        return outcome

    async def _post(self, device: Device, notice: TurnNotice, key: str, lifetime: int) -> int:
        content = msgspec.json.encode(notice)
        body = await asyncio.to_thread(encryption.encrypted, content, device.keys)
        headers = {
            "Authorization": encryption.authorization(key, device.endpoint, device.site),
            "Content-Encoding": "aes128gcm",
            "TTL": str(lifetime),
            "Urgency": "high",
            # A service keeps only the last notice of a topic. The hash hides the table's id.
            "Topic": sha256(f"{device.keys.auth} {notice.table}".encode()).hexdigest()[:32],
        }
        url = URL(device.endpoint, encoded=True)
        post = self._session.post(url, data=body, headers=headers, allow_redirects=False)
        async with post as response:
            if retry_after := response.headers.get("Retry-After"):
                self._throttle(device.endpoint, retry_after)
            return response.status

    def _throttle(self, endpoint: str, retry_after: str) -> None:
        now = time.monotonic()
        self._throttled_until = {at: end for at, end in self._throttled_until.items() if end > now}
        with suppress(InvalidHeader):
            seconds = Retry().parse_retry_after(retry_after)
            self._throttled_until[endpoint] = now + min(seconds, LONGEST_RETRY_AFTER)

    def _seconds_throttled(self, endpoint: str) -> float:
        return max(0, self._throttled_until.get(endpoint, -math.inf) - time.monotonic())


def _outcome_of(status: int) -> Outcome:
    if 200 <= status < 300:
        return "sent"
    if status in (404, 410):
        return "gone"
    return "failed" if status in TEMPORARY_STATUSES or status >= 500 else "refused"
