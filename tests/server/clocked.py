"""A server whose time of day the test moves: `python -m tests.server.clocked serve ...`."""

import json
import math
import os
from datetime import datetime
from pathlib import Path

from chiche.server import wall_clock
from chiche.server.live import timekeeper
from tests.seeded import run_seeded

VARIABLE = "CHICHE_TEST_CLOCK"


class Clock:
    """It stands still between the test's moves. Give `env` and `MODULE` to a server."""

    MODULE = "tests.server.clocked"

    def __init__(self, folder, start="2031-03-10T12:00+00:00"):
        self._file = Path(folder, "clock")
        self.env = {VARIABLE: str(self._file)}
        self.set(start)

    def set(self, when):
        self._write(datetime.fromisoformat(when).timestamp())

    def advance(self, *, days=0, hours=0, seconds=0):
        self._write(self.now + 3600 * (24 * days + hours) + seconds)

    def _write(self, now):
        self.now, draft = now, self._file.with_suffix(".next")
        draft.write_text(json.dumps(now))
        draft.replace(self._file)


if __name__ == "__main__":
    file = Path(os.environ[VARIABLE])
    wall_clock.now = lambda: json.loads(file.read_text())
    # A jump stands for time in which the server was running.
    timekeeper.LOOK_SECONDS, timekeeper.OUTAGE_SECONDS = 0.1, math.inf
    run_seeded()
