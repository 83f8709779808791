"""Deleting a player."""

from chiche.server.live.registry import Registry
from chiche.server.storage import erasing, history, parties, seats
from chiche.server.storage.history import Entry
from chiche.server.storage.journal import query


async def delete(registry: Registry, profile: str) -> None:
    """Delete a player, and erase their name and chat wherever they went.

    Each step is a short transaction, so that no move waits long. The player's own row goes last,
    so a request that fails half-way can be made again.
    """
    services, database = registry.services, registry.services.database
    found = await database.read(erasing.credits_of, profile)
    await database.write(erasing.erase_credits, found)
    await registry.note_changed({holder for holder, _ in found.variants}, found.tables)
    own_parties = await database.read(parties.members_of, profile)
    while not await database.write(erasing.remove, profile):
        for entry in await database.read(history.entries_of, profile):
            await _leave(registry, profile, entry)
    await registry.note_changed([profile])
    for party_id in own_parties:
        await services.parties.note_changed(party_id)
    await query(services.store.wipe_deleted, thread=services.journal.thread)


async def _leave(registry: Registry, profile: str, entry: Entry) -> None:
    database, table_id = registry.services.database, entry.table_id
    if not (entry.is_gone or (entry.summary and entry.summary.status == "over")):
        await registry.concede(table_id, await database.read(seats.keys_of, profile, table_id))
    if await database.write(erasing.leave_table, profile, table_id):
        registry.note_deleted(table_id)
    else:
        await registry.note_changed(tables=[table_id])
