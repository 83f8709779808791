"""How long a board takes to show what has happened. Bots and clocks wait for it."""

import time

from chiche.physics.types import Build
from chiche.server.tables.table import Table

# A little more than the boards take on average. A tower game shows several events at once.
EVENT_SECONDS = 1.0
TOWER_EVENT_SECONDS = 0.7
LONGEST_SECONDS = 20.0
# Before a move that the table plays by itself, so that people see whose turn it is.
PAUSE_SECONDS = 0.9


class Pacing:
    """Times are those of `time.monotonic`."""

    def __init__(self, pace: float) -> None:
        self._pace = pace
        self._settled_at = 0.0
        # When the board will have shown every move so far.
        self.shown_at = 0.0

    def allow_for_move(self, table: Table, build: Build | None) -> None:
        now = time.monotonic()
        motion = self._pace * len(build.motion.frames) / build.motion.fps if build else 0
        each = TOWER_EVENT_SECONDS if table.setup.referee else EVENT_SECONDS
        events = sum(event.key != "stand_in_plays" for event in table.last_events)
        shown_at = max(now, self.shown_at) + motion + self._pace * each * events
        self._settled_at, self.shown_at = now + motion, min(shown_at, now + LONGEST_SECONDS)

    def next_move_at(self) -> float:
        """When to play a move that has just been asked for."""
        pause = self._pace * PAUSE_SECONDS
        return max(self.shown_at, max(time.monotonic(), self._settled_at) + pause)
