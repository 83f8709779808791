"""Reading a player's profile, with their list of tables brought up to date."""

from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection

from chiche.server import wall_clock
from chiche.server.live.registry import Registry
from chiche.server.protocol.profiles import GameRecord, Profile, Rivals, TableSummary
from chiche.server.refusals import Refused
from chiche.server.storage import edits, erasing, history, parties, profiles, saved_rows
from chiche.server.storage.history import Entry

MAX_LISTED_TABLES = 500


async def profile_of(registry: Registry, profile: str, lists_all: bool = False) -> Profile:
    database, limit = registry.services.database, None if lists_all else MAX_LISTED_TABLES
    entries = await database.read(history.entries_of, profile, limit)
    summaries = [await _up_to_date(registry, profile, entry) for entry in entries]
    tables = sorted(filter(None, summaries), key=lambda summary: -summary.at)

    def read(connection: Connection) -> Profile:
        own_parties = parties.summaries_of(connection, profile)
        party_at = {party.table: party.id for party in own_parties}
        return Profile(
            id=profile,
            name=profiles.name_of(connection, profile),
            now=wall_clock.now(),
            tables=[replace(summary, party=party_at.get(summary.id)) for summary in tables],
            parties=own_parties,
            bests=profiles.bests_of(connection, profile),
            variants=edits.variant_versions(connection, profile),
            attempts=edits.attempt_versions(connection, profile),
        )

    return await database.read(read)


def records_of(connection: Connection, profile: str) -> list[GameRecord]:
    """Count a player's finished games and wins. The game that was played last comes first."""
    records: dict[tuple[str, str | None, Rivals | None], GameRecord] = {}
    for summary in (entry.summary for entry in history.entries_of(connection, profile)):
        if summary and summary.status == "over" and not summary.is_practice:
            key = summary.game, summary.variant, summary.rivals
            record = records.setdefault(key, GameRecord(*key, played=0, won=0))
            record.played += 1
            record.won += summary.won
    return list(records.values())


async def export(registry: Registry, profile: str) -> dict[str, Any]:
    """Return all that is kept about a player, but for the secrets of their devices and seats."""
    database, whole = (
        registry.services.database,
        await profile_of(registry, profile, lists_all=True),
    )
    chat = {}
    for entry in await database.read(history.entries_of, profile):
        if lines := await database.read(erasing.lines_said, profile, entry.table_id):
            chat[entry.table_id] = lines
    rows = await database.read(saved_rows.exported, profile)
    rows["parties"] = await database.read(parties.exported, profile)
    return {"chiche_profile": 1, "name": whole.name, "tables": whole.tables, "chat": chat, **rows}


async def _up_to_date(registry: Registry, profile: str, entry: Entry) -> TableSummary | None:
    summary, lines_said = entry.summary, entry.lines_said
    if entry.is_gone:
        return replace(summary, is_gone=True) if summary and summary.status == "over" else None
    if entry.is_stale:
        try:
            table = (await registry.room(entry.table_id)).table
        except Refused:
            # A table that cannot be read now is listed as it was last known.
            return summary
        summary = (await registry.services.database.write(history.note, table)).get(profile)
        lines_said = table.lines_said
    return summary and replace(summary, unread=max(0, lines_said - entry.lines_read))
