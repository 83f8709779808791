"""The free action, which five players have."""

from chiche.core.moves import Verb
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.basari.bazaar import Bazaar
from chiche.games.basari.gems import (
    COLOUR,
    COLOURS,
    GEMS,
    ONE,
    Gems,
    count,
    covers,
    gems_of,
    of_size,
    spell,
)

TRADE = Verb("trade", COLOUR, GEMS)
TAKE = Verb("take", COLOUR)
PAIRS = sorted(of_size(gems_of(2, 2, 2, 2), 2), reverse=True)


class FreeChoice(Bazaar):
    @lists(TRADE)
    def one_for_two(self, seat: int) -> Ranges:
        return COLOURS, PAIRS

    @checks(TRADE)
    def must_exist(self, seat: int, given: str, taken: Gems) -> Message | None:
        if not count(self.hands[seat], given):
            return say("refusal.you_lack", gems=given)
        if not covers(self.reserve + ONE[given], taken):
            return say("refusal.reserve_lacks", gems=spell(taken))
        return None

    @plays(TRADE)
    def trade(self, seat: int, given: str, taken: Gems) -> None:
        self.from_reserve(seat, taken - ONE[given])
        self.tell("traded", seat=seat, given=given, taken=spell(taken))
        self.settle_next()

    @lists(TAKE)
    def any_colour(self, seat: int) -> Ranges:
        return (COLOURS,)

    @checks(TAKE)
    def must_be_in_reserve(self, seat: int, colour: str) -> Message | None:
        return None if count(self.reserve, colour) else say("refusal.reserve_lacks", gems=colour)

    @plays(TAKE)
    def take_one(self, seat: int, colour: str) -> None:
        self.take_gems(seat, ONE[colour])
        self.settle_next()
