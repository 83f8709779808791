"""Which day it is, and how many towers someone has tried in a row."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from itertools import pairwise

from chiche.server.storage.daily import Start
from chiche.server.wall_clock import DAY


def day_at(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


def next_midnight(moment: float) -> float:
    return (moment // DAY + 1) * DAY


def start_at(moment: float, offset_minutes: int) -> Start:
    return Start(day_at(moment), day_at(moment + 60 * offset_minutes), moment)


def streak(played: Sequence[Start], now: Start) -> int:
    """The length of the latest run of tries, unless it is too late to add to it.

    Far from UTC, a whole tower may come and go between one morning and the next evening, so a run
    survives such a gap. The player's own date could be made up. It is therefore believed only as
    far as it could be true of someone who stays in one place: never for two gaps running.
    """
    if not played or played[-1].day < now.day:
        return _last_run([*played, now]) - 1
    return _last_run(played)


def _last_run(played: Sequence[Start]) -> int:
    length, after_gap = 1, False
    for before, after in pairwise(played):
        is_next_tower = _days_between(before.day, after.day) == 1
        after_gap = not (is_next_tower or after_gap) and _is_next_own_day(before, after)
        length = length + 1 if is_next_tower or after_gap else 1
    return length


def _is_next_own_day(before: Start, after: Start) -> bool:
    is_possible = after.started - before.started < 2 * DAY
    return is_possible and _days_between(before.local_day, after.local_day) <= 1


def _days_between(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days
