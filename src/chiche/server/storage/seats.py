"""The tables at which a profile has seats. It holds each by its key, as a token would."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from chiche.server import wall_clock
from chiche.server.protocol.profiles import TableSummary
from chiche.server.storage import profiles
from chiche.server.storage.appending import lock_versions, storable
from chiche.server.storage.schema import as_dict, changes, insert, seats, tables
from chiche.server.storage.schema import profiles as profile_rows
from chiche.server.tables import facts
from chiche.server.tables.facts import Fact, encode_facts
from chiche.server.tables.keys import key_of, new_token

MAX_TABLES = 500
MAX_KEYS = 32


class Held(NamedTuple):
    """`is_stale` if the table has changed since its summary. `touched` is None once it is gone."""

    table_id: str
    keys: frozenset[str]
    summary: TableSummary | None
    is_stale: bool
    touched: float | None


def held_by(connection: Connection, profile: str) -> list[Held]:
    query = select(seats, tables.c.version.label("latest"), tables.c.touched.label("changed"))
    joined = query.outerjoin(tables, tables.c.id == seats.c.table_id)
    return [
        Held(
            row.table_id,
            frozenset(row.seat_keys),
            row.summary and msgspec.convert(row.summary, TableSummary),
            row.latest not in (None, row.version),
            row.changed,
        )
        for row in connection.execute(joined.where(seats.c.profile_id == profile))
    ]


def holders(connection: Connection, table_id: str) -> dict[str, frozenset[str]]:
    """The keys that each profile holds at a table."""
    query = select(seats.c.profile_id, seats.c.seat_keys).where(seats.c.table_id == table_id)
    return {profile: frozenset(keys) for profile, keys in connection.execute(query)}


def keys_of_token(connection: Connection, profile_key: str, table_id: str) -> frozenset[str]:
    query = select(seats.c.seat_keys).join(profile_rows).where(profile_rows.c.key == profile_key)
    return frozenset(connection.scalar(query.where(seats.c.table_id == table_id)) or ())


def adopt(connection: Connection, profile: str, wanted: Mapping[str, Collection[str]]) -> None:
    """Add keys, by table. Those that hold no seat are dropped when the table is summed up."""
    profiles.lock(connection, profile)
    for table_id, keys in wanted.items():
        query = select(seats.c.seat_keys).where(_row(profile, table_id))
        known = connection.scalar(query) or []
        if added := sorted(set(keys) - set(known)):
            values = {"seat_keys": [*known, *added][:MAX_KEYS], "version": 0}
            connection.execute(
                insert(connection, seats)
                .values(profile_id=profile, table_id=table_id, touched=wall_clock.now(), **values)
                .on_conflict_do_update(index_elements=list(seats.primary_key), set_=values)
            )
    _drop_oldest(connection, profile)


def copy(connection: Connection, table_id: str, rematch_id: str) -> None:
    """A rematch is open to the keys of the table before it."""
    for profile, keys in sorted(holders(connection, table_id).items()):
        adopt(connection, profile, {rematch_id: keys})


def move(connection: Connection, profile: str, other: str) -> None:
    """Give `profile` the seats and the history of `other`."""
    for row in connection.execute(select(seats).where(seats.c.profile_id == other)).all():
        moved = as_dict(row) | {"profile_id": profile}
        connection.execute(insert(connection, seats).values(moved).on_conflict_do_nothing())
    adopt(connection, profile, {held.table_id: held.keys for held in held_by(connection, other)})


def note_summary(
    connection: Connection, profile: str, held: Held, version: int, summary: TableSummary | None
) -> None:
    """With no summary, the keys hold no seat. Nothing is noted if they have changed meanwhile."""
    row = _row(profile, held.table_id)
    if frozenset(connection.scalar(select(seats.c.seat_keys).where(row)) or ()) != held.keys:
        return
    if summary is None:
        connection.execute(delete(seats).where(row))
    else:
        values = {"version": version, "summary": msgspec.to_builtins(summary)}
        connection.execute(update(seats).where(row).values(touched=summary.at, **values))


def rekey(connection: Connection, profile: str) -> list[str]:
    """Give each seat a key that no token has. Returns the tables that this changes."""
    held = {each.table_id: each.keys for each in held_by(connection, profile)}
    versions = lock_versions(connection, list(held))
    for table_id, version in versions.items():
        # Again, now that nobody else can be changing them.
        everyone = holders(connection, table_id)
        fresh = {old: key_of(new_token()) for old in everyone.get(profile, ())}
        if fresh:
            append(connection, table_id, version, [facts.Rekeyed(*pair) for pair in fresh.items()])
        for holder, keys in everyone.items():
            values = {"seat_keys": [fresh.get(key, key) for key in keys]}
            connection.execute(update(seats).where(_row(holder, table_id)).values(values))
    return list(versions)


def append(connection: Connection, table_id: str, version: int, change: Iterable[Fact]) -> None:
    """Add a change that suits any position to a table that is locked."""
    text = storable(connection, encode_facts(list(change)))
    connection.execute(update(tables).where(tables.c.id == table_id).values(version=version + 1))
    connection.execute(changes.insert().values(table_id=table_id, number=version + 1, facts=text))


def _row(profile: str, table_id: str) -> ColumnElement[bool]:
    return (seats.c.profile_id == profile) & (seats.c.table_id == table_id)


def _drop_oldest(connection: Connection, profile: str) -> None:
    """A game in play is the last to go."""
    mine = seats.c.profile_id == profile
    listed = select(seats.c.table_id).outerjoin(tables, tables.c.id == seats.c.table_id).where(mine)
    order = (func.coalesce(tables.c.is_over, True), seats.c.touched.desc())
    oldest = list(connection.scalars(listed.order_by(*order).offset(MAX_TABLES)))
    connection.execute(delete(seats).where(mine, seats.c.table_id.in_(oldest)))
