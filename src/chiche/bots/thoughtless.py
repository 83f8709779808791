"""Bots that never look at the position. A game that one of them wins needs no thought."""

from collections import deque
from random import Random

from chiche.bots.levels import Bot
from chiche.core.game import Game
from chiche.core.moves import Move


def first(game: Game, seat: int, rng: Random) -> Move:
    return next(game.legal_moves(seat))


def last(game: Game, seat: int, rng: Random) -> Move:
    return deque(game.legal_moves(seat), maxlen=1)[0]


THOUGHTLESS: dict[str, Bot] = {"first": first, "last": last}
