"""Finding and starting games by id: the built-in ones, and plug-ins added by entry point."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from chiche.core.errors import advice, problem, quoted
from chiche.core.game import Game
from chiche.core.options import OptionError
from chiche.core.reading import tidy
from chiche.core.rulesets import Ruleset
from chiche.core.words import say
from chiche.games.basari.game import Basari
from chiche.games.towers.pieces import WORDS
from chiche.games.towers.recipe import Recipe, built_in_recipes
from chiche.games.towers.verdicts import read_referee, referee_traits
from chiche.games.wood.recipe import on_wood

ENTRY_POINT_GROUP = "chiche.games"
TOWER_GAMES = built_in_recipes()
BUILT_IN: dict[str, Ruleset] = {game.id: game for game in (Basari.ruleset, *TOWER_GAMES)}


@cache
def _plugins() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=ENTRY_POINT_GROUP)}


def game_ids() -> list[str]:
    """Return the ids of all installed games."""
    return list(dict.fromkeys([*BUILT_IN, *_plugins()]))


def ruleset_of(game: str, recipe: Mapping[str, Any] | None = None) -> Ruleset:
    """Return the ruleset of an installed game, with the parts in `recipe` replacing its own."""
    if recipe is not None and recipe != {}:
        return recipe_of(game, recipe)
    name = str(tidy(game))
    return BUILT_IN.get(name) or _plugin(game, name)


def recipe_of(game: str, recipe: Mapping[str, Any] | None = None) -> Recipe:
    """Like `ruleset_of`, but raise OptionError if the game is not a tower game."""
    ruleset = ruleset_of(game)
    if not isinstance(ruleset, Recipe):
        raise OptionError("game", say("recipe.no_parts", game=ruleset.id), WORDS)
    return ruleset if recipe is None else ruleset.changed(recipe)


def _plugin(game: str, name: str) -> Ruleset:
    if name not in _plugins():
        raise problem("unknown_game", game=quoted(game), advice=advice(game, game_ids()))
    try:
        found = _plugins()[name].load()
    except Exception as error:
        raise problem("broken_game", game=quoted(name), cause=repr(error)) from error
    if not (isinstance(found, type) and issubclass(found, Game) and vars(found).get("id") == name):
        raise problem("broken_game", game=quoted(name), cause=f"Game.id != {name!r}")
    return found.ruleset


def new_game(
    game: str,
    players: int,
    options: Mapping[str, Any] | None = None,
    *,
    seed: int | None = None,
    deal: Mapping[str, Any] | None = None,
    referee: str = "reported",
    events: bool = True,
    recipe: Mapping[str, Any] | None = None,
) -> Game:
    """Start a game. Without `seed` or `deal`, its draws are unpredictable.

    With the `model` referee, towers are judged at once. With the others the builder is asked for
    the verdict, and with `wood` no piece is ever named. With `events=False` the game keeps no log,
    and runs faster. Each table of `recipe` replaces that part of a tower game.
    """
    ruleset, referee = ruleset_of(game, recipe), read_referee(referee)
    if not referee_traits(referee).knows_pieces and isinstance(ruleset, Recipe):
        ruleset = on_wood(ruleset)
    return ruleset.start(players, options, seed=seed, deal=deal, referee=referee, events=events)
