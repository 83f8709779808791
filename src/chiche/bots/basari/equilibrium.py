"""Mixes for a secret choice that leave little to gain by knowing them.

They are a logit equilibrium: each player favours the choices that pay best against the mixes of the
others. A player who may have a habit is taken to follow it with that chance.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from chiche.bots.basari.memory import ChoosingHabit
from chiche.bots.odds import softmax

# The chance of each choice.
Mix = list[float]
# What each of a seat's choices pays, given every seat's mix.
Payoffs = Callable[[int, Sequence[Mix]], list[float]]

# How far opinions travel in all: the number of steps times the length of one.
DISTANCE = 6.0


class Equilibrium(NamedTuple):
    """By seat: the mix that it had best play, and the one to expect of it, habit included."""

    best: list[Mix]
    expected: list[Mix]


def equilibrium(
    payoffs: Payoffs, habits: Sequence[ChoosingHabit], spread: float, step: float
) -> Equilibrium:
    """A choice that pays less by `spread` is made e times less often.

    From even mixes, each seat's opinion of its choices moves again and again towards what they pay,
    by the share `step` of the way.
    """
    opinions = [[0.0] * len(habit.mix) for habit in habits]
    mixes = _mixes(opinions, habits, spread)
    for _ in range(round(DISTANCE / step)):
        opinions = [
            _between(opinion, payoffs(seat, mixes.expected), step)
            for seat, opinion in enumerate(opinions)
        ]
        mixes = _mixes(opinions, habits, spread)
    return mixes


def _mixes(
    opinions: Sequence[list[float]], habits: Sequence[ChoosingHabit], spread: float
) -> Equilibrium:
    best = [softmax(opinion, spread) for opinion in opinions]
    pairs = zip(best, habits, strict=True)
    return Equilibrium(best, [_between(mix, habit.mix, habit.chance) for mix, habit in pairs])


def _between(start: Sequence[float], end: Sequence[float], share: float) -> list[float]:
    return [one + share * (other - one) for one, other in zip(start, end, strict=True)]
