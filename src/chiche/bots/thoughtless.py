"""Bots that never look at the position. A game that one of them wins needs no thought."""

from collections import deque
from itertools import product
from random import Random

from chiche.bots.levels import Bot
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import Gems
from chiche.games.basari.moves import OFFER
from chiche.games.basari.offers import is_better


def first(game: Game, seat: int, rng: Random) -> Move:
    return next(game.legal_moves(seat))


def last(game: Game, seat: int, rng: Random) -> Move:
    """Where it can, it does not list the other moves, as there may be very many."""
    if type(game) is Basari and OFFER in game.asked[seat] and game.smallest_raise(seat):
        return OFFER(_last_offer(game, seat))
    if type(game).legal_moves is Game.legal_moves:
        for verb in reversed(game.asked[seat]):
            lists = game.ruleset.rules[verb].lists
            backwards = [list(values)[::-1] for values in lists(game, seat)] if lists else []
            for args in product(*backwards):
                if not game.refusal(seat, verb(*args)):
                    return verb(*args)
    return deque(game.legal_moves(seat), maxlen=1)[0]


def _last_offer(game: Basari, seat: int) -> Gems:
    """Offers are listed from the whole hand down, one colour after another."""
    gems, order = list(game.hands[seat]), game.options["offer_order"]
    for colour in range(len(gems)):
        while gems[colour]:
            gems[colour] -= 1
            if not is_better(gems, game.offer, order):
                gems[colour] += 1
                break
    return Gems(*gems)


THOUGHTLESS: dict[str, Bot] = {"first": first, "last": last}
