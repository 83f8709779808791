"""House rules as a TOML file: a game and its options. The format is in docs/variants.md."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chiche.core.errors import WordedError, advice, problem, quoted
from chiche.core.game import Game
from chiche.core.options import OptionError, option_name
from chiche.core.reading import read_bytes, tidy, whole_number
from chiche.core.toml_files import MAX_TOML_BYTES, parse_toml
from chiche.core.words import say
from chiche.games import game_class, usual_players

FORMAT = 1
MAX_BYTES = MAX_TOML_BYTES
MAX_NAME_LENGTH = 100
_HEADINGS = ("format", "name", "game", "players", "options")


@dataclass(frozen=True)
class HouseRules:
    """`options` are only those that the file changes."""

    game: str
    players: int | None
    options: dict[str, Any]
    name: str | None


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
    _refuse_unknown(written, [*_HEADINGS, *(option.name for option in game.house_rules)])
    options = headings.get("options", {})
    if not isinstance(options, dict):
        raise _at("options", problem("field", key="options", kind="dict", value=quoted(options)))
    # An option may also stand at the top, beside `game`.
    for key, _ in written:
        if key in options:
            raise OptionError(key, say("error.key_twice", key=quoted(key)))
    options = dict(written) | options
    players = _players(game, headings, options)
    resolved = game.resolve_options(players or usual_players(game), options)
    changed = set(map(option_name, options))
    options = {name: value for name, value in resolved.items() if name in changed}
    return HouseRules(game.id, players, options, _name(headings))


def _game(headings: dict[str, Any], others: list[tuple[str, Any]]) -> type[Game]:
    if "game" not in headings:
        _refuse_unknown(others, ["game"], only_near=True)
        raise problem("missing_key", key="game")
    try:
        return game_class(headings["game"])
    except WordedError as error:
        raise _at("game", error) from error


def _refuse_unknown(keys: list[tuple[str, Any]], known: list[str], only_near: bool = False) -> None:
    for key, _ in keys:
        hint = advice(key, known)
        if option_name(key) not in known and (hint.key == "advice.nearest" or not only_near):
            message = say("error.unknown_key", key=quoted(key), what="house_rules", advice=hint)
            raise OptionError(key, message)


def _players(game: type[Game], headings: dict[str, Any], options: dict[str, Any]) -> int | None:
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


def _name(headings: dict[str, Any]) -> str | None:
    name = headings.get("name")
    if name is not None and not isinstance(name, str):
        raise _at("name", problem("field", key="name", kind="str", value=quoted(name)))
    if name and len(name) > MAX_NAME_LENGTH:
        raise _at("name", problem("long_name", limit=MAX_NAME_LENGTH))
    return name.strip() if name else None


def _at(key: str, error: WordedError) -> OptionError:
    return OptionError(key, error.message, error.words)
