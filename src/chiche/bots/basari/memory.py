"""Estimates of each player's habits, from the moves that everyone has seen."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from chiche.bots.odds import logistic, normalised
from chiche.core.moves import Move
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import Gems
from chiche.games.basari.moves import ACCEPT, OFFER

CHOICES_REMEMBERED = 15
# The prior log odds that a player chooses by habit.
HABIT_LOG_ODDS = -3.0
# The Dirichlet prior's count for each choice. A smaller one assumes that habits are narrower.
HABIT_VARIETY = 0.4
# The chance that a stubborn player stays so, for each gem beyond the largest offer they have made.
STAYS_STUBBORN = 0.6


class ChoosingHabit(NamedTuple):
    """The probability that a player chooses by habit, and their mix of choices if they do."""

    chance: float
    mix: tuple[float, ...]


class HagglingHabit(NamedTuple):
    """The probabilities that a player accepts any offer, and that they raise at any price.

    `largest_offer` is the most gems that they have been seen to offer.
    """

    always_accepts: float
    always_raises: float
    largest_offer: int

    def stubbornness(self, offer: Gems) -> float:
        """Return the probability that the player outbids `offer` even at a loss.

        Everyone makes small raises, so those say little about what a player would pay.
        """
        return self.always_raises * STAYS_STUBBORN ** max(0, offer.total - self.largest_offer)


def choosing_habit(game: Basari, seat: int, choices: Sequence[Move]) -> ChoosingHabit:
    """Estimate a player's habit from their recent choices.

    Bayes' rule compares a player who favours some choices with one who chooses uniformly.
    """
    past = [move for mover, move in game.moves_seen() if mover == seat and move in choices]
    times = dict.fromkeys(choices, HABIT_VARIETY)
    log_odds = HABIT_LOG_ODDS
    for turns, move in enumerate(past[-CHOICES_REMEMBERED:]):
        log_odds += math.log(times[move] / (turns / len(choices) + HABIT_VARIETY))
        times[move] += 1
    return ChoosingHabit(logistic(log_odds), tuple(normalised(list(times.values()))))


def haggling_habit(game: Basari, seat: int) -> HagglingHabit:
    """Estimate whether a player always accepts or always raises, from their answers so far."""
    answers = [
        move
        for (_, before), (mover, move) in pairwise(game.moves_seen())
        if mover == seat and before.verb is OFFER
    ]
    sizes = [move.args[0].total for move in answers if move.verb is OFFER]
    accepts, raises = answers.count(ACCEPT()), len(sizes)
    return HagglingHabit(
        logistic(-3 + 0.5 * accepts - 4 * raises),
        logistic(-4 + 0.5 * raises - 1.5 * accepts),
        max(sizes, default=0),
    )
