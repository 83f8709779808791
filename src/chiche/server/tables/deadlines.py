"""Clocks of days. Their deadlines follow from the stored facts, and so survive a restart.

Times are in seconds since 1970.
"""

from chiche.server.refusals import Refused
from chiche.server.tables import facts
from chiche.server.tables.automatic import plays_itself
from chiche.server.tables.facts import Fact
from chiche.server.tables.table import Table

CLOCK_DAYS = (1, 3, 7)
# Many move at the last moment, so a deadline counts only if the server was up for this long before.
LAST_HOUR_SECONDS = 3600
# Otherwise it is put off by this much, which is enough to sleep and then move.
GRACE_SECONDS = 12 * 3600
# A move that a table makes by itself is taken up by any process once it is this late.
STALLED_SECONDS = 60


def check_clock(days: int | None, seconds: int | None) -> None:
    if days is not None and days not in CLOCK_DAYS:
        raise Refused("bad_days", days=list(CLOCK_DAYS))
    if days and seconds:
        raise Refused("two_clocks")


def dated(setup: facts.Opened, change: list[Fact], now: float) -> list[Fact]:
    """A change is known by its last fact, and a table by its first, so the date goes between."""
    return [*change[:-1], facts.Dated(now), change[-1]] if setup.clock_days else change


def shown(table: Table, seats: tuple[int, ...]) -> float | None:
    """For whoever holds `seats`: their own if they are awaited, or else the first to come."""
    running = _running(table)
    own = [at for seat, at in running.items() if seat in seats]
    return min(own or running.values(), default=None)


def due(table: Table) -> float | None:
    """When the table next has something to do, if nobody comes."""
    if not table.deadlines:
        return None
    times = list(_running(table).values())
    if table.released or any(plays_itself(table, seat) for seat in table.to_move):
        times.append(table.changed_at + STALLED_SECONDS)
    return min(times, default=None)


def time_out(table: Table, now: float, up_since: float) -> list[Fact]:
    """What becomes of the deadlines that have passed, on a server that is `up_since` then."""
    passed = {seat: at for seat, at in _running(table).items() if at <= now}
    if any(at - LAST_HOUR_SECONDS < up_since for at in passed.values()):
        return [facts.Postponed(now + GRACE_SECONDS)]
    return [facts.Left(seat, why="timed_out") for seat in passed]


def _running(table: Table) -> dict[int, float]:
    """The deadlines of people. A piece that has been let go has met its own."""
    return {
        seat: deadline.at
        for seat, deadline in table.deadlines.items()
        if not (table.released or table.player(seat).is_automatic)
    }
