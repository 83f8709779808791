"""The server's CPU time for a move, alone or beside another installation of Chiche.

python -m benchmarks.move_cost [OTHER_PYTHON]

Two servers run at once and get the same load, so whatever else the machine does affects both.
"""

import argparse
import asyncio
import json
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import msgspec
import psutil
from websockets.sync.client import connect

from benchmarks.load import drive
from benchmarks.load_players import BasariParty, Crowd, Seat
from benchmarks.markdown import heading, row
from tests.serving import Json, Server, any_request, scratch_database

SEATS = 4
GAMES = ("basari", "market")
# The share of builds at which a player may report a fall, so that games last as long as real ones.
FALLING = 0.1


class Players(BasariParty):
    """Players who report their own verdicts, since physics would run in another process."""

    def next_move(self) -> tuple[Seat, Json] | None:
        rng = self.crowd.rng
        for seat in self.seats:
            if seat.frame and seat.number in seat.frame.to_move:
                view = msgspec.json.decode(seat.frame.sights[0])
                if rng.random() > FALLING:
                    view["choices"] = [each for each in view["choices"] if each["verb"] != "falls"]
                return seat, any_request(view, rng)
        return None


def open_table(server: Server, game: str) -> tuple[str, list[str]]:
    table, *tokens = server.open_table(game, SEATS, referee="reported")
    with connect(server.socket_url(table), proxy=None) as socket:
        socket.send(json.dumps({"type": "hello"}))
        for seat in range(1, SEATS):
            socket.send(json.dumps({"type": "sit", "name": f"Player {seat}"}))
        while len(tokens) < SEATS:
            if token := json.loads(socket.recv()).get("token"):
                tokens.append(token)
    return table, tokens


async def milliseconds_per_move(crowd: Crowd, seconds: float) -> float:
    process = psutil.Process(crowd.server.process.pid)
    cpu, moves = sum(process.cpu_times()[:2]), crowd.moves
    await asyncio.sleep(seconds)
    return float(1000 * (sum(process.cpu_times()[:2]) - cpu) / (crowd.moves - moves))


async def compare(servers: list[Server], game: str, flags: argparse.Namespace) -> None:
    crowds = [Crowd(server) for server in servers]
    for crowd in crowds:
        for _ in range(flags.tables):
            table, tokens = await asyncio.to_thread(open_table, crowd.server, game)
            await Players(crowd, tokens).join(table)
    driving = [asyncio.create_task(drive(crowd, flags.rate)) for crowd in crowds]
    # The first period warms the caches, and is not counted.
    _, *periods = [
        await asyncio.gather(*(milliseconds_per_move(crowd, flags.seconds) for crowd in crowds))
        for _ in range(1 + flags.periods)
    ]
    for crowd, task in zip(crowds, driving, strict=True):
        task.cancel()
        crowd.leave()
        if crowd.errors:
            sys.exit(f"Refused or cut off: {sorted(set(crowd.errors))}")
    this, *others = (statistics.mean(costs) for costs in zip(*periods, strict=True))
    cells = [game, f"{this:.2f}"]
    for other in others:
        ratios = [mine / theirs for mine, theirs in periods]
        cells += [f"{other:.2f}", f"{this / other:.2f}", f"{min(ratios):.2f}–{max(ratios):.2f}"]
    row(*cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", help="the Python of the installation to compare with")
    parser.add_argument("--games", nargs="+", default=GAMES)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--rate", type=float, default=400, help="moves a second, on each server")
    parser.add_argument("--seconds", type=float, default=10, help="the length of a period")
    parser.add_argument("--periods", type=int, default=4)
    flags = parser.parse_args()
    compared = ["The other's", "Ratio", "Over the periods"] if flags.other else []
    heading("Game", "CPU ms a move", *compared)
    for game in flags.games:
        with ExitStack() as stack:
            folder, servers = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
            for python in filter(None, (sys.executable, flags.other)):
                database = stack.enter_context(scratch_database(None, folder))
                servers.append(stack.enter_context(Server(database, folder / "log", python=python)))
            asyncio.run(compare(servers, game, flags))


if __name__ == "__main__":
    main()
