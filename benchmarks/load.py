"""One server process under load, on loopback: `python -m benchmarks.load`.

It plays 2,000 four-seat Basari tables at 1,000 moves a second, for ten periods of 20 s;
then 500 such tables beside 50 physics tables, and beside a flooding client.
The games start at every stage, and each that ends is followed by a rematch.
"""

import argparse
import asyncio
import gc
import random
import resource
import sqlite3
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil
import uvloop

from benchmarks.load_players import BasariParty, Crowd, TowerParty, flood
from chiche.games import new_game
from chiche.server.storage.appending import Change
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from chiche.server.tables import facts
from chiche.server.tables.keys import key_of, new_seed, new_table_id, new_token
from chiche.server.tables.table import fresh_game
from tests.serving import Server, scratch_database

SEATS = 4
SECONDS_BETWEEN_MOVES = 2
# A move that takes longer than this no longer feels instant.
NOTICEABLE_MS = 100
HEADINGS = ("Moves/s", "Median ms", "99% ms", "Worst ms", "CPU ms/move", "MiB", "Stolen")


class Trial(NamedTuple):
    tables: int
    seconds: float
    runs: int = 1
    physics: int = 0
    floods: int = 0

    def name(self, run: int) -> str:
        beside = f" + {self.physics} physics" if self.physics else " + a flood" * bool(self.floods)
        return (
            f"{self.tables:,} Basari{beside}, {run * self.seconds:g}–{(run + 1) * self.seconds:g} s"
        )


def seed_tables(database: str, count: int) -> list[tuple[str, list[str]]]:
    """Store games that are at random stages, and return the id and the tokens of each."""
    store, rng, tables = Store(open_database(database)), random.Random(0), []
    options = dict(new_game("basari", SEATS).options)
    for _ in range(count):
        table, tokens = new_table_id(), [new_token() for _ in range(SEATS)]
        setup = facts.Opened("basari", SEATS, options, None, new_seed())
        sitting = [facts.Sat(n, f"Player {n}", key_of(token)) for n, token in enumerate(tokens)]
        changes: list[list[facts.Fact]] = [[setup, *sitting, facts.Started(list(range(SEATS)))]]
        game = fresh_game(setup)
        while not game.over:
            seat = game.to_move[0]
            move = rng.choice([choice.move for choice in game.menu(seat) if not choice.refusal])
            game.play(seat, move)
            changes.append([facts.Moved(seat, str(move))])
        kept = enumerate(changes[: rng.randrange(1, len(changes))], 1)
        store.append([Change(table, n, facts.encode_facts(change), False) for n, change in kept])
        tables.append((table, tokens))
    store.engine.dispose()
    return tables


async def drive(crowd: Crowd, rate: float) -> None:
    """Send `rate` moves a second, due at random times whether or not the server keeps up."""
    due = time.monotonic()
    while True:
        while due <= time.monotonic() and crowd.ready:
            if crowd.ready.popleft().move(due):
                due += crowd.rng.expovariate(rate)
        await asyncio.sleep(0.001)


def stolen_seconds() -> float:
    """Return the steal time for each core: how long a virtual machine has waited for its host."""
    return float(getattr(psutil.cpu_times(), "steal", 0) / psutil.cpu_count())


async def measure(crowd: Crowd, name: str, seconds: float) -> float:
    """Print one period's row, and return its 99th percentile in milliseconds.

    CPU and memory are measured for the server process, without its workers.
    """
    server = psutil.Process(crowd.server.process.pid)
    cpu_before, stolen_before = sum(server.cpu_times()[:2]), stolen_seconds()
    crowd.latencies, crowd.moves, crowd.builds = [], 0, 0
    await asyncio.sleep(seconds)
    cpu, memory = sum(server.cpu_times()[:2]) - cpu_before, server.memory_info().rss
    latencies = crowd.latencies
    slow = statistics.quantiles(latencies, n=100, method="inclusive")[-1]
    figures = (
        f"{len(latencies) / seconds:,.0f}",
        *(f"{1000 * value:.0f}" for value in (statistics.median(latencies), slow, max(latencies))),
        f"{1000 * cpu / crowd.moves:.2f}",
        f"{memory / 2**20:.0f}",
        f"{(stolen_seconds() - stolen_before) / seconds:.0%}",
    )
    name += f", {crowd.builds / seconds:.0f} pieces a second" * bool(crowd.builds)
    print(f"| {name} | {' | '.join(figures)} |", flush=True)
    return 1000 * slow


def spread(percentiles: list[float]) -> str:
    over = sum(value > NOTICEABLE_MS for value in percentiles)
    return (
        f"99th percentile of {len(percentiles)} periods: {min(percentiles):.0f} to "
        f"{max(percentiles):.0f} ms, median {statistics.median(percentiles):.0f}, "
        f"{over} over {NOTICEABLE_MS} ms."
    )


async def play(server: Server, tables: list[tuple[str, list[str]]], trial: Trial) -> bool:
    crowd = Crowd(server)
    parties = [BasariParty(crowd, tokens) for _, tokens in tables]
    for start in range(0, len(tables), 50):
        batch = zip(parties[start : start + 50], tables[start:], strict=False)
        await asyncio.gather(*(party.join(table) for party, (table, _) in batch))
    for _ in range(trial.physics):
        table, token = await asyncio.to_thread(server.open_table, "market", 3, bots=["normal"] * 2)
        await TowerParty(crowd, [token]).join(table)
    flooder = crowd.new_address()
    for _ in range(trial.floods):
        crowd.start(flood(server, tables[0][0], flooder))

    crowd.start(drive(crowd, len(tables) / SECONDS_BETWEEN_MOVES))
    await asyncio.sleep(2 * SECONDS_BETWEEN_MOVES)
    slow = [await measure(crowd, trial.name(run), trial.seconds) for run in range(trial.runs)]
    unanswered = sum(1 for p in parties if p.due and p.due < time.monotonic() - 5)
    crowd.leave()
    if len(slow) > 1:
        print(f"| {spread(slow)} |", flush=True)
    if crowd.errors or unanswered:
        print(f"Unanswered: {unanswered}. Errors: {len(crowd.errors)} {set(crowd.errors)}.")
    return not crowd.errors and not unanswered


def run(postgres: str | None, trial: Trial) -> bool:
    # The system's temporary folder may be in memory, where flushes would cost nothing.
    with (
        tempfile.TemporaryDirectory(dir=".", prefix=".load-") as folder,
        scratch_database(postgres, Path(folder)) as database,
    ):
        tables = seed_tables(database, trial.tables)
        with Server(database, Path(folder, "log"), "--pace", "1", "--limits", "") as server:
            return bool(uvloop.run(play(server, tables, trial)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="basari, physics or flood; all by default")
    parser.add_argument("--postgres", metavar="URL", help="store there instead of in SQLite")
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--seconds", type=float, default=20, help="length of a period")
    parser.add_argument("--runs", type=int, default=10, help="periods, end to end")
    args = parser.parse_args()
    trials = {
        "basari": Trial(args.tables, args.seconds, runs=args.runs),
        "physics": Trial(args.tables // 4, 3 * args.seconds, physics=args.tables // 40),
        "flood": Trial(args.tables // 4, args.seconds, floods=10),
    }
    if not set(args.parts) <= set(trials):
        parser.error(f"the parts are {', '.join(trials)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # A garbage collection in this process would count as the server's latency.
    gc.disable()
    print(f"On {'PostgreSQL' if args.postgres else f'SQLite {sqlite3.sqlite_version}'}:\n")
    print(f"| Run | {' | '.join(HEADINGS)} |\n|---|{'--:|' * len(HEADINGS)}")
    results = [run(args.postgres, trials[part]) for part in args.parts or trials]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
