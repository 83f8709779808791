"""House rules as a TOML file: a game, its options and its parts. See docs/variants.md."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chiche.core.errors import WordedError, advice, problem, quoted
from chiche.core.options import OptionError, option_name
from chiche.core.reading import read_bytes, tidy, whole_number
from chiche.core.records import MAX_TITLE_LENGTHS, read_title
from chiche.core.rulesets import Ruleset
from chiche.core.toml_files import MAX_TOML_BYTES, parse_toml
from chiche.core.words import say
from chiche.games import ruleset_of
from chiche.games.towers.parts import installed_roles
from chiche.games.towers.pieces import WORDS
from chiche.games.towers.recipe import PLAYER_COUNTS, Recipe

FORMAT = 1
MAX_BYTES = MAX_TOML_BYTES
_HEADINGS = ("format", "name", "game", "players", "options")


@dataclass(frozen=True)
class HouseRules:
    """`options` and the tables of `recipe` are only those that the file changes."""

    game: str
    players: int | None
    options: dict[str, Any]
    name: str | None
    recipe: dict[str, Any] | None = None
    author: str | None = None
    about: str | None = None

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_of(self.game, self.recipe)


def read_house_rules(path: str | Path) -> HouseRules:
    return parse_house_rules(read_bytes(Path(path), MAX_BYTES))


def parse_house_rules(data: bytes) -> HouseRules:
    return parse_toml(data, _check)


def _check(table: dict[str, Any]) -> HouseRules:
    headings: dict[str, Any] = {}
    written: list[tuple[str, Any]] = []
    for key, value in table.items():
        if tidy(key) not in _HEADINGS:
            written.append((key, value))
        elif headings.setdefault(str(tidy(key)), value) is not value:
            raise OptionError(key, say("error.key_twice", key=quoted(key)))
    if whole_number(headings.get("format", FORMAT)) != FORMAT:
        raise _at("format", problem("format", value=quoted(headings["format"]), known=FORMAT))
    game = _game(headings, written)
    own = [option.name for option in game.house_rules]
    recipe = _taken(
        written, [role for role in (*installed_roles(), PLAYER_COUNTS) if role not in own]
    )
    headings |= _taken(written, [key for key in MAX_TITLE_LENGTHS if key not in own])
    game = ruleset_of(game.id, recipe)
    known = [*_HEADINGS, *MAX_TITLE_LENGTHS, *(option.name for option in game.house_rules)]
    _refuse_unknown(written, [*known, *(installed_roles() if isinstance(game, Recipe) else ())])
    options = headings.get("options", {})
    if not isinstance(options, dict):
        raise _at("options", problem("field", key="options", kind="dict", value=quoted(options)))
    # An option may also stand at the top, beside `game`.
    for key, _ in written:
        if key in options:
            raise OptionError(key, say("error.key_twice", key=quoted(key)))
    options = dict(written) | options
    players = _players(game, headings, options)
    resolved = game.resolve_options(players or game.usual_players, options)
    changed = set(map(option_name, options))
    options = {name: value for name, value in resolved.items() if name in changed}
    if isinstance(game, Recipe) and recipe:
        _refuse_two_values(game, recipe, options)
        recipe = {role: table for role, table in game.recipe().items() if role in recipe}
    name, author, about = (_text(headings, key) for key in MAX_TITLE_LENGTHS)
    return HouseRules(game.id, players, options, name, recipe or None, author, about)


def _taken(written: list[tuple[str, Any]], names: list[str]) -> dict[str, Any]:
    """Take the keys with these names out of `written`."""
    taken: dict[str, Any] = {}
    for key, value in [pair for pair in written if option_name(pair[0]) in names]:
        if option_name(key) in taken:
            raise OptionError(key, say("error.key_twice", key=quoted(key)))
        taken[option_name(key)] = value
        written.remove((key, value))
    return taken


def _refuse_two_values(game: Recipe, recipe: dict[str, Any], options: dict[str, Any]) -> None:
    """Some settings of parts are options too, and a file must not say two things of one."""
    for role, part in game.parts.items():
        table = recipe.get(role)
        for setting in map(option_name, table) if isinstance(table, dict) else ():
            option = part.option_for(setting) if setting in part.house_rules else ""
            if option in options and options[option] != getattr(part, setting):
                message = say("recipe.two_values", role=role, name=setting, option=option)
                raise OptionError(option, message, WORDS)


def _game(headings: dict[str, Any], others: list[tuple[str, Any]]) -> Ruleset:
    if "game" not in headings:
        _refuse_unknown(others, ["game"], only_near=True)
        raise problem("missing_key", key="game")
    try:
        return ruleset_of(headings["game"])
    except WordedError as error:
        raise _at("game", error) from error


def _refuse_unknown(keys: list[tuple[str, Any]], known: list[str], only_near: bool = False) -> None:
    for key, _ in keys:
        hint = advice(key, known)
        if option_name(key) not in known and (hint.key == "advice.nearest" or not only_near):
            message = say("error.unknown_key", key=quoted(key), what="house_rules", advice=hint)
            raise OptionError(key, message)


def _players(game: Ruleset, headings: dict[str, Any], options: dict[str, Any]) -> int | None:
    """As written, or else as many as a list by seat has values."""
    if "players" in headings:
        players = whole_number(headings["players"])
        try:
            game.resolve_options(headings["players"] if players is None else players)
        except WordedError as error:
            raise _at("players", error) from error
        return players
    by_seat = {option.name for option in game.house_rules if option.per_seat}
    for key, value in options.items():
        if tidy(key) in by_seat and isinstance(value, list) and len(value) in game.player_counts:
            return len(value)
    return None


def _text(headings: dict[str, Any], key: str) -> str | None:
    try:
        text = read_title({key: headings.get(key)}).get(key)
    except WordedError as error:
        raise _at(key, error) from error
    return text.strip() if text else None


def _at(key: str, error: WordedError) -> OptionError:
    return OptionError(key, error.message, error.words)
