"""A player's try at the tower of the day: starting it, and reading its results."""

import logging
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from chiche.games.towers.verdicts import STANDS
from chiche.physics.types import Body
from chiche.server import metrics, wall_clock
from chiche.server.daily.setup import setup_of
from chiche.server.limits import Client
from chiche.server.live.registry import Registry
from chiche.server.live.services import Services
from chiche.server.protocol import Collapse
from chiche.server.protocol.daily import BuiltTower, DailyResults, DailyTry
from chiche.server.refusals import Refused
from chiche.server.storage import daily, profiles
from chiche.server.storage.appending import Change
from chiche.server.storage.daily import Start
from chiche.server.tables import commands
from chiche.server.tables.facts import Fact, Practice, encode_facts
from chiche.server.tables.keys import new_key, new_table_id
from chiche.server.tables.table import Table

log = logging.getLogger(__name__)

PRACTICE_DAYS = 366


async def start(services: Services, client: Client, profile: str, now: Start) -> DailyTry:
    """Return the player's try at the day's tower, and start it first if there is none yet."""
    database = services.database
    if earlier := await database.read(daily.find_try, profile, now.day):
        return earlier
    if not (name := await database.read(profiles.name_of, profile)):
        raise Refused("name_first")
    client.count_table()
    setup = await setup_of(services, now.day, client)
    key = new_key()
    change = commands.open_table(setup, name, key, bots=[])
    first = Change(new_table_id(), 1, encode_facts(change), False)
    started = await database.write(daily.start_try, profile, now, first, key)
    if started.table == first.table_id:
        metrics.tables_opened.labels(setup.game).inc()
        log.info("table opened", extra={"table": started.table, "game": setup.game})
        await services.note_players([profile])
    return started


async def practice(
    services: Services, client: Client, profile: str, day: str, name: str, key: str
) -> list[Fact]:
    """Return the facts that open an unranked table with the pieces of a past day."""
    now = wall_clock.now()
    if day >= wall_clock.day_at(now):
        raise Refused("day_not_over")
    if day < wall_clock.day_at(now - PRACTICE_DAYS * wall_clock.DAY):
        raise Refused("day_too_old", limit=PRACTICE_DAYS)
    own = await services.database.read(daily.find_try, profile, day)
    if own and own.height is None:
        raise Refused("finish_first")
    setup = replace(await setup_of(services, day, client), day=None)
    return [*commands.open_table(setup, name, key, bots=[]), Practice(day=day)]


async def results(registry: Registry, profile: str, day: str) -> DailyResults:
    read = registry.services.database.read
    players, best, yours = await read(daily.board, day, profile)
    tower = None
    if yours.table:
        with suppress(Refused):
            tower = _tower_of((await registry.room(yours.table)).table)
    return DailyResults(day, players, best, yours, tower, await read(daily.bot_try, day))


async def finished_tower(registry: Registry, profile: str, day: str, table_id: str) -> list[Body]:
    """Return anyone's finished tower of a day, to a player whose own try at that day is over.

    The bodies are sorted by piece, so that their order does not tell the order of the moves.
    """
    own = await registry.services.database.read(daily.find_try, profile, day)
    if own is None or own.height is None:
        raise Refused("try_first")
    table = (await registry.room(table_id)).table
    if table.setup.day != day:
        raise Refused("no_table")
    if not table.is_over:
        raise Refused("not_over")
    return sorted(_tower_of(table).bodies, key=lambda body: body.piece)


def _tower_of(table: Table) -> BuiltTower:
    history = table.started_game().history
    heights = [move.args[0] for _, move in history if move.verb is STANDS]
    collapse = table.last_collapse and msgspec.json.decode(table.last_collapse, type=Collapse)
    return BuiltTower(collapse.before if collapse else table.bodies, heights, bool(collapse))
