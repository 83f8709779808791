"""Gives each test the same deals and seating on every run: `python -m tests.seeded serve ...`.

A server draws these from `secrets`, so a test could pass or fail by the luck of its tables. Here
they follow from a file that has the test's name, and a mark for each draw so far. Every server of
the test run reads it. Ids and tokens stay random.
"""

import os
import secrets
from pathlib import Path
from random import Random

from chiche.server.tables import keys

MODULE = "tests.seeded"
VARIABLE = "CHICHE_TEST_DRAWS"


def _next_generator():
    with Path(os.environ[VARIABLE]).open("a+") as draws:
        draws.write(".")
        draws.seek(0)
        return Random(draws.read())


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
