"""Bots that play like `normal`, but for one habit whose worth the findings measure."""

from random import Random

from chiche.bots import decide
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.pieces import BIG_CUBOID
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.bases import BASE
from chiche.games.towers.parts.bets import BET, BET_FALL


def _normal(game: Game, seat: int, rng: Random) -> Move:
    move = decide("normal", game, seat, rng.getrandbits(32))
    assert isinstance(move, Move)
    return move


def widest_base(game: TowerGame, seat: int, rng: Random) -> Move:
    return _normal(game, seat, rng) if game.has_begun else BASE(BIG_CUBOID)


def next_best_base(game: TowerGame, seat: int, rng: Random) -> Move:
    _leave_the_widest(game)
    return _normal(game, seat, rng)


def random_base(game: TowerGame, seat: int, rng: Random) -> Move:
    _leave_the_widest(game)
    return _normal(game, seat, rng) if game.has_begun else game.random_move(seat, rng)


def _leave_the_widest(imagined: TowerGame) -> None:
    if not imagined.has_begun:
        imagined.box = tuple(piece for piece in imagined.box if piece != BIG_CUBOID)


def all_in(game: TowerGame, seat: int, rng: Random) -> Move:
    move = _normal(game, seat, rng)
    return move.verb(*move.args[:-1], game.beans[seat]) if move.verb in (BET, BET_FALL) else move
