"""Time a Basari review as the page gets it: `python -m benchmarks.served_review`.

The first game meets a new server, whose workers must start. Run it on an idle machine.
"""

import json
import tempfile
import time
from pathlib import Path

import httpx
import psutil

from chiche import Record
from chiche.bots.playing import play_game
from tests.serving import Server, scratch_database

GAMES, PLAYERS = 5, 4


def _cpu_seconds(server: Server) -> float:
    process = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children()))


def _time_review(server: Server, record: str) -> list[str]:
    """Return the time to the graph and to the whole review, from asking for the replay."""
    began, cpu, times = time.monotonic(), _cpu_seconds(server), []
    server.get("api/replays", record.encode())
    url = f"{server.url}api/replays/review"
    with httpx.stream("POST", url, content=record, timeout=120, trust_env=False) as response:
        for report in map(json.loads, response.iter_lines()):
            if report.keys() & {"story", "review"}:
                wall, used = time.monotonic() - began, _cpu_seconds(server) - cpu
                times.append(f"{wall:.1f} s ({used:.1f} s of CPU)")
    return times


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        scratch_database(None, Path(folder)) as database,
        Server(database, Path(folder, "log")) as server,
    ):
        for seed in range(GAMES):
            game = play_game("basari", PLAYERS, None, ["normal"] * PLAYERS, seed=seed).game
            graph, *_, whole = _time_review(server, Record.of(game).to_json())
            print(f"{len(game.history)} moves: graph after {graph}, whole review after {whole}")


if __name__ == "__main__":
    main()
