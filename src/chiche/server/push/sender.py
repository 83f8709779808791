"""Posting notices. Each service has a line of its own, so one that hangs holds up no other."""

import asyncio
import logging
from hashlib import sha256
from typing import Literal

import aiohttp
import msgspec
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

# Only what has "failed" is worth another try.
Outcome = Literal["sent", "gone", "refused", "failed", "unlisted"]


class Sender:
    """pywebpush could post too, but it follows redirects and reads answers of any length."""

    def __init__(self, services: tuple[str, ...]) -> None:
        self._services = services
        self._lines = {each: WaitingLine(POSTS_AT_ONCE, POSTS_WAITING, "busy") for each in services}
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )

    async def send(self, device: Device, notice: TurnNotice, key: str, lifetime: int) -> Outcome:
        outcome: Outcome
        # Again, as the host's list may have changed, or the row have come from a backup.
        service, cause = service_of(device.endpoint, self._services), None
        if service is None:
            outcome = "unlisted"
        else:
            try:
                async with self._lines[service].turn(), asyncio.timeout(POST_SECONDS):
                    status = await self._post(device, notice, key, lifetime)
                outcome, cause = _outcome_of(status), str(status)
            except (aiohttp.ClientError, OSError, ValueError, Refused) as error:
                # Its text may quote the address.
                outcome, cause = "failed", type(error).__name__
        metrics.notices.labels(outcome).inc()
        if outcome in ("refused", "failed"):
            log.warning(f"notice {outcome}", extra={"service": service, "cause": cause})
        return outcome

    async def close(self) -> None:
        await self._session.close()

    async def _post(self, device: Device, notice: TurnNotice, key: str, lifetime: int) -> int:
        content = msgspec.json.encode(notice)
        body = await asyncio.to_thread(encryption.encrypted, content, device.keys)
        headers = {
            "Authorization": encryption.authorization(key, device.endpoint, device.site),
            "Content-Encoding": "aes128gcm",
            "TTL": str(lifetime),
            "Urgency": "high",
            # A service keeps only the last of a topic. It learns nothing of the table from this.
            "Topic": sha256(f"{device.keys.auth} {notice.table}".encode()).hexdigest()[:32],
        }
        url = URL(device.endpoint, encoded=True)
        post = self._session.post(url, data=body, headers=headers, allow_redirects=False)
        async with post as response:
            return response.status


def _outcome_of(status: int) -> Outcome:
    if 200 <= status < 300:
        return "sent"
    if status in (404, 410):
        return "gone"
    return "failed" if status in (408, 429) or status >= 500 else "refused"
