"""What a backup holds beside the tables: the profiles, and the site's own rows."""

from collections.abc import Iterator
from typing import Any

import msgspec
from sqlalchemy import Connection, Table, select, update
from sqlalchemy.exc import DBAPIError

from chiche.server import wall_clock
from chiche.server.protocol import Variant
from chiche.server.protocol.profiles import TableSummary
from chiche.server.storage import profiles, schema, seats
from chiche.server.storage.archive import SavedRows
from chiche.server.storage.schema import OF_PROFILE, OF_SITE, as_dict, insert

Row = dict[str, Any]

ROWS_A_LINE = 1000
_SEAT = tuple[list[str], TableSummary | None]
_BY_NAME = {table.name: table for table in (schema.profiles, *OF_PROFILE, *OF_SITE)}


def stored(connection: Connection) -> Iterator[SavedRows]:
    """The site's come first, as they say which links are revoked. Unreadable ones have no rows."""
    for table in OF_SITE:
        name, rows = str(table.name), _rows(connection, table)
        if rows is None:
            yield SavedRows(name, {})
            continue
        for start in range(0, len(rows), ROWS_A_LINE):
            yield SavedRows(name, {name: rows[start : start + ROWS_A_LINE]})
    for profile in connection.scalars(select(schema.profiles.c.id).order_by("id")).all():
        found = {table.name: _rows(connection, table, profile) for table in OF_PROFILE}
        found[schema.profiles.name] = _rows(connection, schema.profiles, profile)
        whole = {str(name): rows for name, rows in found.items() if rows is not None}
        yield SavedRows(f"profile {profile}", whole if whole == found else {})


def is_profile(saved: SavedRows) -> bool:
    return schema.profiles.name in saved.rows


def is_sound(saved: SavedRows) -> bool:
    try:
        for name, rows in saved.rows.items():
            if not all(_fits(_BY_NAME[name], row) for row in rows):
                return False
        if is_profile(saved):
            [profile] = saved.rows[schema.profiles.name]
            msgspec.convert(profile["name"], str)
            for row in saved.rows[schema.variants.name]:
                msgspec.convert(row["variant"], Variant | None)
            for row in saved.rows[schema.seats.name]:
                msgspec.convert([row["seat_keys"], row["summary"]], _SEAT)
    except (KeyError, ValueError):
        return False
    return bool(saved.rows)


def restore(connection: Connection, saved: SavedRows) -> bool:
    """Add what the database lacks. Returns True for a profile that is new to it."""
    if not is_profile(saved):
        for name, rows in saved.rows.items():
            _add(connection, _BY_NAME[name], rows)
        return False
    [row] = saved.rows[schema.profiles.name]
    profile, column = row["id"], schema.profiles.c
    known = connection.scalar(select(column.key).where(column.id == profile).with_for_update())
    # Then it has been deleted since the backup, or has a newer link and all that was saved.
    if profiles.is_revoked(connection, row["key"]):
        return False
    if known is None:
        # A device that finds no profile makes one with its token, which may be before this restore.
        profile = connection.scalar(select(column.id).where(column.key == row["key"])) or profile
        _add(connection, schema.profiles, [row | {"touched": wall_clock.now()}])
    elif profiles.is_revoked(connection, known):
        connection.execute(
            update(schema.profiles).where(column.id == profile).values(key=row["key"])
        )
    _add_owned(connection, profile, saved)
    return known is None


def _add_owned(connection: Connection, profile: str, saved: SavedRows) -> None:
    for table in OF_PROFILE:
        _add(connection, table, [row | {"profile_id": profile} for row in saved.rows[table.name]])
    held = {row["table_id"]: row["seat_keys"] for row in saved.rows[schema.seats.name]}
    seats.adopt(connection, profile, held)
    for row in saved.rows[schema.bests.name]:
        profiles.keep_best(connection, profile, row["challenge"], row["score"], row["table_id"])


def _add(connection: Connection, table: Table, rows: list[Row]) -> None:
    if rows:
        connection.execute(insert(connection, table).on_conflict_do_nothing(), rows)


def _rows(connection: Connection, table: Table, profile: str | None = None) -> list[Row] | None:
    query = select(table).order_by(*table.primary_key)
    if profile is not None:
        query = query.where(next(iter(table.primary_key)) == profile)
    try:
        with connection.begin_nested():
            return [as_dict(row) for row in connection.execute(query)]
    except DBAPIError as error:
        if error.connection_invalidated:
            raise
        return None
    except (TypeError, ValueError):
        return None


def _fits(table: Table, row: Row) -> bool:
    return row.keys() == set(table.c.keys()) and all(
        column.nullable
        if row[column.name] is None
        else isinstance(column.type, schema.Json)
        or isinstance(row[column.name], column.type.python_type)
        for column in table.c
    )
