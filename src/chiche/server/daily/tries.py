"""A player's try: starting it, and reading what came of it from its table."""

import logging
from contextlib import suppress

import msgspec

from chiche.games.towers.game import TowerGame
from chiche.games.towers.verdicts import STANDS
from chiche.server import metrics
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
from chiche.server.tables.facts import encode_facts
from chiche.server.tables.keys import key_of, new_table_id, new_token
from chiche.server.tables.table import Table

log = logging.getLogger(__name__)


async def start(services: Services, client: Client, profile: str, now: Start) -> DailyTry:
    """However often it is asked for, a profile has one try for a day."""
    database = services.database
    if earlier := await database.read(daily.find_try, profile, now.day):
        return earlier
    if not (name := await database.read(profiles.name_of, profile)):
        raise Refused("name_first")
    client.count_table()
    setup = await setup_of(services, now.day, client)
    # Nobody is given the token: the profile holds the seat, on all its devices.
    key = key_of(new_token())
    change = commands.open_table(setup, name, key, bots=[])
    first = Change(new_table_id(), 1, encode_facts(change), False)
    started = await database.write(daily.start_try, profile, now, first, key)
    if started.table == first.table_id:
        metrics.tables_opened.labels(setup.game).inc()
        log.info("table opened", extra={"table": started.table, "game": setup.game})
    return started


async def latest(registry: Registry, profile: str) -> DailyTry | None:
    read = registry.services.database.read
    found = await read(daily.find_try, profile)
    if found is None or found.height is not None:
        return found
    await _settle(registry, found.day, profile)
    return await read(daily.find_try, profile, found.day)


async def results(registry: Registry, profile: str, day: str) -> DailyResults:
    read = registry.services.database.read
    await _settle(registry, day)
    players, best, yours = await read(daily.board, day, profile)
    tower = None
    if yours.table:
        with suppress(Refused):
            tower = _tower_of((await registry.room(yours.table)).table)
    return DailyResults(day, players, best, yours, tower, await read(daily.bot_try, day))


async def _settle(registry: Registry, day: str, profile: str | None = None) -> None:
    """Heights are noted when someone looks, so a player need not be there when their game ends."""
    database = registry.services.database
    for table_id in await database.read(daily.unsettled, day, profile):
        if (height := await _height_at(registry, table_id)) is not None:
            await database.write(daily.note_height, day, table_id, height)


async def _height_at(registry: Registry, table_id: str) -> int | None:
    """A table that has expired keeps nothing. One that cannot be read now is left for later."""
    try:
        game = (await registry.room(table_id)).table.game
    except Refused as refused:
        return 0 if refused.code == "no_table" else None
    return game.score if isinstance(game, TowerGame) else None


def _tower_of(table: Table) -> BuiltTower:
    history = table.started_game().history
    heights = [move.args[0] for _, move in history if move.verb is STANDS]
    collapse = table.last_collapse and msgspec.json.decode(table.last_collapse, type=Collapse)
    return BuiltTower(collapse.before if collapse else table.bodies, heights, bool(collapse))
