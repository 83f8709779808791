"""The commands of a party that also open or change a table."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict, replace
from sqlalchemy import Connection

from chiche.core.errors import ChicheError
from chiche.core.reading import check_nesting
from chiche.server.limits import Client
from chiche.server.live.registry import Registry, first_change
from chiche.server.live.setups import table_setup
from chiche.server.parties import commands, lineup
from chiche.server.parties.lineup import Plan
from chiche.server.parties.party import Party
from chiche.server.protocol import NewTable
from chiche.server.protocol.parties import NextGame, Remove, TakeOver
from chiche.server.refusals import Refused
from chiche.server.storage import seats
from chiche.server.storage.appending import append_changes, lock_versions
from chiche.server.storage.devices import Caller
from chiche.server.tables import commands as table_commands
from chiche.server.tables.facts import Opened
from chiche.server.tables.keys import new_key, new_table_id
from chiche.server.tables.table import Table

# A table is prepared again if the number of people changes meanwhile, but only this often.
ATTEMPTS = 5

# Decides who plays a party's next game, or returns None if no game is to be started.
Planner = Callable[[Party], Plan | None]


class _Opened(NamedTuple):
    """A new table, the player who owns each of its keys, and the keys of those who are here."""

    table: Table
    owners: dict[str, str]
    present: frozenset[str]


class _PlanChanged(Exception):
    """Undoes a transaction whose table was prepared for another game or number of players."""


async def start(
    registry: Registry, client: Client, party_id: str, caller: Caller, command: NextGame
) -> None:
    """Open a party's next table, unless someone else has just done so."""
    if command.choice:
        check_nesting([command.choice.options, command.choice.recipe])
    plan = partial(lineup.plan, player=caller.player, command=command)
    await _start(registry, client, party_id, caller, plan)


async def start_awaited(registry: Registry, client: Client, party_id: str, caller: Caller) -> None:
    """Open the table of a game that was waiting for people, if they have all joined."""

    def plan(party: Party) -> Plan | None:
        planned = lineup.awaited_plan(party)
        return planned if planned and not planned.missing else None

    # The caller's own request has succeeded, and the host can still start the game by hand.
    with suppress(ChicheError):
        await _start(registry, client, party_id, caller, plan)


async def take_over(registry: Registry, party_id: str, caller: Caller, command: TakeOver) -> None:
    """Give a member the seat of a bot."""
    services, key = registry.services, new_key()
    party = await services.parties.read(party_id)
    member, game = commands.newcomer(party, caller.player, command.member)

    def note(connection: Connection, party: Party) -> None:
        commands.take_over(party, caller.player, command, game.table)
        lock_versions(connection, [game.table])
        seats.add(connection, caller.player, game.table, key)

    room = await registry.room(game.table)
    await room.placing.change_after_verdict(
        lambda table: table_commands.take_over(table, command.seat, member.name, key),
        also=lambda connection: services.parties.edit(connection, party_id, caller, note),
    )
    await services.note_players([caller.player])
    await services.parties.note_changed(party_id)


async def remove(registry: Registry, party_id: str, caller: Caller, command: Remove) -> None:
    """Take a member out of the party, and then concede their seat in the game in play."""

    def apply(_: Connection, party: Party) -> Party:
        commands.apply(party, caller.player, command)
        return party

    party = await registry.services.parties.change(party_id, caller, apply)
    if (game := party.game_in_play) and command.member in game.lineup.seats:
        table = (await registry.room(game.table)).table
        key = table.player(game.lineup.seats.index(command.member)).key
        await registry.concede(table.id, frozenset([key] if key else []))
    if player := party.owners.get(command.member):
        await registry.services.note_players([player])


async def _start(
    registry: Registry, client: Client, party_id: str, caller: Caller, plan: Planner
) -> None:
    services = registry.services
    for _ in range(ATTEMPTS):
        party = await services.parties.read(party_id)
        commands.note_visit(party, [caller.player])
        if not (planned := plan(party)):
            return
        # Preparing a table may need a worker, so it is done before the party is locked.
        wanted = asdict(replace(planned.choice, players=planned.seat_count))
        setup = await table_setup(services, client, NewTable(name="", **wanted))
        client.count_table()
        client.count_kept(len(msgspec.json.encode(setup)))
        with suppress(_PlanChanged):
            open_table = partial(_open, plan=plan, prepared=planned, setup=setup)
            if opened := await services.parties.change(party_id, caller, open_table):
                registry.note_opened(opened.table, opened.present)
                await registry.note_changed(set(opened.owners.values()))
            return
    raise Refused("busy")


def _open(
    connection: Connection, party: Party, *, plan: Planner, prepared: Plan, setup: Opened
) -> _Opened | None:
    if not (planned := plan(party)):
        return None
    if (planned.choice, planned.seat_count) != (prepared.choice, prepared.seat_count):
        raise _PlanChanged
    if planned.missing:
        lineup.wait(party, planned, setup)
        return None
    # The variant's author is kept only at its table.
    if planned.is_again and (last := seats.stored_setup(connection, party.roster.last_table or "")):
        setup = replace(setup, variant=last.variant)
    table_id = new_table_id()
    change, owners = lineup.seat(party, planned, table_id, setup)
    table, first = first_change(table_id, change)
    append_changes(connection, [first])
    for key, owner in owners.items():
        seats.add(connection, owner, table_id, key)
    here = {party.owners[member.id] for member in party.present}
    return _Opened(table, owners, frozenset(key for key in owners if owners[key] in here))
