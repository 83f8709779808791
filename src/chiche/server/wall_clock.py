"""The time of day, read in one place so that tests can move it."""

import time

HOUR = 3600
DAY = 24 * HOUR


def now() -> float:
    """In seconds since 1970."""
    return time.time()
