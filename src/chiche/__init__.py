"""Basari and Bausack: rules, physics, bots and a table to play them on.

The names below and `chiche.adapters` are the public API (docs/python.md). The rest is private.
"""

from chiche.core.errors import ChicheError, IllegalMove
from chiche.core.game import Game
from chiche.core.moves import AMOUNT, NUMBER, WORD, Move, Verb
from chiche.core.options import Option
from chiche.core.records import Record
from chiche.core.rules import checks, lists, plays
from chiche.games import game_ids, new_game
from chiche.games.replay import replay

__version__ = "0.1.0"
__all__ = [
    "AMOUNT",
    "NUMBER",
    "WORD",
    "ChicheError",
    "Game",
    "IllegalMove",
    "Move",
    "Option",
    "Record",
    "Verb",
    "checks",
    "game_ids",
    "lists",
    "new_game",
    "plays",
    "replay",
]
