"""Players: their name, their private links and their bests.

Like all the queries beside the tables, each takes a connection, and is run by `Queries`.
"""

import secrets
from collections.abc import Collection, Iterable

from sqlalchemy import Connection, delete, select, update

from chiche.server import wall_clock
from chiche.server.protocol.profiles import Best
from chiche.server.refusals import Refused
from chiche.server.storage.schema import (
    bests,
    former_names,
    insert,
    joined_links,
    profiles,
    revoked,
)


def opened_by(connection: Connection, key: str) -> str | None:
    """Return the id of the player that the private link with this key opens, if any."""
    own = select(profiles.c.id).where(profiles.c.key == key)
    joined = select(joined_links.c.profile_id).where(joined_links.c.key == key)
    profile: str | None = connection.scalar(own.union_all(joined))
    return profile


def find(connection: Connection, key: str) -> str:
    """Return the id of the player that a private link opens, or refuse the link."""
    if profile := opened_by(connection, key):
        return profile
    raise Refused("revoked" if revoked_among(connection, [key]) else "no_profile")


def revoked_among(connection: Connection, keys: Collection[str]) -> set[str]:
    return set(connection.scalars(select(revoked.c.key).where(revoked.c.key.in_(keys))))


def revoke(connection: Connection, keys: Iterable[str]) -> None:
    """Remember that these links or cookies have ended, so that no backup brings them back."""
    if rows := [{"key": key, "touched": wall_clock.now()} for key in keys]:
        connection.execute(insert(connection, revoked).on_conflict_do_nothing(), rows)


def create(connection: Connection, key: str) -> str:
    """Return the id of the player that a private link opens, making the player if need be."""
    if not (opened_by(connection, key) or revoked_among(connection, [key])):
        row = {"id": secrets.token_hex(12), "key": key, "name": "", "touched": wall_clock.now()}
        connection.execute(insert(connection, profiles).values(row).on_conflict_do_nothing())
    return find(connection, key)


def lock(connection: Connection, profile: str) -> str:
    """Make a player's writes take turns, and return the key of their link.

    Take this lock before that of a table. It does not block the rows that only refer to the
    player, such as those written under a table's lock when its game ends.
    """
    query = select(profiles.c.key).where(profiles.c.id == profile).with_for_update(key_share=True)
    if key := connection.scalar(query):
        return str(key)
    raise Refused("revoked")


def name_of(connection: Connection, profile: str) -> str:
    return connection.scalar(select(profiles.c.name).where(profiles.c.id == profile)) or ""


def every_name(connection: Connection, profile: str) -> set[str]:
    former = select(former_names.c.name).where(former_names.c.profile_id == profile)
    return {name_of(connection, profile), *connection.scalars(former)} - {""}


def keep_former_names(connection: Connection, profile: str, names: Iterable[str]) -> None:
    if rows := [{"profile_id": profile, "name": name} for name in names if name]:
        connection.execute(insert(connection, former_names).on_conflict_do_nothing(), rows)


def note_visit(connection: Connection, profile: str, name: str | None = None) -> None:
    """Note that a player was seen, and rename them if a name is given."""
    if name is not None:
        keep_former_names(connection, profile, {name_of(connection, profile)} - {name})
    values = {"touched": wall_clock.now()} | ({} if name is None else {"name": name})
    connection.execute(update(profiles).where(profiles.c.id == profile).values(values))


def name_if_unnamed(connection: Connection, profile: str, name: str) -> None:
    if not name_of(connection, profile):
        note_visit(connection, profile, name)


def revoke_links(connection: Connection, profile: str) -> None:
    joined = joined_links.c.profile_id == profile
    keys = [lock(connection, profile)]
    keys += connection.scalars(select(joined_links.c.key).where(joined))
    revoke(connection, keys)
    connection.execute(delete(joined_links).where(joined))


def replace_link(connection: Connection, profile: str, key: str) -> None:
    """Revoke every link of a player, and give them the one with this key."""
    if opened_by(connection, key) or revoked_among(connection, [key]):
        raise Refused("token_used")
    revoke_links(connection, profile)
    connection.execute(update(profiles).where(profiles.c.id == profile).values(key=key))


def bests_of(connection: Connection, profile: str) -> list[Best]:
    query = select(bests.c.challenge, bests.c.score, bests.c.table_id)
    return [Best(*row) for row in connection.execute(query.where(bests.c.profile_id == profile))]


def keep_best(
    connection: Connection, profile: str, challenge: str, score: int, table_id: str | None = None
) -> None:
    """Store a score, unless the player has done as well before."""
    best = {"score": score, "table_id": table_id}
    connection.execute(
        insert(connection, bests)
        .values(profile_id=profile, challenge=challenge, **best)
        .on_conflict_do_update(
            index_elements=list(bests.primary_key), set_=best, where=bests.c.score < score
        )
    )
