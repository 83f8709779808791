"""Restoring a party from a backup. Its members' owners are restored later, with the players."""

from collections import defaultdict

import msgspec
from sqlalchemy import Connection, select, update

from chiche.server import wall_clock
from chiche.server.parties.party import Roster
from chiche.server.storage import erasing, parties, schema
from chiche.server.storage.archive import SavedRows
from chiche.server.storage.schema import insert, memberships, party_games


def is_party(saved: SavedRows) -> bool:
    return schema.parties.name in saved.rows or party_games.name in saved.rows


def is_whole(saved: SavedRows) -> bool:
    """Say whether an entry has one party, and only games of that party and its members."""
    if len(rows := saved.rows.get(schema.parties.name, [])) != 1:
        return False
    known = {None, *(member["id"] for member in rows[0]["roster"].get("members", []))}
    return all(
        game["party_id"] == rows[0]["id"] and known.issuperset(game["lineup"]["seats"])
        for game in saved.rows.get(party_games.name, [])
    )


def restore(connection: Connection, saved: SavedRows) -> None:
    """Add the party, or else the members, games and results that the database lacks.

    If the backup has a later version of the party, its decisions replace the stored ones. A
    version from before a name was erased is left out.
    """
    [row], column = saved.rows[schema.parties.name], schema.parties.c
    parties.lock(connection, [row["id"]])
    if row["version"] < erasing.erased_at(connection, row["id"]):
        return
    added = insert(connection, schema.parties).values(row | {"touched": wall_clock.now()})
    connection.execute(added.on_conflict_do_nothing())
    stored = connection.execute(select(schema.parties).where(column.id == row["id"])).one()
    is_later = row["version"] > stored.version
    rosters = (row["roster"], stored.roster) if is_later else (stored.roster, row["roster"])
    kept, other = (msgspec.convert(roster, Roster) for roster in rosters)
    known = {member.id for member in kept.members}
    kept.members += [member for member in other.members if member.id not in known]
    kept.evening = max(kept.evening, other.evening)
    merged = {"roster": msgspec.to_builtins(kept), "version": max(row["version"], stored.version)}
    connection.execute(update(schema.parties).where(column.id == row["id"]).values(merged))
    for game in saved.rows.get(party_games.name, []):
        connection.execute(insert(connection, party_games).values(game).on_conflict_do_nothing())
        this_game = update(party_games).where(party_games.c.table_id == game["table_id"])
        if is_later:
            connection.execute(this_game.values(lineup=game["lineup"]))
        outcome = {"result": game["result"], "tower": game["tower"]}
        connection.execute(this_game.where(party_games.c.result.is_(None)).values(outcome))


def erase_again(connection: Connection, player: SavedRows) -> None:
    """Erase the members that a deleted player had, unless someone else has taken them over."""
    members: dict[str, list[str]] = defaultdict(list)
    for row in player.rows.get(memberships.name, []):
        owner = select(memberships).filter_by(party_id=row["party_id"], member=row["member"])
        if not connection.execute(owner).first():
            members[row["party_id"]].append(row["member"])
    erasing.erase_members(connection, members)
