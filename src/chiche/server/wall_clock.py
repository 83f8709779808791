"""The date and time, which are read only here so that tests can change them."""

import time
from datetime import UTC, datetime

HOUR = 3600
DAY = 24 * HOUR


def now() -> float:
    """Return the time, in seconds since 1970."""
    return time.time()


def day_at(moment: float) -> str:
    """Return the UTC date of a moment, written like 2031-03-10."""
    return datetime.fromtimestamp(moment, UTC).date().isoformat()
