"""What a player can do about their profile: revoke its link, merge it, take a copy, delete it."""

from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection

from chiche.server.live.registry import Registry
from chiche.server.profiles.history import profile_of
from chiche.server.refusals import Refused
from chiche.server.storage import erasing, profiles, seats
from chiche.server.tables import commands
from chiche.server.tables.facts import Fact
from chiche.server.tables.table import Table


async def revoke(registry: Registry, profile: str, old_key: str, new_key: str) -> None:
    """The seats get new keys too, since a lost phone has their tokens as well as the link."""

    def replace_keys(connection: Connection) -> list[str]:
        profiles.replace_key(connection, profile, old_key, new_key)
        return seats.rekey(connection, profile)

    await registry.note_written(await registry.services.database.write(replace_keys))


def merge(connection: Connection, profile: str, other: str) -> None:
    if other != profile:
        for each in sorted((profile, other)):
            profiles.lock(connection, each)
        profiles.absorb(connection, profile, other)
        seats.move(connection, profile, other)
        profiles.remove(connection, other)


async def export(registry: Registry, profile: str) -> dict[str, Any]:
    database, whole = registry.services.database, await profile_of(registry, profile)
    chat = {}
    for held in await database.read(seats.held_by, profile):
        if lines := await database.read(erasing.lines_said, held.table_id, held.keys):
            chat[held.table_id] = lines
    rows = await database.read(profiles.rows_of, profile)
    del rows["seats"]
    return {"chiche_profile": 1, "name": whole.name, "tables": whole.tables, "chat": chat, **rows}


async def delete(registry: Registry, profile: str) -> None:
    """The profile goes last, so that a request that fails half-way can be made again."""
    database = registry.services.database
    for held in await database.read(seats.held_by, profile):
        if held.touched is None:
            continue
        if not (held.summary and held.summary.status == "over"):
            keys = await database.read(erasing.own_keys, profile, held.table_id)
            await _leave(registry, held.table_id, keys)
        if await database.write(erasing.erase, profile, held.table_id):
            registry.note_deleted(held.table_id)
        else:
            await registry.note_written([held.table_id])
    await database.write(profiles.remove, profile)


async def _leave(registry: Registry, table_id: str, keys: frozenset[str]) -> None:
    """Nobody must be left waiting for a player who cannot come back."""

    def leave(key: str, table: Table) -> list[Fact]:
        held = table.seats_of(frozenset([key]))
        return commands.leave(table, keys, held[0], concede=True) if held else []

    for key in keys:
        with suppress(Refused):
            room = await registry.room(table_id)
            await room.placing.change_after_verdict(partial(leave, key))
