"""Bots with one fixed habit, which otherwise play like `normal`."""

from random import Random

from chiche.bots.basari.casual import normal
from chiche.bots.levels import Bot
from chiche.core.moves import Move, Verb
from chiche.games.basari.game import Basari
from chiche.games.basari.moves import ACCEPT, CHOOSE, OFFER


def _always(verb: Verb) -> Bot:
    def bot(game: Basari, seat: int, rng: Random) -> Move:
        return verb() if verb in game.asked[seat] else normal(game, seat, rng)

    return bot


def _never_accept(game: Basari, seat: int, rng: Random) -> Move:
    move = normal(game, seat, rng)
    if move.verb is ACCEPT and (gems := game.smallest_raise(seat)):
        return OFFER(gems)
    return move


HABITS: dict[str, Bot] = {
    "always-money": _always(CHOOSE["money"]),
    "always-gems": _always(CHOOSE["gems"]),
    "always-accept": _always(ACCEPT),
    "never-accept": _never_accept,
}
