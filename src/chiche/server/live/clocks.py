"""Turn clocks. Each decision has one, and leaving, returning or reloading does not reset it."""

import time
from dataclasses import dataclass

from chiche.server import wall_clock
from chiche.server.live.audience import Audience
from chiche.server.live.connection import Connection
from chiche.server.tables import deadlines
from chiche.server.tables.table import Table

# For each of its seats, a shared device may keep others waiting this long beyond the clock.
HANDOVER_SECONDS = 30


@dataclass(slots=True)
class _Clock:
    """One decision's clock, with `seconds` left at `runs_from`. If that is None, it is stopped."""

    ticket: int
    began: float
    seconds: float
    runs_from: float | None = None

    def left(self, now: float) -> float:
        return self.seconds - (0 if self.runs_from is None else max(0, now - self.runs_from))

    def run_from(self, start: float | None, now: float) -> None:
        """Run the clock from `start`, or stop it if that is None. Until `start`, it is stopped."""
        is_running = self.runs_from is not None and self.runs_from <= now
        if not (is_running and start is not None and start <= now):
            self.seconds = self.left(now)
            self.runs_from = None if start is None else max(start, now)


class Clocks:
    """The clocks of one table's awaited seats. Times come from `time.monotonic`."""

    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._clocks: dict[int, _Clock] = {}
        # The seats that wait for a shared device.
        self._covered: set[int] = set()

    def update(self, table: Table, shown_at: float) -> None:
        """Start and stop the clocks. A new one starts at `shown_at`, when animations end."""
        if not (seconds := table.setup.clock_seconds):
            return
        now, before = time.monotonic(), self._clocks
        self._clocks, self._covered = {}, set()
        for seat in (seat for seat in table.to_move if _has_clock(table, seat)):
            clock = before.get(seat)
            if clock is None or clock.ticket != table.tickets[seat]:
                clock = _Clock(table.tickets[seat], max(now, shown_at), seconds)
            clock.run_from(self._runs_from(table, seat, clock.began), now)
            self._clocks[seat] = clock

    def deadline(self, seat: int) -> float | None:
        """Return when the seat's time runs out, or None if it has no clock that is running."""
        clock = self._clocks.get(seat)
        return clock.runs_from + clock.seconds if clock and clock.runs_from is not None else None

    def is_spent(self, seat: int) -> bool:
        return seat in self._clocks and self._clocks[seat].left(time.monotonic()) <= 0

    def shown_deadline(self, table: Table, seats: tuple[int, ...]) -> float | None:
        """Return the deadline to show the holder of `seats`: their own, or else the earliest."""
        if not self._clocks:
            return None
        people = [seat for seat in self._clocks if not table.player(seat).away]
        shown = [seat for seat in people if seat in seats] or people
        deadlines = [self.deadline(seat) for seat in shown if seat not in self._covered]
        return min(filter(None, deadlines), default=None)

    def seconds_left(self, table: Table, seats: tuple[int, ...]) -> float | None:
        if table.setup.clock_days:
            at = deadlines.shown(table, seats)
            return None if at is None else max(0.0, round(at - wall_clock.now(), 1))
        deadline = self.shown_deadline(table, seats)
        return None if deadline is None else max(0.0, round(deadline - time.monotonic(), 1))

    def _runs_from(self, table: Table, seat: int, began: float) -> float | None:
        audience = self._audience
        if table.is_paused or not (audience.connections or audience.elsewhere):
            return None
        devices = [device for device in audience.connections if seat in device.seats]
        if not devices or any(_is_on_screen(table, device, seat) for device in devices):
            return began
        self._covered.add(seat)
        sharing = _people(table, devices[0].seats)
        if len(sharing) == len(_people(table, tuple(range(len(table.players))))):
            return None
        # A device that stays covered must not keep players on other devices waiting for ever.
        return began + len(sharing) * ((table.setup.clock_seconds or 0) + HANDOVER_SECONDS)


def _has_clock(table: Table, seat: int) -> bool:
    player = table.player(seat)
    # A paused game keeps nobody waiting, so a player who timed out gets a new clock on resuming.
    is_resting = table.is_paused and player.absence == "timed_out"
    # A builder with real wood has no clock, because no bot could finish the move.
    holds_wood = table.has_real_wood and table.referee.knows_pieces and table.builder == seat
    return not (player.bot or is_resting or holds_wood or table.released)


def _people(table: Table, seats: tuple[int, ...]) -> list[int]:
    return [seat for seat in seats if not table.player(seat).is_automatic]


def _is_on_screen(table: Table, device: Connection, seat: int) -> bool:
    people = _people(table, device.seats)
    if len(people) < 2 or seat not in people:
        return True
    if device.showing:
        return device.showing.seat == seat
    # A client that never sends `Showing` is assumed to show its awaited seats in order.
    return seat == next(each for each in people if each in table.to_move)
