"""The installed games and their house rules, as the lobby shows them."""

import logging
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from chiche.core.errors import ChicheError
from chiche.core.options import Option
from chiche.core.rulesets import Ruleset
from chiche.core.titles import VariantTitle
from chiche.core.words import Language, say
from chiche.games import game_ids, ruleset_of
from chiche.games.towers.recipe import Recipe
from chiche.games.towers.rulebook import changed_parts
from chiche.games.variants import Variant
from chiche.server.protocol import GameInfo, OptionInfo, OptionValue
from chiche.server.tables.frames import family_of

log = logging.getLogger(__name__)

# How long each built-in game lasts, by number of players. tools/measure_minutes.py writes it.
MINUTES_FILE = Path(__file__).with_name("minutes.json")


@cache
def games(language: Language) -> list[GameInfo]:
    minutes = msgspec.json.decode(MINUTES_FILE.read_bytes(), type=dict[str, dict[int, int]])
    found = []
    for game_id in game_ids():
        try:
            info = _game_info(ruleset_of(game_id), language)
            info.minutes = minutes.get(game_id, {})
            found.append(info)
        except ChicheError as error:
            log.warning("game left out", extra={"game": game_id, "cause": str(error)})
    return found


def game(wanted: Variant, language: Language) -> GameInfo:
    """Describes a game with a recipe and house rules, and how they differ from the usual game."""
    usual, chosen = ruleset_of(wanted.game), ruleset_of(wanted.game, wanted.recipe)
    info = _game_info(chosen, language)
    if isinstance(usual, Recipe) and isinstance(chosen, Recipe):
        info.changes = changed_parts(usual, chosen, language)
    if wanted.players is not None:
        options = chosen.resolve_options(wanted.players, wanted.options)
        info.changed_options = list(_changed_options(usual, wanted.players, options))
    return info


def _changed_options(usual: Ruleset, players: int, options: dict[str, Any]) -> Iterator[str]:
    """Yields the options that differ from their default, which may depend on the other options."""
    for option in usual.house_rules:
        default = option.default(players, options) if callable(option.default) else option.default
        if option.name in options and options[option.name] != option.value_from(default, players):
            yield option.name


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
    """Describe an option. `text(key, fallback)` translates "label", "help" or a value."""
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


def game_name(game: str, variant: VariantTitle | None, language: Language) -> str:
    """Return the name of a variant if it has one, and otherwise that of its game."""
    usual = ruleset_of(game)
    return (variant and variant.name) or game_text(usual, "name", language, usual.name)


def game_text(game: Ruleset, key: str, language: Language, fallback: str) -> str:
    """Return one of a game's texts, or `fallback` for a plug-in's game that has no such text."""
    for candidate in (f"{game.id}.{key}", key):
        if game.words.has(candidate):
            return game.words.text(say(candidate), language)
    return fallback


def spaced(name: str) -> str:
    """Make a label from a name, such as "Gem cards" from "gem_cards"."""
    return name.replace("_", " ").replace("-", " ").capitalize()
