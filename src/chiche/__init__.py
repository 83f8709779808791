"""Basari and Bausack: rules, physics, bots and a table to play them on.

The names below and `chiche.adapters` are the public API (docs/python.md). The rest is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from chiche.core.errors import ChicheError, IllegalMove
from chiche.core.game import Game
from chiche.core.moves import AMOUNT, NUMBER, WORD, Move, Verb
from chiche.core.options import Option
from chiche.core.records import Record
from chiche.core.rules import checks, lists, plays
from chiche.games import game_ids, new_game
from chiche.games.replay import replay
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import Part
from chiche.games.towers.roles import Supply, Winner
from chiche.games.towers.wood_forms import WoodenSupply

if TYPE_CHECKING:
    from chiche.bots.public import bot
    from chiche.lab.simulation import simulate
else:

    def __getattr__(name: str) -> object:
        # The bots and the lab are imported on first use, which keeps `import chiche` fast.
        modules = {"bot": "chiche.bots.public", "simulate": "chiche.lab.simulation"}
        if name not in modules:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(modules[name]), name)


__version__ = "0.3.0"
__all__ = [
    "AMOUNT",
    "NUMBER",
    "WORD",
    "ChicheError",
    "Game",
    "IllegalMove",
    "Move",
    "Option",
    "Part",
    "Record",
    "Supply",
    "TowerGame",
    "Verb",
    "Winner",
    "WoodenSupply",
    "bot",
    "checks",
    "game_ids",
    "lists",
    "new_game",
    "plays",
    "replay",
    "simulate",
]
