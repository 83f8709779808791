"""Real-wood tables and records made by release 0.2 keep their meaning.

The fixture has games of random moves, with undos, departures and concessions. For each it holds the
stored changes, the record, and the summary that the release gave.
"""

import gzip
import json
from pathlib import Path

from chiche import Record, replay
from chiche.server.tables.facts import decode_facts
from chiche.server.tables.table import Table

FIXTURE = Path(__file__).parents[1] / "fixtures" / "0.2" / "wood-tables.jsonl.gz"


def test_each_stored_table_and_record_gives_the_result_that_it_gave_then():
    games = [json.loads(line) for line in gzip.decompress(FIXTURE.read_bytes()).splitlines()]
    assert len(games) == 80
    for game in games:
        table = Table.load("table", map(decode_facts, game["changes"]))
        assert table.game.summary() == game["summary"]
        assert replay(Record.parse(json.dumps(game["record"]))).summary() == game["summary"]
