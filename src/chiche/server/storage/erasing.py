"""A person's traces in the stored tables: to show them, and to remove them."""

from sqlalchemy import Connection, delete, select, update

from chiche.server.storage import seats
from chiche.server.storage.appending import lock_versions, storable
from chiche.server.storage.schema import changes, tables
from chiche.server.tables import erasure
from chiche.server.tables.facts import decode_facts, encode_facts


def own_keys(connection: Connection, profile: str, table_id: str) -> frozenset[str]:
    """Not those that another profile holds too, as when a friend began on this one's phone."""
    holders = seats.holders(connection, table_id)
    return holders.pop(profile, frozenset()).difference(*holders.values())


def lines_said(connection: Connection, table_id: str, keys: frozenset[str]) -> list[str]:
    return erasure.lines_said(_changes(connection, table_id), keys)


def erase(connection: Connection, profile: str, table_id: str) -> bool:
    """Take a person out of a table. If nobody else sat there, delete it and return True."""
    version = lock_versions(connection, [table_id]).get(table_id)
    keys, stored = own_keys(connection, profile, table_id), _changes(connection, table_id)
    rewritten, last = erasure.erased(stored, keys)
    if version is None or not last:
        return False
    if not erasure.has_other_people(stored, keys):
        connection.execute(delete(tables).where(tables.c.id == table_id))
        return True
    for number, (old, new) in enumerate(zip(stored, rewritten, strict=True), 1):
        if new != old:
            row = update(changes).where(changes.c.table_id == table_id, changes.c.number == number)
            connection.execute(row.values(facts=storable(connection, encode_facts(new))))
    seats.append(connection, table_id, version, last)
    return False


def _changes(connection: Connection, table_id: str) -> erasure.Changes:
    """There are none of a table that is damaged."""
    query = select(changes.c.facts).where(changes.c.table_id == table_id).order_by(changes.c.number)
    try:
        return list(map(decode_facts, connection.scalars(query).all()))
    except ValueError:
        return []
