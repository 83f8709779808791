"""Ranking offers, and finding the offers from a hand that beat a given one.

A large hand allows millions of offers, so nothing here lists them all.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from chiche.games.basari.gems import Gems

Rank = tuple[int, ...]


def rank(gems: Sequence[int], offer_order: str) -> Rank:
    """Return a key that sorts offers from worst to best.

    An offer is better with more gems; or as many, with more reds, else more yellows, else more
    greens. With the order "value", offers of one size compare by their sum at 4, 3, 2 and 1 a gem.
    """
    red, yellow, green, blue = gems
    if offer_order == "value":
        return sum(gems), 4 * red + 3 * yellow + 2 * green + blue
    return sum(gems), red, yellow, green


def is_better(gems: Sequence[int], offer: Gems, offer_order: str) -> bool:
    return rank(gems, offer_order) > rank(offer, offer_order)


def better_offers(
    hand: Gems, offer: Gems, offer_order: str, begun: tuple[int, ...] = ()
) -> Iterator[Gems]:
    """Yield every offer from `hand` that beats `offer`, the whole hand first.

    `begun` is for the recursion: it has the counts of the colours that are already fixed.
    """
    if len(begun) == len(hand):
        yield Gems(*begun)
        return
    most, *rest = hand[len(begun) :]
    for count in range(most, -1, -1):
        if not is_better((*begun, count, *rest), offer, offer_order):
            return
        yield from better_offers(hand, offer, offer_order, (*begun, count))


def smallest_raise(hand: Gems, offer: Gems, offer_order: str) -> Gems | None:
    """Return the worst offer from `hand` that beats `offer`, or None if there is none.

    Of two offers that rank alike, the one with fewer reds is returned.
    """
    if not is_better(hand, offer, offer_order):
        return None
    found = _smallest_raise_of_same_size(hand, offer, offer_order, least_reds=0)
    if found is None:
        return Gems(*_pick(hand[::-1], offer.total + 1)[::-1])
    if offer_order == "value" and not hand.green:
        # With no greens, swapping a blue for a yellow changes the sum by two. An offer with one
        # more red may reach the sum in between.
        other = _smallest_raise_of_same_size(hand, offer, offer_order, least_reds=found.red + 1)
        if other and is_better(found, other, offer_order):
            return other
    return found


def _smallest_raise_of_same_size(
    hand: Gems, offer: Gems, offer_order: str, least_reds: int
) -> Gems | None:
    """Return the raise of the same size with the fewest reds, then yellows, then greens."""
    to_beat = rank(offer, offer_order)
    counts: list[int] = []
    left, least = offer.total, least_reds

    def is_enough(count: int) -> bool:
        best = (*counts, count, *_pick(hand[len(counts) + 1 :], left - count))
        return rank(best, offer_order) > to_beat

    for colour in range(3):
        possible = range(max(least, left - sum(hand[colour + 1 :])), min(hand[colour], left) + 1)
        place = bisect_left(possible, True, key=is_enough)
        if place == len(possible):
            return None
        counts.append(possible[place])
        left, least = left - possible[place], 0
    return Gems(counts[0], counts[1], counts[2], left)


def _pick(piles: Sequence[int], wanted: int) -> list[int]:
    """Return how many to take from each pile, emptying one before starting the next."""
    taken = []
    for pile in piles:
        taken.append(count := min(pile, wanted))
        wanted -= count
    return taken
