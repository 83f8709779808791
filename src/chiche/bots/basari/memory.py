"""The habits that each player has shown, worked out from the moves that everyone has seen."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from chiche.bots.odds import logistic, normalised
from chiche.core.moves import Move
from chiche.games.basari.game import Basari
from chiche.games.basari.moves import ACCEPT, OFFER

CHOICES_REMEMBERED = 15
# The log of the odds that a stranger chooses by habit.
HABIT_LOG_ODDS = -3.0
# The smaller this is, the fewer choices a habit is taken to keep to.
HABIT_VARIETY = 0.4


class ChoosingHabit(NamedTuple):
    """The chance that a player chooses by habit, and how often they then make each choice."""

    chance: float
    mix: tuple[float, ...]


class HagglingHabit(NamedTuple):
    """The chances that a player accepts anything, and that they raise whatever the price."""

    always_accepts: float
    always_raises: float


def choosing_habit(game: Basari, seat: int, choices: Sequence[Move]) -> ChoosingHabit:
    """Bayes' rule, between a player who repeats themselves and one who makes all choices alike."""
    past = [move for mover, move in game.moves_seen() if mover == seat and move in choices]
    times = dict.fromkeys(choices, HABIT_VARIETY)
    log_odds = HABIT_LOG_ODDS
    for turns, move in enumerate(past[-CHOICES_REMEMBERED:]):
        log_odds += math.log(times[move] / (turns / len(choices) + HABIT_VARIETY))
        times[move] += 1
    return ChoosingHabit(logistic(log_odds), tuple(normalised(list(times.values()))))


def haggling_habit(game: Basari, seat: int) -> HagglingHabit:
    """Each answer to an offer is evidence, weighed against what ordinary players do."""
    answers = [
        move.verb
        for (_, before), (mover, move) in pairwise(game.moves_seen())
        if mover == seat and before.verb is OFFER
    ]
    accepts, raises = answers.count(ACCEPT), answers.count(OFFER)
    return HagglingHabit(
        logistic(-3 + 0.5 * accepts - 4 * raises), logistic(-4 + 0.5 * raises - 1.5 * accepts)
    )
