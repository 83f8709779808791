"""Clocks of days. Their deadlines follow from the stored facts, and so survive a restart.

Times are in seconds since 1970.
"""

from chiche.server.refusals import Refused
from chiche.server.tables import facts
from chiche.server.tables.automatic import plays_itself
from chiche.server.tables.facts import Fact
from chiche.server.tables.table import Table

CLOCK_DAYS = (1, 3, 7)
# Many players move at the last moment, so a deadline counts only if the server was up for this long
# before it.
LAST_HOUR_SECONDS = 3600
# A deadline that does not count is put off by this much, which is enough to sleep and then move.
GRACE_SECONDS = 12 * 3600
# A player who has not moved is reminded this long before their deadline.
REMINDER_SECONDS = 6 * 3600
# Once an automatic move is this late, any process may make it.
STALLED_SECONDS = 60


def check_clock(days: int | None, seconds: int | None) -> None:
    if days is not None and days not in CLOCK_DAYS:
        raise Refused("bad_days", days=list(CLOCK_DAYS))
    if days and seconds:
        raise Refused("two_clocks")


def dated(setup: facts.Opened, change: list[Fact], now: float) -> list[Fact]:
    """Return the change with its date, if the table has a clock of days.

    The date goes before the last fact, because code relies on a change's first and last facts.
    """
    return [*change[:-1], facts.Dated(now), change[-1]] if setup.clock_days else change


def shown(table: Table, seats: tuple[int, ...]) -> float | None:
    """Return the deadline to show the holder of `seats`: their own, or else the earliest."""
    running = _running(table)
    own = [at for seat, at in running.items() if seat in seats]
    return min(own or running.values(), default=None)


def due(table: Table) -> float | None:
    """Return when the table must next be loaded, even if nobody connects."""
    if not table.deadlines:
        return None
    times = [*_running(table).values(), *_reminders(table).values()]
    if table.released or any(plays_itself(table, seat) for seat in table.to_move):
        times.append(table.changed_at + STALLED_SECONDS)
    return min(times, default=None)


def time_out(table: Table, now: float, up_since: float) -> list[Fact]:
    """Return the time-outs or reminders that are due, on a server that is `up_since` then."""
    passed = {seat: at for seat, at in _running(table).items() if at <= now}
    if any(at - LAST_HOUR_SECONDS < up_since for at in passed.values()):
        return [facts.Postponed(now + GRACE_SECONDS)]
    if passed:
        return [facts.Left(seat, why="timed_out") for seat in passed]
    near = [seat for seat, at in _reminders(table).items() if at <= now]
    return [facts.Reminded(near)] if near else []


def _reminders(table: Table) -> dict[int, float]:
    """Return when each person who has not been reminded of their deadline is to be."""
    return {
        seat: at - REMINDER_SECONDS
        for seat, at in _running(table).items()
        if not table.deadlines[seat].is_reminded
    }


def _running(table: Table) -> dict[int, float]:
    """Return the deadlines of awaited people. A builder who has released the piece has none."""
    return {
        seat: deadline.at
        for seat, deadline in table.deadlines.items()
        if not (table.released or table.player(seat).is_automatic)
    }
