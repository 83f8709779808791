"""The prizes for majorities of gems and for certificates."""

from collections.abc import Sequence
from typing import NamedTuple

from chiche.games.basari.gems import COLOURS, Gems


class Prize(NamedTuple):
    """A sum of money, and the seats that it goes to."""

    seats: list[int]
    payout: int

    @property
    def share(self) -> int:
        """What each of `seats` gets. Tied players share the payout, rounded down."""
        return self.payout // len(self.seats) if self.seats else 0


def leaders(numbers: Sequence[int]) -> list[int]:
    """Return the seats with the highest number, or no seats if it is 0."""
    most = max(numbers)
    return [seat for seat, number in enumerate(numbers) if number == most] if most else []


def majority(hands: Sequence[Gems], payouts: Sequence[int], colour: str) -> Prize:
    """Return the prize for a colour, which goes to the seats that hold the most of it."""
    index = COLOURS.index(colour)
    return Prize(leaders([hand[index] for hand in hands]), payouts[index])


def certificate_prizes(held: Sequence[int], payouts: Sequence[int]) -> list[Prize]:
    """Return the prizes for the most certificates and for the second most.

    Tied leaders share both sums, and then nobody is second.
    """
    first_sum, second_sum = payouts
    firsts = leaders(held)
    if len(firsts) > 1:
        return [Prize(firsts, first_sum + second_sum)]
    seconds = leaders([0 if seat in firsts else number for seat, number in enumerate(held)])
    prizes = Prize(firsts, first_sum), Prize(seconds, second_sum)
    return [prize for prize in prizes if prize.seats]
