"""Serializing an imagined game as JSON, for a bot that plays from another process.

Unlike a pickle, the JSON cannot make the reader import a module or call a function. It mirrors the
game's private state, so both ends need the same version of Chiche.
"""

import sys
from pathlib import Path
from random import Random
from typing import Any

from chiche.core.chance import Chance
from chiche.core.errors import problem
from chiche.core.game import BlindGame, Game
from chiche.core.moves import Verb

# These attributes are not sent. The reader takes them from a game started with the same settings.
_NOT_SENT = ("ruleset", "words", "options", "chance", "model")
_COLLECTIONS = {kind.__name__: kind for kind in (list, tuple, set, frozenset)}


def write_position(game: Game, seat: int) -> dict[str, Any]:
    """Return the state of the game as `seat` imagines it, as JSON data."""
    imagined = game.imagine(seat, Random())
    if isinstance(imagined, BlindGame):
        raise problem("no_position", game=game.id)
    state = vars(imagined)
    return {name: _written(value, game) for name, value in state.items() if name not in _NOT_SENT}


def read_position(started: Game, written: dict[str, Any], rng: Random) -> Game:
    """Return the game that `write_position` wrote. `started` is a new game with its settings."""
    game = started.copy()
    try:
        vars(game).update({name: _read(value, game) for name, value in written.items()})
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise problem("no_position", game=game.id) from error
    game.chance = Chance(rng, {}, is_borrowed=True)
    return game


def _written(value: Any, game: Game) -> Any:
    kind = type(value)
    if value is None or kind in (bool, int, float, str):
        return value
    if kind is Verb:
        return ["verb", value.shape]
    if kind is dict:
        return ["dict", [[_written(part, game) for part in item] for item in value.items()]]
    name = kind.__name__ if kind in _COLLECTIONS.values() else f"{kind.__module__}:{kind.__name__}"
    if isinstance(value, list | tuple | set | frozenset):
        return [name, [_written(item, game) for item in value]]
    if not hasattr(value, "__dict__"):
        raise problem("no_position", game=game.id)
    return [name, _written(vars(value), game)]


def _read(written: Any, game: Game) -> Any:
    if not isinstance(written, list):
        return written
    name, contents = written
    if name == "verb":
        return {verb.shape: verb for verb in game.ruleset.rules}[contents]
    if name == "dict":
        return {_read(key, game): _read(value, game) for key, value in contents}
    if name in _COLLECTIONS:
        return _COLLECTIONS[name](_read(item, game) for item in contents)
    kind = _class_of_the_rules(name, game)
    if issubclass(kind, tuple):
        return tuple.__new__(kind, [_read(item, game) for item in contents])
    value: object = object.__new__(kind)
    vars(value).update(_read(contents, game))
    return value


def _class_of_the_rules(name: str, game: Game) -> type:
    module_name, class_name = name.split(":")
    kind = vars(sys.modules[module_name])[class_name]
    is_ours = kind.__module__.startswith(("chiche.core.", "chiche.games."))
    source = Path(getattr(sys.modules[kind.__module__], "__file__", ""))
    if not isinstance(kind, type) or not (is_ours or source in game.ruleset.sources()):
        raise TypeError(name)
    return kind
