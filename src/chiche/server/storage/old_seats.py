"""Giving each seat of schema 2 or backup format 2 one owner. There, several could hold a seat."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Double, Integer, MetaData, Table, Text

from chiche.server.storage.schema import Json
from chiche.server.storage.seats import stored_changes
from chiche.server.tables.seating import Seating

Row = dict[str, Any]

seats = Table(
    "chiche_seats",
    MetaData(),
    Column("profile_id", Text, nullable=False),
    Column("table_id", Text, nullable=False),
    Column("seat_keys", Json, nullable=False),
    Column("version", Integer, nullable=False),
    Column("summary", Json),
    Column("touched", Double, nullable=False),
)


class Converted(NamedTuple):
    """The rows of schema 3."""

    history: list[Row]
    seat_keys: list[Row]


def convert(connection: Connection, rows: Iterable[Row], profiles: Mapping[str, Row]) -> Converted:
    """Convert the rows of `chiche_seats`, given the rows of their profiles by id.

    A seat that several profiles hold goes to the one that has the seat's name. Failing that, it
    goes to the one with the fewest seats at that table, as a guest who left a shared phone has,
    and then to the one seen last. The others keep a finished game in their history.
    """
    by_table = defaultdict(list)
    for row in rows:
        by_table[row["table_id"]].append(row)
    converted = Converted([], [])
    for table_id, holders in by_table.items():
        seating = Seating(stored_changes(connection, table_id))
        for row in holders:
            place = {"profile_id": row["profile_id"], "table_id": table_id}
            # Version 0 has the summary made again, for the seat's one owner and with its rivals.
            kept = {"version": 0, "summary": row["summary"], "touched": row["touched"]}
            lines = dict.fromkeys(("lines_said", "lines_read"), seating.lines_said)
            converted.history.append(place | kept | lines)
            for key in set(row["seat_keys"]):
                is_owner = row is _owner(key, seating.names.get(key), holders, profiles)
                ownership = {"key": key, "is_owner": is_owner, "has_token": is_owner}
                converted.seat_keys.append(place | ownership)
    return converted


def _owner(key: str, name: str | None, holders: list[Row], profiles: Mapping[str, Row]) -> Row:
    def rank(row: Row) -> tuple[bool, int, float, str]:
        profile = profiles[row["profile_id"]]
        return profile["name"] != name, len(row["seat_keys"]), -profile["touched"], profile["id"]

    return min((row for row in holders if key in row["seat_keys"]), key=rank)
