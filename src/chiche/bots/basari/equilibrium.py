"""Mixed strategies for a secret choice, which a rival gains little by knowing.

They are a logit equilibrium: each player favours the choices that pay best against the mixes of the
others. A player who may have a habit is assumed to follow it with that probability.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from chiche.bots.basari.memory import ChoosingHabit
from chiche.bots.odds import softmax

# A mixed strategy: the probability of each choice.
Mix = list[float]
# A function that returns the payoff of each of a seat's choices, given every seat's mix.
Payoffs = Callable[[int, Sequence[Mix]], list[float]]

# The number of rounds times the step size, so that smaller steps get more rounds.
TOTAL_STEP = 6.0


class Equilibrium(NamedTuple):
    """For each seat, its `best` mix, and the mix `expected` of it once its habit is counted."""

    best: list[Mix]
    expected: list[Mix]


def equilibrium(
    payoffs: Payoffs, habits: Sequence[ChoosingHabit], temperature: float, step: float
) -> Equilibrium:
    """Approximate the logit equilibrium by damped iteration from uniform mixes.

    Each round moves every seat's estimate of its payoffs towards the current payoffs, by the share
    `step`. `temperature` is that of the softmax: a choice that pays this much less is made e times
    less often.
    """
    estimates = [[0.0] * len(habit.mix) for habit in habits]
    mixes = _mixes(estimates, habits, temperature)
    for _ in range(round(TOTAL_STEP / step)):
        estimates = [
            _interpolated(estimate, payoffs(seat, mixes.expected), step)
            for seat, estimate in enumerate(estimates)
        ]
        mixes = _mixes(estimates, habits, temperature)
    return mixes


def _mixes(
    estimates: Sequence[list[float]], habits: Sequence[ChoosingHabit], temperature: float
) -> Equilibrium:
    best = [softmax(estimate, temperature) for estimate in estimates]
    pairs = zip(best, habits, strict=True)
    return Equilibrium(best, [_interpolated(mix, habit.mix, habit.chance) for mix, habit in pairs])


def _interpolated(start: Sequence[float], end: Sequence[float], share: float) -> list[float]:
    return [one + share * (other - one) for one, other in zip(start, end, strict=True)]
