"""Checking and restoring the players, parties and site's rows that a backup holds beside tables.

Restoring undoes no sign-out, no joining of players and no deletion that the database knows of.
"""

from collections.abc import Collection
from typing import Any

import msgspec
from sqlalchemy import Connection, Table, delete, select, update

from chiche.physics.types import Body
from chiche.puzzles.types import PuzzleStep
from chiche.server import wall_clock
from chiche.server.parties.party import Lineup, Result, Roster
from chiche.server.protocol import Variant
from chiche.server.protocol.profiles import TableSummary
from chiche.server.storage import (
    devices,
    erasing,
    history,
    joining,
    old_seats,
    profiles,
    saved_parties,
    schema,
)
from chiche.server.storage.archive import SavedRows
from chiche.server.storage.schema import OF_PROFILE, OF_SITE, as_dict, former_profiles, insert

Row = dict[str, Any]

_OF_PARTY = (schema.parties, schema.party_games)
_BY_NAME = {
    table.name: table
    for table in (schema.profiles, *OF_PROFILE, *OF_SITE, *_OF_PARTY, old_seats.seats)
}
# The columns that backup format 2 lacks.
_ADDED_COLUMNS = {schema.subscriptions.name: {"device_id": None}}
_JSON_COLUMNS: dict[str, Any] = {
    "name": str,
    "variant": Variant | None,
    "summary": TableSummary | None,
    "seat_keys": list[str],
    "steps": list[PuzzleStep],
    "others": list[list[PuzzleStep]],
    "details": dict[str, Any],
    "roster": Roster,
    "lineup": Lineup,
    "result": Result | None,
    "tower": list[Body],
}


def exported(connection: Connection, profile: str) -> dict[str, list[Row]]:
    """Return the rows that a player may download, by the short name of their SQL table."""
    shown = (schema.variants, schema.attempts, schema.bests, schema.tries, schema.subscriptions)
    hidden = ("profile_id", "key", "link")
    return {
        table.name.removeprefix("chiche_"): [
            {name: value for name, value in as_dict(row).items() if name not in hidden}
            for row in connection.execute(
                select(table).where(table.c.profile_id == profile).order_by(*table.primary_key)
            )
        ]
        for table in (*shown, schema.devices, schema.former_names)
    }


def is_profile(saved: SavedRows) -> bool:
    return schema.profiles.name in saved.rows


def is_of_format_2(saved: SavedRows) -> bool:
    return old_seats.seats.name in saved.rows


def is_sound(saved: SavedRows) -> bool:
    try:
        for name, rows in saved.rows.items():
            if not all(_fits(_BY_NAME[name], _ADDED_COLUMNS.get(name, {}) | row) for row in rows):
                return False
    except (KeyError, ValueError):
        return False
    if saved_parties.is_party(saved):
        return saved_parties.is_whole(saved)
    return len(saved.rows[schema.profiles.name]) == 1 if is_profile(saved) else bool(saved.rows)


def upgraded(connection: Connection, players: list[SavedRows]) -> list[SavedRows]:
    """Convert all the players of a backup of format 2, whose tables have been restored."""
    by_id = {saved.rows[schema.profiles.name][0]["id"]: saved for saved in players}
    converted = old_seats.convert(
        connection,
        [
            row | {"profile_id": profile}
            for profile, saved in by_id.items()
            for row in saved.rows.pop(old_seats.seats.name)
        ],
        {profile: saved.rows[schema.profiles.name][0] for profile, saved in by_id.items()},
    )
    for table, rows in zip((schema.history, schema.seat_keys), converted, strict=True):
        for row in rows:
            by_id[row["profile_id"]].rows.setdefault(table.name, []).append(row)
    return list(by_id.values())


def restore(connection: Connection, saved: SavedRows, new_tables: Collection[str]) -> bool:
    """Add what the database lacks, and return True for a player who is new to it.

    `new_tables` have just been restored. A player who was deleted is erased from them again.
    """
    if saved_parties.is_party(saved):
        saved_parties.restore(connection, saved)
        return False
    if not is_profile(saved):
        for name, rows in saved.rows.items():
            _add(connection, _BY_NAME[name], rows)
        return False
    [row], column = saved.rows[schema.profiles.name], schema.profiles.c
    former = connection.execute(select(former_profiles).where(former_profiles.c.id == row["id"]))
    profile = next((each.heir for each in former), row["id"])
    known = connection.scalar(select(column.key).where(column.id == profile).with_for_update())
    revoked = profiles.revoked_among(connection, [row["key"], known or ""])
    if profile is None or row["key"] in revoked:
        # The player has been deleted, or else has a newer link and all that was saved.
        if known is None:
            _erase_again(connection, saved, new_tables)
        return False
    if known is None:
        # A program that finds no profile makes one with its token, perhaps before this restore.
        _add(connection, schema.profiles, [row | {"touched": wall_clock.now()}])
        profile = profiles.opened_by(connection, row["key"])
    elif known in revoked and profile == row["id"]:
        connection.execute(
            update(schema.profiles).where(column.id == profile).values(key=row["key"])
        )
    if profile:
        _add_owned(connection, profile, saved)
    return known is None


def repeat_removals(connection: Connection) -> None:
    """Join or delete the players who, as a later backup has just told, were joined or deleted."""
    still_here = select(former_profiles).join(
        schema.profiles, former_profiles.c.id == schema.profiles.c.id
    )
    for profile, heir in connection.execute(still_here).all():
        if heir:
            # The backup's row for this link is added again by joining.
            key = profiles.lock(connection, profile)
            connection.execute(delete(schema.joined_links).where(schema.joined_links.c.key == key))
            joining.join(connection, heir, profile)
            continue
        erasing.erase_credits(connection, erasing.credits_of(connection, profile))
        for entry in history.entries_of(connection, profile):
            erasing.leave_table(connection, profile, entry.table_id)
        erasing.remove(connection, profile)


def _add_owned(connection: Connection, profile: str, saved: SavedRows) -> None:
    for table in OF_PROFILE:
        added = _ADDED_COLUMNS.get(table.name, {})
        rows = [added | row | {"profile_id": profile} for row in saved.rows.get(table.name, [])]
        _add(connection, table, rows)
    for row in saved.rows.get(schema.bests.name, []):
        profiles.keep_best(connection, profile, row["challenge"], row["score"], row["table_id"])
    devices.remove_revoked(connection, profile)


def _erase_again(connection: Connection, saved: SavedRows, new_tables: Collection[str]) -> None:
    """Erase a deleted player from the parties and the tables that a backup has brought back."""
    saved_parties.erase_again(connection, saved)
    # Schema 2 kept no list of the tables that a deletion had erased.
    rows = saved.rows.get(schema.seat_keys.name, [])
    for table_id in {row["table_id"] for row in rows}.intersection(new_tables):
        own = (row["key"] for row in rows if row["table_id"] == table_id and row["is_owner"])
        erasing.erase_seats(connection, table_id, frozenset(own))


def _add(connection: Connection, table: Table, rows: list[Row]) -> None:
    if rows:
        connection.execute(insert(connection, table).on_conflict_do_nothing(), rows)


def _fits(table: Table, row: Row) -> bool:
    """Say whether a row has the table's columns. JSON of the wrong shape raises ValueError."""
    if row.keys() != set(table.c.keys()):
        return False
    for column in table.c:
        value = row[column.name]
        if isinstance(column.type, schema.Json):
            msgspec.convert(value, _JSON_COLUMNS[column.name])
        elif not (column.nullable if value is None else isinstance(value, column.type.python_type)):
            return False
    return True
