"""Removing a player's name and chat from everywhere that they went."""

import json
from collections.abc import Collection, Mapping
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import (
    ColumnElement,
    Connection,
    Text,
    delete,
    false,
    or_,
    select,
    type_coerce,
    update,
)

from chiche.server.parties import commands as party_commands
from chiche.server.protocol.profiles import VariantEdit
from chiche.server.storage import devices, edits, history, joining, parties, profiles, schema, seats
from chiche.server.storage.appending import lock_versions, storable
from chiche.server.storage.schema import changes, erased_tables, insert, seat_keys, tables, variants
from chiche.server.tables import erasure, facts
from chiche.server.tables.facts import decode_facts, encode_facts
from chiche.server.tables.keys import key_of
from chiche.server.tables.seating import Changes, Seating

# In `erased_tables`, the version of a table that was deleted: no backup has a later one.
DELETED = 2**31 - 1


class Credits(NamedTuple):
    """The tables and the other players' variants that name a player as their author."""

    tables: list[str]
    variants: list[tuple[str, str]]


def names_of(connection: Connection, profile: str) -> set[str]:
    """Return the player's names, and those under which they sat alone at a device."""
    summaries = filter(None, (entry.summary for entry in history.entries_of(connection, profile)))
    names = {summary.yours[0] for summary in summaries if len(summary.yours) == 1}
    return names | profiles.every_name(connection, profile)


def credits_of(connection: Connection, profile: str) -> Credits:
    """Find where a player is the author.

    An author is free text, and two people may have one name. So a variant counts as the player's
    only if they have kept or played one of that title, or have played with whoever has it, and if
    that person does not have the same name.
    """
    names = names_of(connection, profile)
    own = [kept.variant for kept in edits.variants_of(connection, profile) if kept.variant]
    signed = {each.author for each in own if each.author}
    authors = names | {author for author in signed if any(name in author for name in names)}
    entries = history.entries_of(connection, profile)
    titles = {each.name for each in own} | {
        e.summary.variant for e in entries if e.summary and e.summary.variant
    }
    own_tables = select(schema.history.c.table_id).where(schema.history.c.profile_id == profile)
    met = select(schema.history.c.profile_id).where(schema.history.c.table_id.in_(own_tables))
    friends = set(connection.scalars(met))

    found = Credits([], [])
    openings = select(changes.c.table_id, changes.c.facts).join(tables).where(changes.c.number == 1)
    for table_id, text in connection.execute(
        openings.where(_mentions(changes.c.facts, authors | signed))
    ).all():
        setup, owners = decode_facts(text)[0], seats.owners(connection, table_id)
        if not (isinstance(setup, facts.Opened) and (title := setup.variant)):
            continue
        seating = Seating(seats.stored_changes(connection, table_id))
        others = {name for key, name in seating.names.items() if key not in owners.get(profile, ())}
        is_near = title.name in titles or not friends.isdisjoint(owners)
        is_own = title.author in signed if profile in owners else False
        if (is_own or (title.author in authors and is_near)) and title.author not in others:
            found.tables.append(table_id)
    copies = select(variants, schema.profiles.c.name).join(schema.profiles)
    mentioning = _mentions(type_coerce(variants.c.variant, Text), authors)
    for row in connection.execute(copies.where(variants.c.profile_id != profile, mentioning)):
        is_near = row.variant.get("name") in titles or row.profile_id in friends
        if is_near and row.variant.get("author") in authors - {row.name}:
            found.variants.append((row.profile_id, row.id))
    return found


def erase_credits(connection: Connection, found: Credits) -> None:
    for holder, variant_id in sorted(found.variants):
        profiles.lock(connection, holder)
        for kept in edits.variants_of(connection, holder):
            if kept.id == variant_id and kept.variant:
                edit = VariantEdit(kept.id, replace(kept.variant, author=None), kept.at)
                edits.merge_variant(connection, holder, edit)
    for table_id in lock_versions(connection, found.tables):
        if stored := seats.stored_changes(connection, table_id):
            _rewrite(connection, table_id, stored, *erasure.without_author(stored))


def lines_said(connection: Connection, profile: str, table_id: str) -> list[str]:
    keys = seats.keys_of(connection, profile, table_id)
    return erasure.lines_said(seats.stored_changes(connection, table_id), keys)


def leave_table(connection: Connection, profile: str, table_id: str) -> bool:
    """Erase a player from a table and from the other players' summaries of it.

    Returns True if the table was deleted, because no other person had sat there.
    """
    names = profiles.every_name(connection, profile)
    if party_id := parties.party_of_table(connection, table_id):
        parties.lock(connection, [party_id])
    lock_versions(connection, [table_id])
    own_rows = (seat_keys.c.profile_id == profile, seat_keys.c.table_id == table_id)
    former = frozenset(connection.scalars(select(seat_keys.c.key).where(*own_rows)))
    keys = seats.keys_of(connection, profile, table_id)
    entry = (schema.history.c.profile_id == profile, schema.history.c.table_id == table_id)
    summary = connection.scalar(select(schema.history.c.summary).where(*entry))
    connection.execute(delete(seat_keys).where(*own_rows))
    connection.execute(delete(schema.history).where(*entry))
    if seats.stored_changes(connection, table_id):
        return erase_seats(connection, table_id, keys, former, names)
    own = summary["yours"] if summary else names
    _rename_in_summaries(connection, table_id, dict(zip(own, erasure.free_names(()), strict=False)))
    _note_erased(connection, table_id, DELETED)
    return False


def erase_seats(
    connection: Connection,
    table_id: str,
    keys: frozenset[str],
    former: frozenset[str] = frozenset(),
    names: Collection[str] = (),
) -> bool:
    """Erase a person from a locked table, as `erasure.erased` does. True if that deleted it."""
    stored = seats.stored_changes(connection, table_id)
    erased = erasure.erased(stored, keys, former, names)
    _rename_in_summaries(connection, table_id, erased.names)
    _rename_in_party(connection, table_id, stored, erased.names)
    if erased.has_other_people:
        _rewrite(connection, table_id, stored, erased.changes, erased.last)
        return False
    connection.execute(delete(tables).where(tables.c.id == table_id))
    _note_erased(connection, table_id, DELETED)
    return True


def erase_members(connection: Connection, members: Mapping[str, Collection[str]]) -> None:
    """Erase these members of each party, and delete any party that has had no other person."""
    for party_id in parties.lock(connection, members):
        with parties.editing(connection, party_id) as party:
            party_commands.erase(party, members[party_id])
        if all(member.is_erased for member in party.roster.members):
            parties.remove(connection, schema.parties.c.id == party_id)
        _note_erased(connection, party_id, parties.version_of(connection, party_id) or DELETED)


def remove(connection: Connection, profile: str) -> bool:
    """Erase a player from their parties, and delete them. Returns False if they still have tables.

    The parties come first, so that none can give the player another seat.
    """
    profiles.lock(connection, profile)
    erase_members(connection, parties.members_of(connection, profile))
    if history.entries_of(connection, profile, limit=1):
        return False
    profiles.revoke_links(connection, profile)
    devices.remove(connection, profile)
    joining.remove(connection, profile, heir=None)
    return True


def erased_at(connection: Connection, table_id: str) -> int:
    """Return the version from which a table or party no longer has a deleted name, or 0."""
    query = select(erased_tables.c.version).where(erased_tables.c.key == key_of(table_id))
    return connection.scalar(query) or 0


def _rewrite(
    connection: Connection, table_id: str, stored: Changes, new: Changes, last: list[facts.Fact]
) -> None:
    """Replace a table's changes, and add `last` for the processes that have them in memory."""
    for number, (before, after) in enumerate(zip(stored, new, strict=True), 1):
        if after != before:
            row = update(changes).where(changes.c.table_id == table_id, changes.c.number == number)
            connection.execute(row.values(facts=storable(connection, encode_facts(after))))
    if last and (version := seats.append(connection, table_id, last)):
        _note_erased(connection, table_id, version)


def _note_erased(connection: Connection, table_id: str, version: int) -> None:
    row = insert(connection, erased_tables).values(key=key_of(table_id), version=version)
    connection.execute(row.on_conflict_do_update(index_elements=["key"], set_={"version": version}))


def _rename_in_summaries(connection: Connection, table_id: str, names: Mapping[str, str]) -> None:
    rows = schema.history
    listed = select(rows.c.profile_id, rows.c.summary).where(rows.c.table_id == table_id)
    for profile, summary in connection.execute(listed.where(rows.c.summary.is_not(None))).all():
        for field in ("names", "yours"):
            summary[field] = [names.get(name, name) for name in summary[field]]
        row = update(rows).where(rows.c.profile_id == profile, rows.c.table_id == table_id)
        connection.execute(row.values(summary=summary))


def _rename_in_party(
    connection: Connection, table_id: str, stored: Changes, names: Collection[str]
) -> None:
    """Take an erased name from any member who went to another player with their seat."""
    game = connection.execute(select(schema.party_games).filter_by(table_id=table_id)).first()
    if not game:
        return
    arrivals = (fact for fact in chain(*stored) if isinstance(fact, facts.Sat) and fact.key)
    erased = {game.lineup["seats"][sat.seat]: sat.name for sat in arrivals if sat.name in names}
    with parties.editing(connection, game.party_id) as party:
        named = [each.id for each in party.roster.members if erased.get(each.id) == each.name]
        party_commands.anonymise(party, named)
    if named:
        _note_erased(connection, game.party_id, parties.version_of(connection, game.party_id))


def _mentions(column: ColumnElement[str], authors: Collection[str]) -> ColumnElement[bool]:
    """Narrow a search of JSON texts to those that may have one of these authors.

    Only the ASCII start of each is compared, as the rest may be stored with or without escapes.
    """
    starts = {f'"author":{json.dumps(author)}'.partition("\\")[0] for author in authors}
    return or_(false(), *(column.contains(start, autoescape=True) for start in starts))
