"""The installed games and their house rules, as the lobby shows them."""

import logging
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from chiche.core.errors import ChicheError
from chiche.core.options import Option
from chiche.core.rulesets import Ruleset
from chiche.core.words import Language, say
from chiche.games import game_ids, ruleset_of
from chiche.games.towers.recipe import Recipe
from chiche.games.towers.rulebook import changed_parts
from chiche.server.protocol import GameInfo, OptionInfo, OptionValue
from chiche.server.tables.frames import family_of

log = logging.getLogger(__name__)


@cache
def games(language: Language) -> list[GameInfo]:
    found = []
    for game_id in game_ids():
        try:
            found.append(_game_info(ruleset_of(game_id), language))
        except ChicheError as error:
            log.warning("game left out", extra={"game": game_id, "cause": str(error)})
    return found


def game(game_id: str, recipe: Mapping[str, Any] | None, language: Language) -> GameInfo:
    usual, chosen = ruleset_of(game_id), ruleset_of(game_id, recipe)
    info = _game_info(chosen, language)
    if isinstance(usual, Recipe) and isinstance(chosen, Recipe):
        info.changes = changed_parts(usual, chosen, language)
    return info


def _game_info(game: Ruleset, language: Language) -> GameInfo:
    return GameInfo(
        id=game.id,
        family=family_of(game),
        name=game_text(game, "name", language, game.name),
        tagline=game_text(game, "tagline", language, game.about),
        players=list(game.player_counts),
        usual_players=game.usual_players,
        options=[_option_info(game, option, language) for option in game.house_rules],
    )


def _option_info(game: Ruleset, option: Option, language: Language) -> OptionInfo:
    def text(part: str, fallback: str) -> str:
        return game_text(game, f"option.{option.name}.{part}", language, fallback)

    return option_info(option, text)


def option_info(option: Option, text: Callable[[str, str], str]) -> OptionInfo:
    """`text` words its "label", its "help" or one of its values, given a fallback."""
    return OptionInfo(
        name=option.name,
        kind=option.kind,
        label=text("label", spaced(option.name)),
        help=text("help", ""),
        default=None if callable(option.default) else option.default,
        low=option.low,
        high=option.high,
        values=[OptionValue(value, text(value, value)) for value in option.values],
        per_seat=option.per_seat,
    )


def game_text(game: Ruleset, key: str, language: Language, fallback: str) -> str:
    """A game from a plug-in may have no catalog at all."""
    for candidate in (f"{game.id}.{key}", key):
        if game.words.has(candidate):
            return game.words.text(say(candidate), language)
    return fallback


def spaced(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()
