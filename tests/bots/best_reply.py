"""A Basari player who knows the mixed strategy of `hard`, and plays the best reply to it."""

import math
from itertools import product
from random import Random
from statistics import fmean

from chiche.bots import decide
from chiche.bots.basari.actions import ActionValues
from chiche.bots.basari.choosing import SecretChoice, secret_moves, solve
from chiche.core.moves import Move
from chiche.games.basari.game import Basari


def hard(game: Basari, seat: int, rng: Random) -> Move:
    move = decide("hard", game, seat, rng.getrandbits(32))
    assert isinstance(move, Move)
    return move


def best_reply(game: Basari, seat: int, rng: Random) -> Move:
    """Knows the mix of each `hard` and answers with the best action. Otherwise plays as they do."""
    if game.contests:
        return hard(game, seat, rng)
    choice = SecretChoice.of(ActionValues(game))
    mixes = solve(choice).best
    actions = range(len(game.actions))
    others = [other for other in range(game.players) if other != seat]
    payoffs = [0.0 for _ in actions]
    # Every way the others may choose is gone through, so that a slip in the bot's sums would show.
    for theirs in product(actions, repeat=len(others)):
        choices = dict(zip(others, theirs, strict=True))
        chance = math.prod(mixes[other][action] for other, action in choices.items())
        for own in actions:
            payoffs[own] += chance * _turn_value(choice, seat, choices | {seat: own})
    return secret_moves(game, seat)[payoffs.index(max(payoffs))]


def _turn_value(choice: SecretChoice, seat: int, choices: dict[int, int]) -> float:
    """To `seat`. A haggle counts as an even chance that either performs the action."""
    value = 0.0
    for action, utilities in enumerate(choice.utilities):
        choosers = [other for other, chosen in choices.items() if chosen == action]
        if len(choosers) in (1, 2):
            value += fmean(utilities[seat][other] for other in choosers)
    return value
