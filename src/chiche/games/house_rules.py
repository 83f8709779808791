"""Reading a variant from a house-rules file. The format is in docs/variants.md."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from chiche.core.errors import WordedError, advice, quoted
from chiche.core.options import OptionError, by_standard_key, option_name
from chiche.core.reading import read_bytes
from chiche.core.rulesets import Ruleset
from chiche.core.structs import check_format, convert, refuse_unknown_keys
from chiche.core.titles import MAX_TITLE_LENGTHS, VariantTitle
from chiche.core.toml_files import MAX_TOML_BYTES, parse_toml
from chiche.core.words import say
from chiche.games import ruleset_of
from chiche.games.towers.parts import installed_roles
from chiche.games.towers.pieces import WORDS
from chiche.games.towers.recipe import PLAYER_COUNTS, Recipe
from chiche.games.variants import Variant

FORMAT = 1
MAX_BYTES = MAX_TOML_BYTES
# These keys mean the same in every file. Any other key at the top is a part of the recipe, a text
# of the title or an option. If a game has an option with the name of a part or a text, the option
# takes precedence.
_FIXED_KEYS = ("name", "game", "players", "options")


def read_house_rules(path: str | Path) -> Variant:
    return parse_house_rules(read_bytes(Path(path), MAX_BYTES))


def parse_house_rules(data: bytes) -> Variant:
    """Return the playable variant in a TOML file, or raise a WordedError with the line at fault."""
    return parse_toml(data, lambda table: _checked(_as_variant(table)))


def _as_variant(written: dict[str, Any]) -> Variant:
    """Sort the keys at the top of a file into the fields of a variant."""
    check_format(written, FORMAT, is_required=False)
    rest = by_standard_key(written)
    rest.pop("format", None)
    fields = _pop_keys(rest, _FIXED_KEYS)
    if "game" not in fields:
        misspelt = [key for key in rest if advice(key, ["game"]).key == "advice.nearest"]
        refuse_unknown_keys(misspelt, ["game"])
    game = _ruleset(convert(fields, Variant).game)
    own = [option.name for option in game.house_rules]
    fields |= _pop_keys(rest, (key for key in MAX_TITLE_LENGTHS if key not in own))
    recipe = _pop_keys(rest, (key for key in (*installed_roles(), PLAYER_COUNTS) if key not in own))
    variant = convert(fields | {"game": game.id, "recipe": recipe or None}, Variant)

    known = ["format", *_FIXED_KEYS, *MAX_TITLE_LENGTHS]
    known += [option.name for option in variant.ruleset.house_rules]
    refuse_unknown_keys(rest, [*known, *(installed_roles() if isinstance(game, Recipe) else ())])
    options = by_standard_key(variant.options)
    if twice := [key for key in rest if key in options]:
        raise OptionError(twice[0], say("error.key_twice", key=quoted(twice[0])))
    return replace(variant, options=rest | options)


def _checked(variant: Variant) -> Variant:
    """Check a variant's values, and return it with each in its standard spelling."""
    game, recipe = variant.ruleset, variant.recipe
    VariantTitle(variant.name, variant.author, variant.about).check_lengths()
    players = _players(game, variant)
    resolved = game.resolve_options(players or game.usual_players, variant.options)
    options = {name: value for name, value in resolved.items() if name in variant.options}
    if isinstance(game, Recipe) and recipe:
        _refuse_two_values(game, recipe, options)
        recipe = {role: table for role, table in game.recipe().items() if role in recipe}
    texts = (
        text.strip() if text else None for text in (variant.name, variant.author, variant.about)
    )
    return Variant(game.id, players, options, recipe, *texts)


def _pop_keys(table: dict[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    """Remove these keys from `table`, and return them with their values in the file's order."""
    wanted = set(keys)
    return {key: table.pop(key) for key in list(table) if key in wanted}


def _ruleset(game: str) -> Ruleset:
    try:
        return ruleset_of(game)
    except WordedError as error:
        raise OptionError("game", error.message, error.words) from error


def _players(game: Ruleset, variant: Variant) -> int | None:
    """Return `players` if it is given, or else the length of an option that has a value by seat."""
    if variant.players is not None:
        try:
            game.resolve_options(variant.players)
        except WordedError as error:
            raise OptionError("players", error.message, error.words) from error
        return variant.players
    by_seat = {option.name for option in game.house_rules if option.per_seat}
    for name, value in variant.options.items():
        if name in by_seat and isinstance(value, list) and len(value) in game.player_counts:
            return len(value)
    return None


def _refuse_two_values(game: Recipe, recipe: dict[str, Any], options: dict[str, Any]) -> None:
    """Refuse a setting that has one value in its part's table and another among the options."""
    for role, part in game.parts.items():
        table = recipe.get(role)
        for setting in map(option_name, table) if isinstance(table, dict) else ():
            option = part.option_for(setting) if setting in part.house_rules else ""
            if option in options and options[option] != getattr(part, setting):
                message = say("recipe.two_values", role=role, name=setting, option=option)
                raise OptionError(option, message, WORDS)
