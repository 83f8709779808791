"""Loads and calls users' own bots: functions `(game, seat, rng) -> Move`, named
`module:function`.
"""

import importlib.util
import sys
from dataclasses import dataclass
from functools import cache, reduce
from importlib import import_module
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

import msgspec

from chiche.bots.levels import Bot
from chiche.core.errors import ChicheError, quoted
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.physics.types import Body, Placement


@dataclass(frozen=True)
class NamedBot:
    """A user's bot, held by name so that it can be sent to another process and loaded there."""

    name: str

    def __call__(self, game: Game, seat: int, rng: Random) -> Move:
        return _load(self.name)[0](game, seat, rng)

    def source(self) -> Path | None:
        """Load the bot and return the path of its file. Raises ChicheError if it cannot
        be loaded.
        """
        return _load(self.name)[1]


@cache
def _load(name: str) -> tuple[Bot, Path | None]:
    place, _, path = (part.strip() for part in name.rpartition(":"))
    try:
        module = _module(place)
        bot: Any = reduce(getattr, path.split("."), module)
    except Exception as error:
        raise ChicheError(f"Cannot load the bot {quoted(name, 80)}: {error!r}") from error
    if not callable(bot):
        raise ChicheError(f"The bot {quoted(name, 80)} is not a function.")
    file = getattr(module, "__file__", None)
    return bot, Path(file) if file else None


def _module(place: str) -> ModuleType:
    """Import a module by name, also from the current folder, or by the path of its file."""
    if not place.endswith(".py"):
        if "" not in sys.path:
            sys.path.append("")
        return import_module(place)
    spec = importlib.util.spec_from_file_location(f"_bot_{Path(place).stem}", place)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def own_move(bot: Bot, game: Game, seat: int, rng: Random) -> Move:
    """Give a bot an imagined game and return its move. Raises ChicheError if that is illegal."""
    answer: object = bot(game.imagine(seat, rng), seat, rng)
    move = game.parse(answer) if isinstance(answer, str) else answer
    if not isinstance(move, Move):
        raise ChicheError(f"The bot in seat {seat} gave {quoted(answer)}, which is not a move.")
    if refusal := game.refusal(seat, move):
        raise ChicheError(f"The bot in seat {seat} played “{move}”. {game.words.text(refusal)}")
    return move


def own_placement(
    bot: object, game: Game, seat: int, rng: Random, bodies: list[Body]
) -> Placement | None:
    """Return the result of the bot's optional `place(game, seat, rng, bodies)`, or None."""
    place = getattr(_load(bot.name)[0] if isinstance(bot, NamedBot) else bot, "place", None)
    written = place and place(game.imagine(seat, rng), seat, rng, msgspec.to_builtins(bodies))
    try:
        return msgspec.convert(written, Placement | None)
    except msgspec.ValidationError as error:
        raise ChicheError(f"The bot in seat {seat} gave no placement: {error}.") from error
