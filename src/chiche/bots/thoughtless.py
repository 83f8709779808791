"""Baseline bots that ignore the position. If one of them wins often, the game needs no thought."""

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
    """Return the first legal move."""
    return next(game.legal_moves(seat))


def last(game: Game, seat: int, rng: Random) -> Move:
    """Return the last legal move, if possible without listing the others, which may be
    very many.
    """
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
    """Return the last legal offer. Offers are listed from the whole hand down, colour by colour."""
    gems, order = list(game.hands[seat]), game.options["offer_order"]
    for colour in range(len(gems)):
        while gems[colour]:
            gems[colour] -= 1
            if not is_better(gems, game.offer, order):
                gems[colour] += 1
                break
    return Gems(*gems)


THOUGHTLESS: dict[str, Bot] = {"first": first, "last": last}
