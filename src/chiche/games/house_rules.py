"""House rules as a TOML file: a game and its options. The format is in docs/house-rules.md."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chiche.core.errors import WordedError, advice, problem, quoted
from chiche.core.game import Game
from chiche.core.options import OptionError, option_name
from chiche.core.reading import MAX_NESTING, check_nesting, decode, read_bytes, tidy, whole_number
from chiche.core.words import say
from chiche.games import game_class, usual_players

FORMAT = 1
MAX_BYTES = 200_000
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
    if len(data) > MAX_BYTES:
        raise problem("too_large", limit=MAX_BYTES)
    text = decode(data)
    try:
        return _check(_load(text))
    except OptionError as error:
        raise _with_line(error, text) from error


def _load(text: str) -> dict[str, Any]:
    if not text.strip():
        raise problem("empty")
    try:
        table = tomllib.loads(_as_meant(text))
    except tomllib.TOMLDecodeError as error:
        raise problem("not_toml", cause=str(error)) from error
    except RecursionError as error:
        raise problem("too_deep", limit=MAX_NESTING) from error
    except ValueError as error:
        raise problem("long_number") from error
    check_nesting(table)
    return table


def _as_meant(text: str) -> str:
    """Undo what word processors do to quotes and spaces, unless the text is sound as it is."""
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        text = text.translate(str.maketrans("“”\u00a0", '"" '))
        return re.sub(r"(?im)(?<==)[ \t]*(true|false)\b", lambda word: word[0].lower(), text)
    return text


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


def _with_line(error: OptionError, text: str) -> WordedError:
    """The error with the line of its key, or of the value that it quotes after that key."""
    lines = text.split("\n")
    name = re.escape(error.name).replace("_", "[-_]")
    key = re.compile(rf"""^[^#]*?(?<![\w-])["']?\s*{name}\s*["']?\s*[=\].]""", re.IGNORECASE)
    start = next((at for at, line in enumerate(lines) if key.match(line)), None)
    if start is None:
        return WordedError(error.message, error.words)
    cause = error.message.data.get("cause")
    value = str(cause.data.get("value", "")).strip("'") if cause else ""
    pattern = re.compile(rf"^[^#]*(?<![\w:]){re.escape(value)}(?![\w:])")
    found = (at for at in range(start, len(lines)) if value and pattern.match(lines[at]))
    line = next(found, start) + 1
    return WordedError(say("error.on_line", line=line, cause=error.message), error.words)
