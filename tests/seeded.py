"""Gives each test the same deals and seating on every run: `python -m tests.seeded serve ...`.

A server draws these from `secrets`, so a test could pass or fail by the luck of its tables. Here
they follow from the test's name, which every server of the test run reads from a file, and from the
number of that server's draws for the test. Ids and tokens stay random.
"""

import os
import secrets
from functools import lru_cache
from itertools import count
from pathlib import Path
from random import Random

from chiche.server.tables import keys

MODULE = "tests.seeded"
VARIABLE = "CHICHE_TEST_DRAWS"


@lru_cache(maxsize=1)
def _draw_numbers(_test):
    """Count a test's draws. The count is kept in memory, because some tests fill the disk."""
    return count(1)


def _next_generator():
    test = Path(os.environ[VARIABLE]).read_text()
    return Random(test + "." * next(_draw_numbers(test)))


class SeededSecrets:
    """Stands in for the module `secrets`, as `chiche.server.tables.keys` uses it."""

    choice = staticmethod(secrets.choice)
    token_urlsafe = staticmethod(secrets.token_urlsafe)
    SystemRandom = staticmethod(_next_generator)

    @staticmethod
    def token_hex(length):
        return _next_generator().randbytes(length).hex()


def run_seeded():
    from chiche.cli import main

    keys.secrets = SeededSecrets
    main()


if __name__ == "__main__":
    run_seeded()
