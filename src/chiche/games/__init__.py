"""The games by name: ours, and those that other packages add by entry point."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from chiche.core.errors import advice, problem, quoted
from chiche.core.game import Game
from chiche.core.reading import tidy
from chiche.games.basari.game import Basari
from chiche.games.towers import TOWER_GAMES
from chiche.games.towers.game import TowerGame, read_referee

ENTRY_POINT_GROUP = "chiche.games"
BUILT_IN: dict[str, type[Game]] = {Basari.id: Basari, **{game.id: game for game in TOWER_GAMES}}


@cache
def _plugins() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=ENTRY_POINT_GROUP)}


def game_ids() -> list[str]:
    """The names of all installed games."""
    return list(dict.fromkeys([*BUILT_IN, *_plugins()]))


def game_class(game: str) -> type[Game]:
    name = str(tidy(game))
    if name in BUILT_IN:
        return BUILT_IN[name]
    if name not in _plugins():
        raise problem("unknown_game", game=quoted(game), advice=advice(game, game_ids()))
    try:
        found = _plugins()[name].load()
    except Exception as error:
        raise problem("broken_game", game=quoted(name), cause=repr(error)) from error
    if not (isinstance(found, type) and issubclass(found, Game) and vars(found).get("id") == name):
        raise problem("broken_game", game=quoted(name), cause=f"Game.id != {name!r}")
    return found


def usual_players(game: type[Game]) -> int:
    return game.usual_players or game.player_counts[0]


def new_game(
    game: str,
    players: int,
    options: Mapping[str, Any] | None = None,
    *,
    seed: int | None = None,
    deal: Mapping[str, Any] | None = None,
    referee: str = "reported",
    events: bool = True,
) -> Game:
    """Start a game. Without `seed` or `deal`, chance is unpredictable.

    With the `model` referee, towers are judged at once. With the others the builder is asked for
    the verdict. A game without `events` tells nothing, and runs faster.
    """
    chosen = game_class(game)
    referee = read_referee(referee)
    if issubclass(chosen, TowerGame):
        return chosen(players, options, seed=seed, deal=deal, referee=referee, events=events)
    return chosen(players, options, seed=seed, deal=deal, events=events)
