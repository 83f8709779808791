"""Kill the server in mid-play many times, and check that no move is lost or doubled.

python -m benchmarks.crash [--postgres URL] [--rounds N]
"""

import argparse
import tempfile
from pathlib import Path

from tests.server.crashing import SETUPS, crash
from tests.serving import scratch_database


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", metavar="URL", help="store there instead of in SQLite")
    parser.add_argument("--rounds", type=int, default=100)
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        scratch_database(args.postgres, Path(folder)) as database,
    ):
        tally = crash(database, Path(folder, "log"), args.rounds, SETUPS)
    print(
        f"{args.rounds} kills. All {tally.acknowledged:,} acknowledged moves are there, once each, "
        f"among {tally.stored:,} stored, {tally.by_bots:,} of them by bots. "
        f"Games finished: {tally.games_finished}. "
        f"Falls cut short and worked out again: {tally.falls_resumed}."
    )


if __name__ == "__main__":
    main()
