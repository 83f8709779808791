"""Who would be paid what, if the round were scored now."""

from collections.abc import Sequence
from typing import NamedTuple

from chiche.games.basari.gems import COLOURS, Gems


class Prize(NamedTuple):
    """A sum of money, and the seats that it goes to."""

    seats: list[int]
    payout: int

    @property
    def share(self) -> int:
        """Tied players share the payout, rounded down."""
        return self.payout // len(self.seats) if self.seats else 0


def leaders(numbers: Sequence[int]) -> list[int]:
    """Whoever holds the most, at least one."""
    most = max(numbers)
    return [seat for seat, number in enumerate(numbers) if number == most] if most else []


def majority(hands: Sequence[Gems], payouts: Sequence[int], colour: str) -> Prize:
    """Whoever holds the most of a colour gets its payout."""
    index = COLOURS.index(colour)
    return Prize(leaders([hand[index] for hand in hands]), payouts[index])


def certificate_prizes(held: Sequence[int], payouts: Sequence[int]) -> list[Prize]:
    """The most and the second most. Tied leaders share both sums, and nobody is second."""
    first_sum, second_sum = payouts
    firsts = leaders(held)
    if len(firsts) > 1:
        return [Prize(firsts, first_sum + second_sum)]
    seconds = leaders([0 if seat in firsts else number for seat, number in enumerate(held)])
    prizes = Prize(firsts, first_sum), Prize(seconds, second_sum)
    return [prize for prize in prizes if prize.seats]
