"""Two traders want the same action, and bid gems for it."""

from functools import lru_cache

from chiche.core.moves import Verb
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.basari.bazaar import Bazaar
from chiche.games.basari.gems import GEMS, NOTHING, Gems, Handfuls, counts, of_size, spell, total

OFFER = Verb("offer", GEMS)
ACCEPT = Verb("accept")


def worth(gems: Gems, offer_order: str) -> int:
    """A better offer has more gems; or as many, with better colours or else a greater value."""
    if offer_order == "best-gem":
        return gems
    reds, yellows, greens, blues = counts(gems)
    return total(gems) * 10_000 + 4 * reds + 3 * yellows + 2 * greens + blues


@lru_cache(maxsize=4096)
def smallest_raise(hand: Gems, offer: Gems, offer_order: str) -> Gems | None:
    to_beat = worth(offer, offer_order)
    for size in (total(offer), total(offer) + 1):
        raises = [(worth(gems, offer_order), gems) for gems in of_size(hand, size)]
        if better := [pair for pair in raises if pair[0] > to_beat]:
            return min(better)[1]
    return None


class Haggling(Bazaar):
    """While two haggle, `hagglers` has the one who must answer, then the other."""

    def setup(self) -> None:
        super().setup()
        self.hagglers: tuple[int, int] | None = None
        self.offer: Gems = NOTHING
        # How each seat has answered offers so far, which anyone at the table may remember.
        self.accepts = [0] * self.players
        self.raises = [0] * self.players

    def haggle(self, one: int, other: int) -> None:
        poorer, richer = (one, other) if self.wealth(one) < self.wealth(other) else (other, one)
        self.tell("haggle", seat=poorer, other=richer, action=self.settling)
        if self.hands[poorer] == NOTHING:
            self.tell("yielded", seat=poorer, other=richer)
            self.perform(richer)
        else:
            self.hagglers = poorer, richer
            self.ask(poorer, OFFER)

    @lists(OFFER)
    def own_gems(self, seat: int) -> Ranges:
        return (Handfuls(self.hands[seat]),)

    @checks(OFFER)
    def must_be_better(self, seat: int, gems: Gems) -> Message | None:
        order = self.options["offer_order"]
        if worth(gems, order) > worth(self.offer, order):
            return None
        return say(f"refusal.not_better.{order}", gems=spell(gems), offer=spell(self.offer))

    @plays(OFFER)
    def make_offer(self, seat: int, gems: Gems) -> None:
        other = self.rival
        if self.offer:
            self.raises[seat] += 1
        self.offer = gems
        self.hagglers = other, seat
        self.tell("offered", seat=seat, gems=spell(gems))
        self.ask(other, ACCEPT, OFFER)

    @plays(ACCEPT)
    def accept(self, seat: int) -> None:
        buyer = self.rival
        self.accepts[seat] += 1
        self.hand_over(buyer, seat, self.offer)
        self.tell("accepted", seat=seat, other=buyer, gems=spell(self.offer), action=self.settling)
        self.hagglers, self.offer = None, NOTHING
        self.perform(buyer)

    @property
    def rival(self) -> int:
        assert self.hagglers
        return self.hagglers[1]

    def smallest_raise(self, seat: int) -> Gems | None:
        return smallest_raise(self.hands[seat], self.offer, self.options["offer_order"])
