"""Previews of a piece in hand, for tables and puzzles alike."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from chiche.server.live.background import BackgroundTasks
from chiche.server.refusals import Refused

AIM_SECONDS = 0.05

Preview = Callable[[], Awaitable[None]]


class LatestAim:
    """Runs one preview at a time, at most every `AIM_SECONDS`, and skips all but the latest."""

    def __init__(self, background: BackgroundTasks) -> None:
        self._background = background
        self._waiting: Preview | None = None
        self._is_running = False

    def request(self, preview: Preview) -> None:
        self._waiting = preview
        if not self._is_running:
            self._is_running = True
            self._background.start(self._run())

    async def _run(self) -> None:
        try:
            while self._waiting:
                preview, self._waiting = self._waiting, None
                await asyncio.gather(_unless_busy(preview), asyncio.sleep(AIM_SECONDS))
        finally:
            self._is_running = False


async def _unless_busy(preview: Preview) -> None:
    # Busy workers refuse the job. The next aim will be previewed instead.
    with suppress(Refused):
        await preview()
