"""Reviews finished games in the workers. All who ask about the same game share one review."""

import asyncio
import gzip
from collections.abc import AsyncGenerator, Generator
from functools import partial
from hashlib import sha256

import msgspec

from chiche.core.records import Record
from chiche.review.results import Progress, Review
from chiche.server.limits import Client, Places
from chiche.server.protocol.review import ReviewReport
from chiche.server.settings import Limits
from chiche.server.workers.pool import Workers

REPORT_SECONDS = 0.25


class Reviews:
    def __init__(self, workers: Workers, limits: Limits) -> None:
        self._workers = workers
        self._running = Places(limits.studies_in_all, "lab_full")
        self._progress: dict[bytes, float] = {}

    async def reports(self, client: Client, record: bytes) -> AsyncGenerator[object]:
        """Yield each `ReviewReport` on a gzipped record, which must name nobody.

        The work goes on if its readers leave, so that reloading the page does not start it again.
        """
        digest, workers = sha256(record).digest(), self._workers
        # The story is a job of its own, so that it does not wait behind other people's reviews.
        tell = partial(workers.files.run, client, _story_report, record)
        yield msgspec.Raw(await workers.cached(client, ("story", digest), tell))
        judge = partial(self._judge, client, record, digest)
        result = asyncio.create_task(workers.cache.get(("review", digest), judge))
        try:
            reported = 0.0
            while not (await asyncio.wait([result], timeout=REPORT_SECONDS))[0]:
                if (progress := self._progress.get(digest, 0)) > reported:
                    yield ReviewReport(reported := progress)
            yield msgspec.Raw(result.result())
        finally:
            result.cancel()

    async def _judge(self, client: Client, record: bytes, digest: bytes) -> bytes:
        with client.studies.one(), self._running.one():
            client.count_study()
            try:
                async with self._workers.lab.stream(client, _review_reports, record) as reports:
                    async for report in reports:
                        self._progress[digest] = report.progress
            finally:
                self._progress.pop(digest, None)
        return msgspec.json.encode(report)


# The workers' jobs. Their imports are local, so that the server does not load the bots.


def _story_report(record: bytes) -> bytes:
    from chiche.review.story import tell_story

    return msgspec.json.encode(ReviewReport(0, story=tell_story(_unzipped(record))))


def _review_reports(record: bytes) -> Generator[ReviewReport]:
    from chiche.review.reviewing import review_in_steps

    for step in review_in_steps(_unzipped(record)):
        if isinstance(step, Progress):
            yield ReviewReport(round(step.done / step.total, 2))
        elif isinstance(step, Review):
            yield ReviewReport(1, review=step)


def _unzipped(record: bytes) -> Record:
    return Record.parse(gzip.decompress(record))
