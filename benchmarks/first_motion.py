"""How soon after a placement its first motion, or its verdict, reaches the player's socket.

python -m benchmarks.first_motion [--seconds N]
"""

import argparse
import json
import sys
import tempfile
import time
from itertools import takewhile
from pathlib import Path

import msgspec
from websockets.sync.client import connect

from benchmarks.physics_collapses import Case, Timing, cases, print_times
from benchmarks.physics_lengths import DEFAULT_TREMOR
from chiche.physics.referee import Referee
from chiche.physics.types import UPRIGHT, Placement
from chiche.server.storage.appending import Change
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from chiche.server.tables import facts
from chiche.server.tables.keys import key_of, new_table_id
from tests.serving import Server, scratch_database

TOKEN = "builder"
# The page lowers the piece for this long before it needs the first frame.
LOWERING_SECONDS = 0.3


def opening(case: Case) -> list[facts.Fact]:
    """Return the facts of a Babel table where the case's tower stands and its piece is in hand."""
    options, seed = {"tremor": DEFAULT_TREMOR}, f"{case.seed:x}"
    return [
        facts.Opened("babel", 2, options, "physics", seed, bodies=list(case.referee.bodies)),
        *(facts.Sat(seat, f"Player {seat}", key_of(TOKEN)) for seat in (0, 1)),
        facts.Started([0, 1]),
        facts.Moved(0, "pick w01"),
        facts.Moved(0, "stands 30"),
        facts.Moved(1, f"pick {case.piece}"),
    ]


def timed(server: Server, store: Store, case: Case) -> Timing | None:
    """Place the piece at a new table, and time the answers. Returns None if it is refused."""
    table = new_table_id()
    store.append([Change(table, 1, facts.encode_facts(opening(case)), False)])
    with connect(server.socket_url(table), max_size=None, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "tokens": [TOKEN]}))
        while (reply := json.loads(socket.recv()))["type"] != "chat":
            if reply["type"] == "state":
                ticket = reply["frame"]["sights"][1]["ticket"]
        place = {"type": "place", "seat": 1, "ticket": ticket, "placement": case.placement}
        start, first, lag = time.perf_counter(), 0.0, 0.0
        socket.send(msgspec.json.encode(place).decode())
        for text in socket:
            seconds, reply = time.perf_counter() - start, json.loads(text)
            if reply["type"] == "error":
                return None
            if reply["type"] in ("motion", "state"):
                first = first or seconds
            if reply["type"] == "motion":
                due = first + max(reply["start"] - 1, 0) / reply["motion"]["fps"]
                lag = max(lag, seconds - due)
            if reply["type"] == "state":
                break
    build = reply["frame"]["build"]
    return Timing(seconds, first, lag, bool(build["fallen"]), bool(build["motion"]["frames"]))


def measure(server: Server, store: Store, seconds: float) -> list[Timing]:
    # A worker builds each piece's collider when it first meets it, so all are placed once first.
    referee = Referee.start(False, "w01", DEFAULT_TREMOR)
    for piece in list(referee.pieces)[1:]:
        timed(server, store, Case(referee, piece, Placement((0.0, 0.0), UPRIGHT), 0))
    deadline = time.monotonic() + seconds
    in_time = takewhile(lambda _: time.monotonic() < deadline, cases())
    return [timing for case in in_time if (timing := timed(server, store, case))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=45)
    seconds = parser.parse_args().seconds
    with (
        tempfile.TemporaryDirectory() as folder,
        scratch_database(None, Path(folder)) as database,
        Server(database, Path(folder, "log")) as server,
    ):
        store = Store(open_database(database))
        timings = measure(server, store, seconds)
        store.engine.dispose()
    falls = [each for each in timings if each.fell]
    if not falls:
        sys.exit("Nothing fell: give it more --seconds.")
    rows = {
        "A collapse": [each.first_motion for each in falls],
        "Stands, and nothing moves": [each.first_motion for each in timings if not each.moved],
    }
    print_times("ms to the socket", rows.items())
    print(
        f"The latest frame was {1000 * max(each.lag for each in falls):.0f} ms behind its time. "
        f"Collapses that would stall on a page, which starts {1000 * LOWERING_SECONDS:.0f} ms "
        f"after the first frame: {sum(each.lag > LOWERING_SECONDS for each in falls)}."
    )


if __name__ == "__main__":
    main()
