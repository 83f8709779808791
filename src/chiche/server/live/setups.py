"""Preparing a new table: its options, its pieces and what stands at the start."""

from functools import partial
from hashlib import sha256
from typing import Any

import msgspec

from chiche.core.reading import check_nesting
from chiche.games import new_game
from chiche.games.towers.game import TowerGame
from chiche.physics.availability import require_engine
from chiche.physics.types import Body
from chiche.server.limits import Client
from chiche.server.live.services import Services
from chiche.server.protocol import NewTable
from chiche.server.refusals import Refused
from chiche.server.tables import deadlines
from chiche.server.tables.facts import Opened
from chiche.server.tables.keys import new_seed
from chiche.server.tables.physics_state import PhysicsState
from chiche.server.tables.titles import shown_title
from chiche.server.workers import files, jobs

CLOCK_SECONDS = range(1, 86_401)


async def table_setup(services: Services, client: Client, wanted: NewTable) -> Opened:
    """Check a table that is asked for, and return the fact that opens it."""
    if wanted.clock_seconds is not None and wanted.clock_seconds not in CLOCK_SECONDS:
        raise Refused("bad_clock", low=CLOCK_SECONDS[0], high=CLOCK_SECONDS[-1])
    deadlines.check_clock(wanted.clock_days, wanted.clock_seconds)
    check_nesting([wanted.options, wanted.recipe])
    game = new_game(
        wanted.game,
        wanted.players,
        wanted.options,
        referee=wanted.referee,
        recipe=wanted.recipe,
    )
    referee, bodies = None, []
    if isinstance(game, TowerGame):
        referee = wanted.referee
        if wanted.clock_days and not game.referee_traits.has_physics:
            raise Refused("no_days_with_wood")
        if own := game.options["pieces"]:
            # This checks the table's own pieces, and caches them for the players.
            await own_pieces(services, client, own)
        if game.referee_traits.has_physics:
            bodies = await _first_bodies(services, client, game)
    options, clock = dict(game.options), wanted.clock_seconds
    return Opened(
        game.id,
        game.players,
        options,
        referee,
        new_seed(),
        clock,
        bodies,
        game.ruleset.recipe(options),
        variant=shown_title(wanted.variant),
        clock_days=wanted.clock_days,
    )


async def _first_bodies(services: Services, client: Client, game: TowerGame) -> list[Body]:
    state = PhysicsState.of(game, [])
    require_engine()
    if game.first_base:
        pool = services.workers.files if state.pieces else services.workers.physics
        return await pool.run(client, jobs.first_bodies, state, game.first_base)
    services.background.start(services.workers.physics.warm_up(jobs.load_physics))
    return []


async def own_pieces(services: Services, client: Client, own: dict[str, Any]) -> bytes:
    """Return the pieces that a `pieces` option gives, as gzipped JSON."""
    make = partial(services.workers.files.run, client, files.pieces, own)
    return await services.workers.cached(client, sha256(msgspec.json.encode(own)).digest(), make)
