"""The setup of a try at the tower of the day."""

from collections.abc import Hashable

from chiche.games import BUILT_IN, new_game
from chiche.games.towers.game import TowerGame
from chiche.physics.availability import require_engine
from chiche.server.live.services import Services
from chiche.server.storage import daily
from chiche.server.tables.facts import Opened
from chiche.server.tables.keys import new_seed
from chiche.server.tables.physics_state import PhysicsState
from chiche.server.workers import jobs

# The first built-in game that one person can play alone.
GAME = next(game.id for game in BUILT_IN.values() if 1 in game.player_counts)


async def setup_of(services: Services, day: str, job_owner: Hashable) -> Opened:
    """Return a new setup with the day's pieces and a tremor of its own."""
    require_engine()
    game = new_game(GAME, 1, referee="physics")
    assert isinstance(game, TowerGame)
    seed = await services.database.write(daily.draw_seed, day)
    bodies = await services.workers.physics.run(
        job_owner, jobs.first_bodies, PhysicsState.of(game, []), game.first_base
    )
    options = dict(game.options)
    return Opened(
        game.id,
        1,
        options,
        "physics",
        seed,
        bodies=bodies,
        recipe=game.ruleset.recipe(options),
        day=day,
        tremor_seed=new_seed(),
    )
