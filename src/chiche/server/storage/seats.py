"""Who owns which seat.

A table's facts name each seat by a key. A key that has a row here belongs to that one player, and
any other belongs to the program that has its token. A player's key has a token only if the player
adopted it or made a seat link. Giving the seat a new key ends that token.

A seat's earlier keys keep their rows, so that a player's name can still be found and erased.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from sqlalchemy import Connection, select, update

from chiche.server import wall_clock
from chiche.server.refusals import Refused
from chiche.server.storage import devices, profiles
from chiche.server.storage.appending import lock_versions, read_changes, storable
from chiche.server.storage.devices import Caller
from chiche.server.storage.schema import changes, history, insert, seat_keys, tables
from chiche.server.tables import facts
from chiche.server.tables.facts import Fact, decode_facts, encode_facts
from chiche.server.tables.keys import new_key
from chiche.server.tables.seating import Changes, Seating


def keys_of(connection: Connection, profile: str, table_id: str) -> frozenset[str]:
    return owners(connection, table_id).get(profile, frozenset())


def owners(connection: Connection, table_id: str) -> dict[str, frozenset[str]]:
    """Return the keys that each player has at a table."""
    query = select(seat_keys.c.profile_id, seat_keys.c.key)
    found: dict[str, frozenset[str]] = defaultdict(frozenset)
    for profile, key in connection.execute(
        query.where(seat_keys.c.table_id == table_id, seat_keys.c.is_owner)
    ):
        found[profile] |= {key}
    return dict(found)


def add(
    connection: Connection, profile: str, table_id: str, key: str, has_token: bool = False
) -> None:
    """Give a player a key that nobody has, and put its table in their history."""
    row = {"profile_id": profile, "table_id": table_id}
    connection.execute(
        insert(connection, seat_keys)
        .values(key=key, is_owner=True, has_token=has_token, **row)
        .on_conflict_do_nothing()
    )
    # Version 0 has the summary made again.
    connection.execute(
        insert(connection, history)
        .values(version=0, lines_said=0, lines_read=0, touched=wall_clock.now(), **row)
        .on_conflict_do_update(index_elements=list(history.primary_key), set_={"version": 0})
    )


def sit(connection: Connection, caller: Caller, table_id: str, key: str) -> None:
    """Give the caller a seat that they are taking, unless they have just been signed out."""
    devices.lock(connection, caller)
    add(connection, caller.player, table_id, key)


def copy(connection: Connection, table_id: str, rematch_id: str, keys: Collection[str]) -> None:
    """Give the seats with these keys the same owners in a rematch."""
    owned = (seat_keys.c.table_id == table_id, seat_keys.c.is_owner, seat_keys.c.key.in_(keys))
    for row in connection.execute(select(seat_keys).where(*owned)).all():
        add(connection, row.profile_id, rematch_id, row.key, row.has_token)


def adopt(connection: Connection, profile: str, table_id: str, keys: Collection[str]) -> None:
    """Give a player those of some tokens' seats that no player owns. The tokens go on working."""
    for each_id, seating in _with_rematches(connection, table_id):
        owned = frozenset[str]().union(*owners(connection, each_id).values())
        # A seat that was given up before the start is adopted too, as its name is still stored.
        for key in set(keys).intersection(seating.names) - owned:
            add(connection, profile, each_id, key, has_token=True)


def take(
    connection: Connection, profile: str, table_id: str, keys: Collection[str]
) -> tuple[set[str], list[str]]:
    """Move the seats of a seat link to a player, and end its tokens.

    Returns the players and the tables that this changes. Refuses a link that another has used.
    """
    players, changed, is_held = {profile}, [], False
    for each_id, seating in _with_rematches(connection, table_id):
        before = owners(connection, each_id)
        is_held |= any(seating.latest.get(key) in before.get(profile, ()) for key in keys)
        if taken := sorted(seating.seated.intersection(keys)):
            players.update(owner for owner, held in before.items() if not held.isdisjoint(taken))
            _rekey(connection, profile, each_id, {key: new_key() for key in taken})
            profiles.name_if_unnamed(connection, profile, seating.names[taken[0]])
            changed.append(each_id)
    if not (changed or is_held):
        raise Refused("seat_link_used")
    return players, changed


def make_link(connection: Connection, profile: str, table_id: str, old: str, new: str) -> None:
    """Give the player's seat with the key `old` the key of a new token, which ends any before."""
    lock_versions(connection, [table_id])
    seated = Seating(stored_changes(connection, table_id)).seated
    if old not in seated & keys_of(connection, profile, table_id):
        raise Refused("not_your_seat")
    _rekey(connection, profile, table_id, {old: new}, has_token=True)


def end_tokens(connection: Connection, profile: str) -> list[str]:
    """End every token that holds a seat of this player. Returns the tables that this changes."""
    has_token = (seat_keys.c.profile_id == profile, seat_keys.c.is_owner, seat_keys.c.has_token)
    listed = select(seat_keys.c.table_id).where(*has_token)
    lock_versions(connection, list(set(connection.scalars(listed))))
    # This is read after the tables are locked, so that it includes a rematch opened meanwhile.
    fresh: dict[str, dict[str, str]] = defaultdict(dict)
    for table_id, key in connection.execute(listed.add_columns(seat_keys.c.key).where(*has_token)):
        fresh[table_id][key] = new_key()
    for table_id, keys in fresh.items():
        _rekey(connection, profile, table_id, keys)
    return list(fresh)


def append(connection: Connection, table_id: str, change: Iterable[Fact]) -> int | None:
    """Add a change that suits any position. Returns its number, or None if the table is gone."""
    if not (version := lock_versions(connection, [table_id]).get(table_id)):
        return None
    text = storable(connection, encode_facts(list(change)))
    connection.execute(update(tables).where(tables.c.id == table_id).values(version=version + 1))
    connection.execute(changes.insert().values(table_id=table_id, number=version + 1, facts=text))
    return version + 1


def stored_changes(connection: Connection, table_id: str) -> Changes:
    """Return a table's changes, or none if it is gone or damaged."""
    try:
        return list(map(decode_facts, read_changes(connection, table_id)))
    except ValueError:
        return []


def stored_setup(connection: Connection, table_id: str) -> facts.Opened | None:
    """Return the fact that opened a table, or None if it is gone or damaged."""
    text = connection.scalar(select(changes.c.facts).filter_by(table_id=table_id, number=1))
    with suppress(ValueError):
        setup = decode_facts(text)[0] if text else None
        if isinstance(setup, facts.Opened):
            return setup
    return None


def _rekey(
    connection: Connection, owner: str, table_id: str, keys: dict[str, str], has_token: bool = False
) -> None:
    """Replace keys with new ones, which belong to `owner`."""
    if append(connection, table_id, [facts.Rekeyed(*pair) for pair in keys.items()]):
        replaced = (seat_keys.c.table_id == table_id, seat_keys.c.key.in_(keys))
        connection.execute(update(seat_keys).where(*replaced).values(has_token=False))
        for key in keys.values():
            add(connection, owner, table_id, key, has_token)


def _with_rematches(connection: Connection, table_id: str | None) -> Iterator[tuple[str, Seating]]:
    """Lock a table and each rematch after it, where the same tokens hold seats."""
    while table_id and lock_versions(connection, [table_id]):
        seating = Seating(stored_changes(connection, table_id))
        yield table_id, seating
        table_id = seating.rematch
