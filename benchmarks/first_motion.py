"""How soon a fall reaches the socket, side by side with another install of Chiche.

python -m benchmarks.first_motion OTHER_PYTHON [--seconds N]
"""

import argparse
import json
import os
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgspec
from websockets.sync.client import connect

from benchmarks.markdown import print_table
from benchmarks.physics_collapses import Pair, placements, row
from benchmarks.physics_lengths import DEFAULT_TREMOR
from benchmarks.serving import Json, Server, scratch_database
from chiche.physics.referee import Referee
from chiche.physics.types import UPRIGHT, Placement
from chiche.server.storage.appending import Change
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from chiche.server.tables import facts
from chiche.server.tables.keys import key_of, new_table_id

TOKEN = "builder"
# The page lowers the piece for this long before it needs the first frame.
LOWERING_SECONDS = 0.3


def opening(case: dict[str, Any]) -> list[facts.Fact]:
    """A table of Babel at which the case's tower stands, and its piece is in hand."""
    options, seed = {"tremor": DEFAULT_TREMOR}, f"{case['seed']:x}"
    return [
        facts.Opened("babel", 2, options, "physics", seed, bodies=case["bodies"]),
        *(facts.Sat(seat, f"Player {seat}", key_of(TOKEN)) for seat in (0, 1)),
        facts.Started([0, 1]),
        facts.Moved(0, "pick w01"),
        facts.Moved(0, "stands 30"),
        facts.Moved(1, f"pick {case['piece']}"),
    ]


def timed(server: Server, store: Store, case: dict[str, Any]) -> Json:
    """Seconds from `place` to the first motion, and the most that a later frame is overdue."""
    table = new_table_id()
    store.append([Change(table, 1, facts.encode_facts(opening(case)), False)])
    with connect(server.socket_url(table), max_size=None, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "tokens": [TOKEN]}))
        while (reply := json.loads(socket.recv()))["type"] != "chat":
            if reply["type"] == "state":
                ticket = reply["frame"]["sights"][1]["ticket"]
        place = {"type": "place", "seat": 1, "ticket": ticket, "placement": case["placement"]}
        start, first, lag = time.perf_counter(), 0.0, 0.0
        socket.send(msgspec.json.encode(place).decode())
        for text in socket:
            seconds, reply = time.perf_counter() - start, json.loads(text)
            if reply["type"] == "error":
                return {"fell": False, "moved": True}
            if reply["type"] in ("motion", "state"):
                first = first or seconds
            if reply["type"] == "motion":
                due = first + max(reply["start"] - 1, 0) / reply["motion"]["fps"]
                lag = max(lag, seconds - due)
            if reply["type"] == "state":
                break
    build = reply["frame"]["build"]
    moved = bool(build["motion"]["frames"])
    return {"first": first, "lag": lag, "fell": bool(build["fallen"]), "moved": moved}


def measure(sides: list[tuple[Server, Store]], seconds: float) -> list[Pair]:
    # A worker shapes each piece when it first meets it.
    referee = Referee.start(False, "w01", DEFAULT_TREMOR)
    for piece in list(referee.pieces)[1:]:
        case = {"bodies": referee.bodies, "piece": piece, "seed": 0}
        for side in sides:
            timed(*side, case | {"placement": Placement((0.0, 0.0), UPRIGHT)})
    pairs: list[Pair] = []
    deadline, cases = time.monotonic() + seconds, placements()
    while time.monotonic() < deadline:
        case = next(cases)
        # They take turns to go first.
        order = -1 if len(pairs) % 2 else 1
        pairs.append([timed(*side, case) for side in sides[::order]][::order])
    return pairs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", help="the Python of the other install")
    parser.add_argument("--seconds", type=float, default=90)
    options = parser.parse_args()
    isolated = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        sides = []
        for python, env in ((sys.executable, None), (options.other, isolated)):
            database = stack.enter_context(scratch_database(None, Path(folder)))
            server = Server(database, Path(folder, "log"), env=env, python=python)
            sides.append((stack.enter_context(server), Store(open_database(database))))
            stack.callback(sides[-1][1].engine.dispose)
        pairs = measure(sides, options.seconds)
    falls = [pair for pair in pairs if all(answer["fell"] for answer in pair)]
    still = [pair for pair in pairs if not any(answer["moved"] for answer in pair)]
    if not (falls and still):
        sys.exit("Too few placements: give it more --seconds.")
    rows = [row("A collapse", falls, "first"), row("Stands, nothing moves", still, "first")]
    print_table(
        ["ms to the socket, this / other", "Cases", "Median", "90th percentile", "Mean"], rows
    )
    lags = [pair[0]["lag"] for pair in falls]
    print(
        f"The latest frame was {1000 * max(lags):.0f} ms behind its time. Collapses that a page, "
        f"which starts {1000 * LOWERING_SECONDS:.0f} ms after the first, would see stall: "
        f"{sum(lag > LOWERING_SECONDS for lag in lags)}."
    )


if __name__ == "__main__":
    main()
