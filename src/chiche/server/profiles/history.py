"""A profile's tables, summed up when they are asked for, so that a move costs nothing more."""

from msgspec.structs import replace
from sqlalchemy import Connection

from chiche.games import new_game
from chiche.games.towers.game import TowerGame
from chiche.server.live.registry import Registry
from chiche.server.protocol.profiles import Profile, TableSummary
from chiche.server.refusals import Refused
from chiche.server.storage import profiles, seats
from chiche.server.storage.seats import Held
from chiche.server.tables import deadlines
from chiche.server.tables.automatic import is_awaited
from chiche.server.tables.table import Table


async def profile_of(registry: Registry, profile: str) -> Profile:
    database = registry.services.database
    held = await database.read(seats.held_by, profile)
    summaries = [await _up_to_date(registry, profile, each) for each in held]
    tables = sorted(filter(None, summaries), key=lambda summary: -summary.at)

    def read(connection: Connection) -> Profile:
        name, bests = profiles.name_of(connection, profile), profiles.bests_of(connection, profile)
        return Profile(name, tables, bests, profiles.variant_times(connection, profile))

    return await database.read(read)


async def _up_to_date(registry: Registry, profile: str, held: Held) -> TableSummary | None:
    write = registry.services.database.write
    if held.touched is None:
        if held.summary and held.summary.status == "over":
            return replace(held.summary, is_gone=True)
        await write(seats.note_summary, profile, held, 0, None)
        return None
    if not held.is_stale:
        return held.summary
    try:
        table = (await registry.room(held.table_id)).table
    except Refused:
        # A table that cannot be read today keeps its seats for another day.
        return held.summary
    summary = _summary(table, held.keys, held.touched)

    def note(connection: Connection) -> None:
        profiles.lock(connection, profile)
        seats.note_summary(connection, profile, held, table.version, summary)
        if summary and summary.score and _counts_as_best(table):
            profiles.keep_best(connection, profile, summary.game, summary.score, table.id)

    await write(note)
    return summary


def _summary(table: Table, keys: frozenset[str], at: float) -> TableSummary | None:
    if not (held := table.seats_of(keys)):
        return None
    awaited = tuple(seat for seat in held if _waits_for(table, seat))
    has_won = any(seat in table.winners for seat in held)
    score = table.game.score if isinstance(table.game, TowerGame) else None
    return TableSummary(
        id=table.id,
        game=table.setup.game,
        status=table.status,
        names=[player.name for _, player in table.seated()],
        yours=[table.player(seat).name for seat in held],
        at=at,
        variant=table.setup.variant.name if table.setup.variant else None,
        won=has_won,
        your_turn=bool(awaited),
        deadline=deadlines.shown(table, awaited) if awaited else None,
        # The others may have climbed on after a concession.
        score=score if has_won else score and 0,
        day=table.setup.day,
    )


def _waits_for(table: Table, seat: int) -> bool:
    return not table.player(seat).conceded if table.is_paused else is_awaited(table, seat)


def _counts_as_best(table: Table) -> bool:
    """It was judged by the server, under the usual rules, and built by people."""
    setup = table.setup
    usual = new_game(setup.game, setup.players)
    options = dict(usual.options)
    is_usual = setup.options == options and setup.recipe == usual.ruleset.recipe(options)
    had_bots = bool(table.attendance.bots or table.absences)
    return setup.referee == "physics" and is_usual and not had_bots
