"""Making two players one. Nothing of either is lost, and the links of both go on working."""

from sqlalchemy import Connection, delete, select, update

from chiche.server.protocol.profiles import AttemptEdit, VariantEdit
from chiche.server.storage import edits, parties, profiles, schema
from chiche.server.storage.schema import as_dict, former_profiles, history, insert, seat_keys, tries


def join(connection: Connection, profile: str, other: str) -> None:
    """Give `profile` all that `other` has, and remove `other`."""
    if other == profile:
        return
    links = {each: profiles.lock(connection, each) for each in sorted((profile, other))}
    # No party may give `other` a seat while their seats are being moved.
    parties.lock(connection, parties.members_of(connection, other))
    profiles.name_if_unnamed(connection, profile, profiles.name_of(connection, other))
    profiles.keep_former_names(connection, profile, profiles.every_name(connection, other))
    _join_edits(connection, profile, other)
    _join_seats(connection, profile, other)
    _join_tries(connection, profile, other)
    for best in profiles.bests_of(connection, other):
        profiles.keep_best(connection, profile, best.challenge, best.score, best.table)
    for table in (schema.devices, schema.joined_links, schema.subscriptions, schema.memberships):
        connection.execute(
            update(table).where(table.c.profile_id == other).values(profile_id=profile)
        )
    connection.execute(schema.joined_links.insert().values(profile_id=profile, key=links[other]))
    remove(connection, other, heir=profile)


def remove(connection: Connection, profile: str, heir: str | None) -> None:
    """Remove a player with all their rows, and note who took them over, if anyone did."""
    connection.execute(delete(schema.profiles).where(schema.profiles.c.id == profile))
    inherited = former_profiles.c.heir == profile
    connection.execute(update(former_profiles).where(inherited).values(heir=heir))
    row = insert(connection, former_profiles).values(id=profile, heir=heir)
    connection.execute(row.on_conflict_do_update(index_elements=["id"], set_={"heir": heir}))


def _join_edits(connection: Connection, profile: str, other: str) -> None:
    for kept in edits.variants_of(connection, other):
        # An edit with no base replaces nothing. One with `at` also records a deletion.
        at = None if kept.id in edits.variant_versions(connection, profile) else kept.at
        edits.merge_variant(connection, profile, VariantEdit(kept.id, kept.variant, -1, at))
    for puzzle in edits.attempt_versions(connection, other):
        theirs, own = (edits.attempt_at(connection, each, puzzle) for each in (other, profile))
        for steps in filter(None, [*theirs.others, theirs.steps, own.steps]):
            edits.edit_attempt(connection, profile, puzzle, AttemptEdit(-1, steps))


def _join_seats(connection: Connection, profile: str, other: str) -> None:
    keys = connection.execute(select(seat_keys).where(seat_keys.c.profile_id == other)).all()
    connection.execute(delete(seat_keys).where(seat_keys.c.profile_id == other))
    for row in keys:
        ownership = {"is_owner": row.is_owner, "has_token": row.has_token}
        connection.execute(
            insert(connection, seat_keys)
            .values(as_dict(row) | {"profile_id": profile})
            .on_conflict_do_update(
                index_elements=list(seat_keys.primary_key),
                set_=ownership,
                where=~seat_keys.c.is_owner,
            )
        )
    for row in connection.execute(select(history).where(history.c.profile_id == other)).all():
        connection.execute(
            insert(connection, history)
            .values(as_dict(row) | {"profile_id": profile})
            .on_conflict_do_update(index_elements=list(history.primary_key), set_={"version": 0})
        )


def _join_tries(connection: Connection, profile: str, other: str) -> None:
    """Keep for each day the first try that was finished, or else the first that was started."""
    of_both = tries.c.profile_id.in_([profile, other])
    order = (tries.c.height.is_(None), tries.c.started)
    rows = connection.execute(select(tries).where(of_both).order_by(*order)).all()
    connection.execute(delete(tries).where(of_both))
    for row in rows:
        kept = insert(connection, tries).values(as_dict(row) | {"profile_id": profile})
        connection.execute(kept.on_conflict_do_nothing())
