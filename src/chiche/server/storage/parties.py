"""Loading and saving parties.

Locks are taken in this order: a player, a party, a table, and then the row of its game. A result
is written under the table's lock alone, so the end of a game never waits for its party.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Connection, delete, select, update

from chiche.physics.types import Body
from chiche.server import wall_clock
from chiche.server.parties import commands, scores
from chiche.server.parties.codes import CODE_SECONDS, new_code
from chiche.server.parties.party import Code, Game, Lineup, Party, Result, Roster
from chiche.server.protocol.parties import PartySummary
from chiche.server.refusals import Refused
from chiche.server.storage import seats
from chiche.server.storage.schema import (
    insert,
    memberships,
    parties,
    party_codes,
    party_games,
    tables,
)
from chiche.server.tables import callers
from chiche.server.tables.table import Table

EVENINGS_AT_A_TIME = 20
MAX_LISTED_PARTIES = 50


def create(connection: Connection, party_id: str) -> None:
    now = wall_clock.now()
    roster = msgspec.to_builtins(Roster(active_at=now))
    connection.execute(parties.insert().values(id=party_id, version=1, roster=roster, touched=now))


def load(connection: Connection, party_id: str, absence_seconds: float = 0) -> Party:
    """Return a party, or refuse an id that has none."""
    stored = connection.scalar(select(parties.c.roster).where(parties.c.id == party_id))
    if stored is None:
        raise Refused("no_party")
    party = Party(party_id, msgspec.convert(stored, Roster), wall_clock.now(), absence_seconds)
    party.games = games_of(connection, party_id, party.roster.evening)
    for row in connection.execute(select(memberships).where(memberships.c.party_id == party_id)):
        party.owners[row.member], party.seen[row.member] = row.profile_id, row.seen
    code = select(party_codes.c.code, party_codes.c.until).filter_by(party_id=party_id)
    valid = connection.execute(code.where(party_codes.c.until > party.now)).first()
    party.code = Code(*valid) if valid else None
    return party


def lock(connection: Connection, party_ids: Collection[str]) -> list[str]:
    """Lock those of the parties that exist, and return their ids."""
    chosen = select(parties.c.id).where(parties.c.id.in_(list(party_ids))).order_by(parties.c.id)
    return list(connection.scalars(chosen.with_for_update(key_share=True)))


@contextmanager
def editing(connection: Connection, party_id: str, absence_seconds: float = 0) -> Iterator[Party]:
    """Lock and load a party, and afterwards store whatever has changed in it."""
    lock(connection, [party_id])
    party = load(connection, party_id, absence_seconds)
    before = deepcopy(party)
    yield party
    values: dict[str, Any] = {"touched": party.now}
    if _save_games(connection, before, party) or party.roster != before.roster:
        values |= {"roster": msgspec.to_builtins(party.roster), "version": parties.c.version + 1}
    connection.execute(update(parties).where(parties.c.id == party_id).values(values))
    _save_memberships(connection, before, party)
    _save_code(connection, party)


@contextmanager
def following_seats(
    connection: Connection, party_id: str | None, table_id: str, player: str
) -> Iterator[None]:
    """Give a player the members whose seats they take inside this block, if it has a party."""

    def held() -> set[int]:
        table = Table.load(table_id, seats.stored_changes(connection, table_id))
        return set(table.seats_of(seats.keys_of(connection, player, table_id)))

    if not party_id:
        yield
        return
    with editing(connection, party_id) as party:
        before = held()
        yield
        commands.follow_seats(party, table_id, held() - before, player)


def games_of(connection: Connection, party_id: str, evening: int) -> list[Game]:
    column = party_games.c
    query = (
        select(column.table_id, column.started, column.lineup, column.result, tables.c.touched)
        .outerjoin(tables, tables.c.id == column.table_id)
        .where(column.party_id == party_id, column.evening == evening)
    )
    return [
        Game(
            row.table_id,
            evening,
            row.started,
            msgspec.convert(row.lineup, Lineup),
            row.result and msgspec.convert(row.result, Result),
            row.touched,
        )
        for row in connection.execute(query.order_by(column.started))
    ]


def evenings_of(connection: Connection, party_id: str, before: int) -> dict[int, list[Game]]:
    """Return the games of the latest evenings before the one with this number, the newest first."""
    evening = party_games.c.evening
    listed = select(evening).where(party_games.c.party_id == party_id, evening < before).distinct()
    numbers = connection.scalars(listed.order_by(evening.desc()).limit(EVENINGS_AT_A_TIME)).all()
    return {number: games_of(connection, party_id, number) for number in numbers}


def best_tower(connection: Connection, party_id: str, evening: int) -> list[Body]:
    if not (best := scores.best_tower(games_of(connection, party_id, evening))):
        raise Refused("not_found")
    bodies = connection.scalar(select(party_games.c.tower).where(_game_at(best.table)))
    return msgspec.convert(bodies, list[Body])


def party_of_code(connection: Connection, code: str) -> str | None:
    valid = (party_codes.c.code == code, party_codes.c.until > wall_clock.now())
    party_id: str | None = connection.scalar(select(party_codes.c.party_id).where(*valid))
    return party_id


def note_result(connection: Connection, table: Table) -> str | None:
    """Store the result of a party's table, or take it back after an undo.

    Returns the party's id if this has changed anything.
    """
    query = select(party_games.c.party_id, party_games.c.result, party_games.c.lineup)
    query = query.where(_game_at(table.id))
    if not (row := connection.execute(query).first()):
        return None
    if (row.result and row.result["winners"]) == (table.winners if table.is_over else None):
        return None
    result, bodies = None, list[Body]()
    if table.is_over:
        changes = seats.stored_changes(connection, table.id)
        tower, bodies = scores.tallest_tower(changes)
        result = Result(table.winners, tower, callers.points_by_member(table, row.lineup["seats"]))
    values = msgspec.to_builtins({"result": result, "tower": bodies})
    connection.execute(update(party_games).where(_game_at(table.id)).values(values))
    return str(row.party_id)


def party_of_table(connection: Connection, table_id: str) -> str | None:
    query = select(party_games.c.party_id).where(_game_at(table_id))
    party_id: str | None = connection.scalar(query)
    return party_id


def member_at(connection: Connection, table_id: str, profile: str, name: str) -> str | None:
    """Return the id of a player's member of this name, or None if the table is no party's.

    Refuses a name that is not that of one of the player's members.
    """
    if not (party_id := party_of_table(connection, table_id)):
        return None
    for member in load(connection, party_id).members_of(profile):
        if member.name == name:
            return member.id
    raise Refused("not_member")


def members_of(connection: Connection, profile: str) -> dict[str, list[str]]:
    """Return the ids of a player's members, even former ones, in each party from the last seen."""
    own = select(memberships).join(parties, parties.c.id == memberships.c.party_id)
    own = own.where(memberships.c.profile_id == profile).order_by(memberships.c.seen.desc())
    found: dict[str, list[str]] = {}
    for row in connection.execute(own):
        found.setdefault(row.party_id, []).append(row.member)
    return found


def summaries_of(connection: Connection, profile: str) -> list[PartySummary]:
    """Return the parties that a player is in, from the one that they visited last."""
    summaries = []
    for party_id in list(members_of(connection, profile))[:MAX_LISTED_PARTIES]:
        party = load(connection, party_id)
        if yours := [member.name for member in party.members_of(profile)]:
            names, at = [member.name for member in party.members], party.roster.active_at
            summaries.append(PartySummary(party_id, names, yours, at, party.table))
    return summaries


def exported(connection: Connection, profile: str) -> list[dict[str, Any]]:
    """Return a player's names and chat lines in each of their parties."""
    found = []
    for party_id, own in members_of(connection, profile).items():
        roster = load(connection, party_id).roster
        names = [member.name for member in roster.members if member.id in own]
        chat = [line.text for line in roster.chat if line.member in own]
        found.append({"id": party_id, "names": names, "chat": chat})
    return found


def version_of(connection: Connection, party_id: str) -> int:
    return connection.scalar(select(parties.c.version).where(parties.c.id == party_id)) or 0


def remove(connection: Connection, which: ColumnElement[bool]) -> None:
    """Delete the parties that meet a condition. Their tables stay."""
    chosen = select(parties.c.id).where(which).order_by(parties.c.id).with_for_update()
    for party_id in connection.scalars(chosen).all():
        connection.execute(delete(parties).where(parties.c.id == party_id))
        connection.execute(delete(memberships).where(memberships.c.party_id == party_id))


def _save_games(connection: Connection, before: Party, party: Party) -> bool:
    stored = {game.table: game.lineup for game in before.games}
    changed = [game for game in party.games if game.lineup != stored.get(game.table)]
    for game in changed:
        lineup = {"lineup": msgspec.to_builtins(game.lineup)}
        row = insert(connection, party_games).values(
            table_id=game.table,
            party_id=party.id,
            evening=game.evening,
            started=game.started,
            tower=[],
            **lineup,
        )
        connection.execute(row.on_conflict_do_update(index_elements=["table_id"], set_=lineup))
    return bool(changed)


def _save_memberships(connection: Connection, before: Party, party: Party) -> None:
    of_party, member = memberships.c.party_id == party.id, memberships.c.member
    if ended := [each for each, owner in before.owners.items() if party.owners.get(each) != owner]:
        connection.execute(delete(memberships).where(of_party, member.in_(ended)))
    for each, owner in party.owners.items():
        if before.owners.get(each) != owner:
            row = {"profile_id": owner, "party_id": party.id, "member": each, "seen": party.now}
            connection.execute(memberships.insert().values(row))
    if seen := [each for each, at in party.seen.items() if at != before.seen.get(each)]:
        connection.execute(
            update(memberships).where(of_party, member.in_(seen)).values(seen=party.now)
        )


def _save_code(connection: Connection, party: Party) -> None:
    """Give a party a code if its door is open and it has none, and end it if the door is closed."""
    if party.code and party.roster.is_open:
        return
    is_own = party_codes.c.party_id == party.id
    connection.execute(delete(party_codes).where(is_own))
    party.code = None
    while party.roster.is_open and not party.code:
        code = Code(new_code(), party.now + CODE_SECONDS)
        row = insert(connection, party_codes).values(
            code=code.text, party_id=party.id, until=code.until
        )
        connection.execute(row.on_conflict_do_nothing())
        if connection.scalar(select(party_codes.c.code).where(is_own)):
            party.code = code


def _game_at(table_id: str) -> ColumnElement[bool]:
    return party_games.c.table_id == table_id
