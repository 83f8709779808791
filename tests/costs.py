"""The cost of some work, measured in a way that does not depend on the machine's speed."""

import cProfile


def calls_made(work):
    """How many functions are called, built-in ones included."""
    with cProfile.Profile() as profile:
        work()
    return sum(entry.callcount for entry in profile.getstats())
