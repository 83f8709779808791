"""A set of gems as one integer, so that hands add, subtract and compare like numbers.

From the top, its bytes hold the total, then the reds, yellows, greens and blues. So the greater
integer has more gems, or as many with more reds, and so on: the better offer.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from chiche.core.moves import Kind

Gems = int

COLOURS = "RYGB"
MAX_OF_A_COLOUR = 99
NOTHING: Gems = 0
_TOTAL_SHIFT = 32
_SHIFT = {"R": 24, "Y": 16, "G": 8, "B": 0}
_TOP_BITS = 0x80808080
ONE: dict[str, Gems] = {colour: 1 << _TOTAL_SHIFT | 1 << shift for colour, shift in _SHIFT.items()}
_RED, _YELLOW, _GREEN, _BLUE = ONE.values()


def read_gems(text: str) -> Gems:
    """Letters in any order and case. Raises ValueError."""
    letters = "".join(text.upper().split())
    numbers = [letters.count(colour) for colour in COLOURS]
    if sum(numbers) != len(letters) or max(numbers) > MAX_OF_A_COLOUR:
        raise ValueError(text)
    return gems_of(*numbers)


def gems_of(reds: int, yellows: int, greens: int, blues: int) -> Gems:
    return reds * _RED + yellows * _YELLOW + greens * _GREEN + blues * _BLUE


@lru_cache(maxsize=4096)
def spell(gems: Gems) -> str:
    return "".join(colour * count(gems, colour) for colour in COLOURS)


def total(gems: Gems) -> int:
    return gems >> _TOTAL_SHIFT


def count(gems: Gems, colour: str) -> int:
    return gems >> _SHIFT[colour] & 0xFF


def counts(gems: Gems) -> bytes:
    """The reds, yellows, greens and blues, which also compare in that order."""
    return (gems & 0xFFFFFFFF).to_bytes(4)


def covers(hand: Gems, gems: Gems) -> bool:
    # A colour that falls short borrows its byte's top bit.
    return (hand | _TOP_BITS) - gems & _TOP_BITS == _TOP_BITS


def common(some: Gems, others: Gems) -> Gems:
    return gems_of(*map(min, counts(some), counts(others)))


def of_size(hand: Gems, size: int) -> Iterator[Gems]:
    """The ways to take `size` gems from a hand."""
    reds, yellows, greens, blues = counts(hand)
    for red in range(min(reds, size) + 1):
        for yellow in range(min(yellows, size - red) + 1):
            rest = size - red - yellow
            for green in range(max(0, rest - blues), min(greens, rest) + 1):
                yield gems_of(red, yellow, green, rest - green)


class Handfuls(Sequence[Gems]):
    """Every way to take one gem or more from a hand, the whole hand first, without listing them."""

    __slots__ = ("_counts", "_hand")

    def __init__(self, hand: Gems) -> None:
        self._hand = hand
        self._counts = counts(hand)

    def __len__(self) -> int:
        reds, yellows, greens, blues = self._counts
        return (reds + 1) * (yellows + 1) * (greens + 1) * (blues + 1) - 1

    def __getitem__(self, index: Any) -> Any:
        reds, yellows, greens, blues = self._counts
        index, blue = divmod(index, blues + 1)
        index, green = divmod(index, greens + 1)
        red, yellow = divmod(index, yellows + 1)
        handful = self._hand - (red * _RED + yellow * _YELLOW + green * _GREEN + blue * _BLUE)
        if not (handful and 0 <= red <= reds):
            raise IndexError
        return handful

    def __contains__(self, gems: object) -> bool:
        return isinstance(gems, int) and gems > NOTHING and covers(self._hand, gems)


def _read_colour(word: str) -> str:
    if word.upper() not in ONE:
        raise ValueError(word)
    return word.upper()


GEMS = Kind("GEMS", read_gems, spell)
COLOUR = Kind("COLOUR", _read_colour)
