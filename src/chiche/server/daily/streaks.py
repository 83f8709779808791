"""Streaks: how many towers of the day a player has tried in a row."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from chiche.server.storage.daily import Start
from chiche.server.wall_clock import DAY, day_at


def next_midnight(moment: float) -> float:
    return (moment // DAY + 1) * DAY


def start_at(moment: float, offset_minutes: int) -> Start:
    return Start(day_at(moment), day_at(moment + 60 * offset_minutes), moment)


def streak(played: Sequence[Start], now: Start) -> int:
    """Return the length of the latest run of tries, or 0 if it is too late to extend that run.

    Far from UTC, a player who plays one morning and the next evening can miss a whole UTC day, so a
    run survives one such gap. The client reports the local date and could lie about it. Two gaps in
    a row therefore end the run, as they cannot happen to someone who stays in one time zone.
    """
    if not played or played[-1].day < now.day:
        return _run_lengths([*played, now])[-1] - 1
    return _run_lengths(played)[-1]


def best_streak(played: Sequence[Start]) -> int:
    return max(_run_lengths(played)) if played else 0


def _run_lengths(played: Sequence[Start]) -> list[int]:
    """Return the length that the streak had at each try."""
    lengths, after_gap = [1], False
    for before, after in pairwise(played):
        is_next_tower = _days_between(before.day, after.day) == 1
        after_gap = not (is_next_tower or after_gap) and _is_next_own_day(before, after)
        lengths.append(lengths[-1] + 1 if is_next_tower or after_gap else 1)
    return lengths


def _is_next_own_day(before: Start, after: Start) -> bool:
    is_possible = after.started - before.started < 2 * DAY
    return is_possible and _days_between(before.local_day, after.local_day) <= 1


def _days_between(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days
