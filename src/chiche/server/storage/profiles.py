"""Profiles: a name, a private link, and the variants and bests that go with them.

Like all the queries beside the tables, each takes a connection, and is run by `Queries`.
"""

import secrets
from typing import Any

import msgspec
from sqlalchemy import Connection, delete, func, select, update

from chiche.server import wall_clock
from chiche.server.protocol.profiles import Best, KeptVariant
from chiche.server.refusals import Refused
from chiche.server.storage.schema import (
    OF_PROFILE,
    as_dict,
    bests,
    insert,
    profiles,
    revoked,
    subscriptions,
    tries,
    variants,
)
from chiche.server.wall_clock import DAY

MAX_VARIANTS = 100
MAX_VARIANT_CHARACTERS = 2_000_000
MAX_DELETED_VARIANTS = 200


def find(connection: Connection, key: str) -> str:
    """The id of the profile that a link's key opens."""
    if profile := connection.scalar(select(profiles.c.id).where(profiles.c.key == key)):
        return str(profile)
    raise Refused("revoked" if is_revoked(connection, key) else "no_profile")


def is_revoked(connection: Connection, key: str) -> bool:
    return bool(connection.scalar(select(revoked.c.key).where(revoked.c.key == key)))


def create(connection: Connection, key: str) -> str:
    row = {"id": secrets.token_hex(12), "key": key, "name": "", "touched": wall_clock.now()}
    if not is_revoked(connection, key):
        connection.execute(insert(connection, profiles).values(row).on_conflict_do_nothing())
    return find(connection, key)


def lock(connection: Connection, profile: str) -> str:
    """Have a profile's writes take turns, so that its limits hold. Gives its key."""
    query = select(profiles.c.key).where(profiles.c.id == profile).with_for_update()
    if key := connection.scalar(query):
        return str(key)
    raise Refused("revoked")


def name_of(connection: Connection, profile: str) -> str:
    return connection.scalar(select(profiles.c.name).where(profiles.c.id == profile)) or ""


def note_visit(connection: Connection, profile: str, name: str | None) -> None:
    values = {"touched": wall_clock.now()} | ({} if name is None else {"name": name})
    connection.execute(update(profiles).where(profiles.c.id == profile).values(values))


def replace_key(connection: Connection, profile: str, old: str, new: str) -> None:
    """No device that knew only the old link is sent notices any more."""
    if lock(connection, profile) != old:
        raise Refused("revoked")
    is_taken = connection.scalar(select(profiles.c.id).where(profiles.c.key == new))
    if is_taken or is_revoked(connection, new):
        raise Refused("token_used")
    _revoke(connection, old)
    connection.execute(update(profiles).where(profiles.c.id == profile).values(key=new))
    connection.execute(delete(subscriptions).where(subscriptions.c.profile_id == profile))


def remove(connection: Connection, profile: str) -> None:
    """With all that it owns."""
    _revoke(connection, lock(connection, profile))
    connection.execute(delete(profiles).where(profiles.c.id == profile))


def expire(connection: Connection, days: float) -> None:
    for table in (profiles, revoked):
        connection.execute(delete(table).where(table.c.touched < wall_clock.now() - days * DAY))


def absorb(connection: Connection, profile: str, other: str) -> None:
    """Take over all that another profile owns but its seats. Of two tries in a day, one stays."""
    for variant in variants_of(connection, other):
        keep_variant(connection, profile, variant)
    for best in bests_of(connection, other):
        keep_best(connection, profile, best.challenge, best.score, best.table)
    for table in (tries, subscriptions):
        for row in connection.execute(select(table).where(table.c.profile_id == other)).all():
            moved = as_dict(row) | {"profile_id": profile}
            connection.execute(insert(connection, table).values(moved).on_conflict_do_nothing())


def rows_of(connection: Connection, profile: str) -> dict[str, list[dict[str, Any]]]:
    """All that a profile owns, by the short name of the database's table."""
    return {
        table.name.removeprefix("chiche_"): [
            {name: value for name, value in as_dict(row).items() if name != "profile_id"}
            for row in connection.execute(
                select(table).where(table.c.profile_id == profile).order_by(*table.primary_key)
            )
        ]
        for table in OF_PROFILE
    }


def bests_of(connection: Connection, profile: str) -> list[Best]:
    query = select(bests.c.challenge, bests.c.score, bests.c.table_id)
    return [Best(*row) for row in connection.execute(query.where(bests.c.profile_id == profile))]


def keep_best(
    connection: Connection, profile: str, challenge: str, score: int, table_id: str | None = None
) -> None:
    """Unless the profile has done as well before."""
    lock(connection, profile)
    best = {"score": score, "table_id": table_id}
    connection.execute(
        insert(connection, bests)
        .values(profile_id=profile, challenge=challenge, **best)
        .on_conflict_do_update(
            index_elements=list(bests.primary_key), set_=best, where=bests.c.score < score
        )
    )


def variant_times(connection: Connection, profile: str) -> dict[str, float]:
    query = select(variants.c.id, variants.c.at).where(variants.c.profile_id == profile)
    return {row.id: row.at for row in connection.execute(query)}


def variants_of(connection: Connection, profile: str) -> list[KeptVariant]:
    query = select(variants.c.id, variants.c.at, variants.c.variant)
    rows = connection.execute(query.where(variants.c.profile_id == profile).order_by(variants.c.at))
    return [msgspec.convert(as_dict(row), KeptVariant) for row in rows]


def keep_variant(connection: Connection, profile: str, kept: KeptVariant) -> None:
    """No variant is ever dropped to make room for another."""
    lock(connection, profile)
    mine = variants.c.profile_id == profile
    version = {"at": kept.at, "variant": msgspec.to_builtins(kept.variant)}
    connection.execute(
        insert(connection, variants)
        .values(profile_id=profile, id=kept.id, **version)
        .on_conflict_do_update(
            index_elements=list(variants.primary_key), set_=version, where=variants.c.at < kept.at
        )
    )
    sizes = select(func.count(variants.c.variant), func.sum(func.length(variants.c.variant)))
    count, size = connection.execute(sizes.where(mine)).one()
    if count > MAX_VARIANTS or (size or 0) > MAX_VARIANT_CHARACTERS:
        raise Refused(
            "variants_full", limit=MAX_VARIANTS, megabytes=MAX_VARIANT_CHARACTERS // 10**6
        )
    deleted = select(variants.c.id).where(mine, variants.c.variant.is_(None))
    oldest = deleted.order_by(variants.c.at.desc()).offset(MAX_DELETED_VARIANTS)
    connection.execute(delete(variants).where(mine, variants.c.id.in_(oldest)))


def _revoke(connection: Connection, key: str) -> None:
    row = {"key": key, "touched": wall_clock.now()}
    connection.execute(insert(connection, revoked).values(row).on_conflict_do_nothing())
