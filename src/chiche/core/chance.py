"""The source of all random draws in a game.

Nothing is drawn before it is needed, so a bag or deck has no hidden order that could leak. Every
draw is recorded, so a record can list the draws instead of a seed.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import copy
from itertools import repeat
from math import floor
from random import Random
from typing import Any, TypeVar

from chiche.core.errors import problem

Item = TypeVar("Item")


class _CopyOnDraw:
    """A generator that copies of a game share until one of them draws.

    A table copies its game for each move, and most moves draw nothing. Copying the generator each
    time would take longer than all the rest of the engine's work for a move.
    """

    __slots__ = ("_is_shared", "generator")

    def __init__(self, generator: Random) -> None:
        self.generator = generator
        self._is_shared = True

    def random(self) -> float:
        if self._is_shared:
            self.generator, self._is_shared = copy(self.generator), False
        return self.generator.random()


class Chance:
    """Draws from the lists in `deal` where there is one, and otherwise from `rng`.

    `drawn` lists the draws so far, by name. With `is_borrowed`, the generator belongs to the
    caller, usually a bot, and copies share it instead of copying it.
    """

    __slots__ = ("_deal", "_is_borrowed", "_orders", "_rng", "drawn", "random")

    def __init__(
        self,
        rng: Random | _CopyOnDraw,
        deal: Mapping[str, Sequence[Any]],
        *,
        is_borrowed: bool = False,
    ) -> None:
        self._rng = rng
        # Every draw uses `random()`, the only method whose results are stable across Python
        # versions.
        self.random = rng.random
        self._deal = deal
        self._is_borrowed = is_borrowed
        self._orders: dict[str, _Order] = {}
        self.drawn: defaultdict[str, list[Any]] = defaultdict(list)

    def copy(self) -> "Chance":
        """Return a copy that will make the same draws, unless the generator is borrowed."""
        if self._is_borrowed:
            return Chance(self._rng, self._deal, is_borrowed=True)
        shared = self._rng.generator if isinstance(self._rng, _CopyOnDraw) else self._rng
        self._rng = _CopyOnDraw(shared)
        self.random = self._rng.random
        clone = Chance(_CopyOnDraw(shared), self._deal)
        clone.drawn.update((name, draws.copy()) for name, draws in self.drawn.items())
        return clone

    def reseeded(self, seed: int) -> "Chance":
        """Return a copy with the same past draws, whose later draws follow from `seed` alone."""
        clone = Chance(Random(seed), {})
        clone.drawn = self.copy().drawn
        return clone

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._rng, self._deal, self._is_borrowed, self.drawn)

    def is_dealt(self, name: str) -> bool:
        return name in self._deal

    def dealt_items(self, name: str) -> set[Any]:
        return set(self._deal.get(name, ()))

    def roll(self, sides: int = 6) -> int:
        """Roll a die, and return a number from 1 to `sides`."""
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
        """Remove a random item from `pile`, and return it. The draw is recorded as a roll."""
        return pile.pop(self.roll(len(pile)) - 1)

    def turn_up(self, name: str, pile: list[Item]) -> Item:
        """Remove a random card from `pile`, and return it.

        If the deal has a list called `name`, the card comes from that list instead, which repeats.
        It still leaves the pile if it is there, so that a replay has the piles of the real game.
        """
        cards = self.drawn[name]
        if dealt := self._deal.get(name):
            card: Item = dealt[len(cards) % len(dealt)]
            if card in pile:
                pile.remove(card)
        else:
            card = pile.pop(floor(self.random() * len(pile)))
        cards.append(card)
        return card

    def pull(self, name: str, bag: list[Item]) -> Item:
        """Remove a random item from `bag`, and return it.

        If the deal has a list called `name`, the item is the first of that list that is in the bag.
        """
        if name in self._deal:
            item = self._order(name).pull(bag)
        else:
            item = bag.pop(floor(self.random() * len(bag)))
        self.drawn[name].append(item)
        return item

    def pull_several(self, name: str, bag: list[Item], count: int) -> list[Item]:
        return [self.pull(name, bag) for _ in range(count)]

    def _order(self, name: str) -> "_Order":
        if name not in self._orders:
            self._orders[name] = _Order(self._deal[name], self.drawn[name])
        return self._orders[name]


class _Order:
    """Progress through a dealt list, which has an item once for each time it leaves the bag."""

    def __init__(self, dealt: Sequence[Any], drawn: Sequence[Any]) -> None:
        # For each item, its positions in the list, with the next one last. Items that are not
        # listed come after all the others.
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
