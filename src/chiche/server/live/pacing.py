"""Estimating how long clients take to animate moves, so that bots and clocks can wait for it."""

import asyncio
import time

from chiche.physics.types import Build
from chiche.server.live.audience import Audience
from chiche.server.tables.table import Table

# These are roughly the clients' times for one event. A tower game shows several at once.
EVENT_SECONDS = 1.0
TOWER_EVENT_SECONDS = 0.7
LONGEST_SECONDS = 20.0
# The pause before an automatic move, which lets people see whose turn it is.
PAUSE_SECONDS = 0.9
# After the pause, a bot waits at most this long for a player's board that is still behind.
CATCH_UP_SECONDS = 5.0
POLL_SECONDS = 0.1


class Pacing:
    """The animation timeline of one table. Times come from `time.monotonic`."""

    def __init__(self, pace: float, audience: Audience) -> None:
        self._audience = audience
        self._pace = pace
        self._settled_at = 0.0
        self._released_at: float | None = None
        # When the board will have shown every move so far.
        self.shown_at = 0.0

    def note_release(self) -> None:
        """Record that clients start to animate a piece's motion now, ahead of its verdict."""
        self._released_at = time.monotonic()

    def allow_for_move(self, table: Table, build: Build | None) -> None:
        now = time.monotonic()
        motion = self._pace * len(build.motion.frames) / build.motion.fps if build else 0
        if self._released_at is not None:
            seen = max(0.0, now - max(self._released_at, self.shown_at))
            motion, self._released_at = max(0.0, motion - seen), None
        each = TOWER_EVENT_SECONDS if table.setup.referee else EVENT_SECONDS
        events = sum(event.key != "stand_in_plays" for event in table.last_events)
        shown_at = max(now, self.shown_at) + motion + self._pace * each * events
        self._settled_at, self.shown_at = now + motion, min(shown_at, now + LONGEST_SECONDS)

    def next_move_at(self) -> float:
        """Return the time at which to play an automatic move that has just been asked for."""
        pause = self._pace * PAUSE_SECONDS
        return max(self.shown_at, max(time.monotonic(), self._settled_at) + pause)

    async def let_boards_reach(self, number: int) -> None:
        give_up_at = time.monotonic() + self._pace * CATCH_UP_SECONDS
        while time.monotonic() < give_up_at:
            boards = [each.shown for each in self._audience.connections if each.seats]
            if all(shown is None or shown >= number for shown in boards):
                return
            await asyncio.sleep(POLL_SECONDS)
