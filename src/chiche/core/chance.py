"""The one source of chance. Nothing is drawn before it is needed, and every draw is noted.

So there is no order of a bag or deck to leak, and a record can list what came instead of a seed.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import repeat
from math import floor
from random import Random
from typing import Any, TypeVar

from chiche.core.errors import problem

Item = TypeVar("Item")


class _CopyOnDraw:
    """A shared generator. Copying it takes longer than a move, and most moves draw nothing."""

    __slots__ = ("_is_shared", "generator")

    def __init__(self, generator: Random) -> None:
        self.generator = generator
        self._is_shared = True

    def random(self) -> float:
        if self._is_shared:
            # `Random()` would first seed itself from the system, which takes longer than the rest.
            own = Random.__new__(Random)
            own.setstate(self.generator.getstate())
            self.generator, self._is_shared = own, False
        return self.generator.random()


class Chance:
    """Draws come from the lists in `deal` where it has one, and otherwise from `rng`."""

    __slots__ = ("_deal", "_is_borrowed", "_orders", "_rng", "drawn", "random")

    def __init__(
        self,
        rng: Random | _CopyOnDraw,
        deal: Mapping[str, Sequence[Any]],
        *,
        is_borrowed: bool = False,
    ) -> None:
        self._rng = rng
        # Python keeps only `random()` the same from one version to the next.
        self.random = rng.random
        self._deal = deal
        self._is_borrowed = is_borrowed
        self._orders: dict[str, _Order] = {}
        self.drawn: defaultdict[str, list[Any]] = defaultdict(list)

    def copy(self) -> "Chance":
        """The same future, unless the generator is a bot's own, which all its copies share."""
        if self._is_borrowed:
            return Chance(self._rng, self._deal, is_borrowed=True)
        shared = self._rng.generator if isinstance(self._rng, _CopyOnDraw) else self._rng
        self._rng = _CopyOnDraw(shared)
        self.random = self._rng.random
        twin = Chance(_CopyOnDraw(shared), self._deal)
        twin.drawn.update((name, draws.copy()) for name, draws in self.drawn.items())
        return twin

    def reseeded(self, seed: int) -> "Chance":
        """The same past, and another future."""
        twin = Chance(Random(seed), self._deal)
        twin.drawn = self.copy().drawn
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._rng, self._deal, self._is_borrowed, self.drawn)

    def is_dealt(self, name: str) -> bool:
        return name in self._deal

    def dealt_items(self, name: str) -> set[Any]:
        return set(self._deal.get(name, ()))

    def roll(self, sides: int = 6) -> int:
        """A die, from 1 to `sides`."""
        rolls = self.drawn["dice"]
        if dealt := self._deal.get("dice"):
            number = int(dealt[len(rolls) % len(dealt)])
            if number > sides:
                raise problem("die", number=number, sides=sides)
        else:
            number = floor(self.random() * sides) + 1
        rolls.append(number)
        return number

    def draw(self, pile: list[Item]) -> Item:
        """Take any one item out of `pile`. The record notes it as a roll."""
        return pile.pop(self.roll(len(pile)) - 1)

    def turn_up(self, name: str, pile: list[Item]) -> Item:
        """The next card of a shuffled pile. A dealt list replaces the pile, and starts over."""
        cards = self.drawn[name]
        if dealt := self._deal.get(name):
            card: Item = dealt[len(cards) % len(dealt)]
        else:
            card = pile.pop(floor(self.random() * len(pile)))
        cards.append(card)
        return card

    def pull(self, name: str, bag: list[Item]) -> Item:
        """Take an item out of `bag`. A dealt list gives the first of its items that is there."""
        if name in self._deal:
            item = self._order(name).pull(bag)
        else:
            item = bag.pop(floor(self.random() * len(bag)))
        self.drawn[name].append(item)
        return item

    def pull_several(self, name: str, bag: list[Item], count: int) -> list[Item]:
        if name in self._deal:
            return [self.pull(name, bag) for _ in range(count)]
        random, pop = self.random, bag.pop
        items = [pop(floor(random() * left)) for left in range(len(bag), len(bag) - count, -1)]
        self.drawn[name] += items
        return items

    def _order(self, name: str) -> "_Order":
        if name not in self._orders:
            self._orders[name] = _Order(self._deal[name], self.drawn[name])
        return self._orders[name]


class _Order:
    """How far a dealt list has got. An item is listed once for each time it leaves the bag."""

    def __init__(self, dealt: Sequence[Any], drawn: Sequence[Any]) -> None:
        # Each item's places in the list, the next one last. What is not listed comes after all.
        self._places: defaultdict[Any, list[int]] = defaultdict(list)
        for place in reversed(range(len(dealt))):
            self._places[dealt[place]].append(place)
        self._unlisted = len(dealt)
        self._next = {item: places.pop() for item, places in self._places.items()}
        for item in drawn:
            self._advance(item)

    def pull(self, bag: list[Item]) -> Item:
        places = list(map(self._next.get, bag, repeat(self._unlisted)))
        item = bag.pop(places.index(min(places)))
        self._advance(item)
        return item

    def _advance(self, item: object) -> None:
        if places := self._places.get(item):
            self._next[item] = places.pop()


def _restore(
    rng: Random | _CopyOnDraw,
    deal: Mapping[str, Sequence[Any]],
    is_borrowed: bool,
    drawn: defaultdict[str, list[Any]],
) -> Chance:
    # `deepcopy` would leave the bound `random` tied to the old generator.
    chance = Chance(rng, deal, is_borrowed=is_borrowed)
    chance.drawn = drawn
    return chance
