"""One server process under load, on loopback: `python -m benchmarks.load`.

It plays 2,000 four-seat Basari tables at 1,000 moves a second, for the usual run and then for ten
times as long; then 500 such tables beside 50 physics tables. The games start at every stage, and
each that ends is followed by a rematch. It reads the server's CPU and memory, so it needs Linux.
"""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import uvloop

from benchmarks.load_players import BasariParty, Crowd, TowerParty
from benchmarks.serving import Server, scratch_database
from chiche.games import new_game
from chiche.server import facts
from chiche.server.keys import key_of, new_seed, new_table_id, new_token
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Change, Store
from chiche.server.table import fresh_game

SEATS = 4
SECONDS_BETWEEN_MOVES = 2
GOAL_SECONDS = 0.1
GOAL_BYTES = 2**30
HEADINGS = "| Run | Moves/s | Median ms | 99% ms | Worst ms | CPU ms/move | Memory MiB |"


class Reading(NamedTuple):
    time: float
    cpu: float
    moves: float
    memory: float


def seed_tables(database: str, count: int) -> list[tuple[str, list[str]]]:
    """Store games that have got anywhere from their first move to their last."""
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


def read(server: Server) -> Reading:
    names = ("process_cpu_seconds_total", "chiche_moves_total", "process_resident_memory_bytes")
    return Reading(time.monotonic(), *server.metrics(*names))


async def drive(crowd: Crowd, rate: float) -> None:
    """Moves fall due at random, whether or not the server keeps up."""
    due = time.monotonic()
    while True:
        while due <= time.monotonic() and crowd.ready:
            if crowd.ready.popleft().move(due):
                due += crowd.rng.expovariate(rate)
        await asyncio.sleep(0.001)


async def measure(crowd: Crowd, name: str, seconds: float) -> bool:
    before = await asyncio.to_thread(read, crowd.server)
    crowd.latencies.clear()
    await asyncio.sleep(seconds)
    latencies = sorted(crowd.latencies)
    after = await asyncio.to_thread(read, crowd.server)
    slow = statistics.quantiles(latencies, n=100)[-1]
    figures = (
        f"{len(latencies) / seconds:,.0f}",
        *(f"{1000 * value:.0f}" for value in (statistics.median(latencies), slow, latencies[-1])),
        f"{1000 * (after.cpu - before.cpu) / (after.moves - before.moves):.2f}",
        f"{after.memory / 2**20:.0f}",
    )
    print(f"| {name} | {' | '.join(figures)} |", flush=True)
    return slow <= GOAL_SECONDS and after.memory < GOAL_BYTES


async def play(
    server: Server, tables: list[tuple[str, list[str]]], towers: int, seconds: float, runs: int
) -> bool:
    crowd = Crowd(server)
    parties = [BasariParty(crowd, tokens) for _, tokens in tables]
    for start in range(0, len(tables), 50):
        batch = zip(parties[start : start + 50], tables[start:], strict=False)
        await asyncio.gather(*(party.join(table) for party, (table, _) in batch))
    for _ in range(towers):
        table, token = await asyncio.to_thread(server.open_table, "market", 3, bots=["normal"] * 2)
        await TowerParty(crowd, [token]).join(table)

    crowd.start(drive(crowd, len(tables) / SECONDS_BETWEEN_MOVES))
    await asyncio.sleep(2 * SECONDS_BETWEEN_MOVES)
    name = f"{len(tables):,} Basari" + (f" + {towers} physics" if towers else "")
    spans = (f"{run * seconds:g}–{(run + 1) * seconds:g} s" for run in range(runs))
    results = [await measure(crowd, f"{name}, {span}", seconds) for span in spans]
    if towers:
        jobs = server.metrics('chiche_job_seconds_count{pool="physics"}', "chiche_moves_total")
        print(f"\nPreviews and verdicts: {jobs[0]:,.0f}. Moves: {jobs[1]:,.0f}.")
    unanswered = sum(1 for p in parties if p.due and p.due < time.monotonic() - 5)
    if crowd.errors or unanswered:
        print(f"Unanswered: {unanswered}. Errors: {len(crowd.errors)} {set(crowd.errors)}.")
    return all(results) and not crowd.errors and not unanswered


def run(postgres: str | None, count: int, towers: int, seconds: float, runs: int) -> bool:
    with (
        tempfile.TemporaryDirectory(dir=".", prefix=".load-") as folder,
        scratch_database(postgres, Path(folder)) as database,
    ):
        tables = seed_tables(database, count)
        with Server(database, Path(folder, "log"), "--pace", "1") as server:
            return bool(uvloop.run(play(server, tables, towers, seconds, runs)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", metavar="URL", help="store there instead of in SQLite")
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--physics", type=int, default=50, help="tables in the second part")
    parser.add_argument("--seconds", type=float, default=20, help="length of the usual run")
    parser.add_argument("--runs", type=int, default=10, help="usual runs, end to end")
    args = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # The players' own pauses would be charged to the server.
    gc.disable()
    print(f"{HEADINGS}\n|---|{'--:|' * 6}")
    is_met = not args.runs or run(args.postgres, args.tables, 0, args.seconds, args.runs)
    if args.physics:
        is_met &= run(args.postgres, args.tables // 4, args.physics, 3 * args.seconds, 1)
    print("Every run met the goal." if is_met else "A run missed the goal: 100 ms, under 1 GiB.")
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
