"""Basari's material, and the ways that gems and money change hands."""

from collections.abc import Mapping
from typing import ClassVar

from chiche.core.deals import DealList
from chiche.core.game import Game
from chiche.core.moves import Verb
from chiche.core.options import by_seat
from chiche.core.rules import plays
from chiche.games.basari import cards
from chiche.games.basari.cards import EventCard, GemCard
from chiche.games.basari.gems import (
    NOTHING,
    Gems,
    common,
    counts,
    covers,
    gems_of,
    read_gems,
    spell,
)
from chiche.games.basari.view import Action

PASS = Verb("pass")


class Bazaar(Game):
    """What the parts of the rules share. `Basari` puts them together."""

    has_flat_state = True
    deal_lists: ClassVar[Mapping[str, DealList]] = {
        "cards": DealList(cards.read_gem_card),
        "events": DealList(cards.read_event_card),
    }

    def setup(self) -> None:
        options, players = self.options, self.players
        self.hands: list[Gems] = list(map(read_gems, by_seat(options["gems"], players)))
        self.reserve: Gems = gems_of(*[options["supply"]] * 4) - sum(self.hands)
        self.money = [0] * players
        self.certificates = [0] * players
        self.dividends = [""] * players
        self.gem_deck = cards.gem_deck(*options["gem_cards"])
        self.gem_pile: list[GemCard] = []
        self.cards: list[GemCard | None] = [None] * players
        self.event_pile = list(cards.event_deck(*options["event_cards"]))
        self.event_discards: list[EventCard] = []
        self.kept_events: list[EventCard] = []
        self.event_card: EventCard | None = None
        self.settling: Action | None = None

    def perform(self, seat: int) -> None:
        """Carry out the action being settled."""
        raise NotImplementedError

    def settle_next(self) -> None:
        """Go on to the next action, or the next turn."""
        raise NotImplementedError

    def wealth(self, seat: int) -> tuple[bytes, int, int]:
        """The poorest has fewest reds, then yellows, greens, blues, money, and the lower seat."""
        return counts(self.hands[seat]), self.money[seat], seat

    def earn(self, seat: int, amount: int) -> None:
        self.money[seat] += amount
        self.tell("earned", seat=seat, amount=amount)

    def take_gems(self, seat: int, wanted: Gems) -> None:
        gems = wanted
        if not covers(self.reserve, wanted):
            is_partial = self.options["shortage"] == "partial"
            gems = common(self.reserve, wanted) if is_partial else NOTHING
            self.tell("reserve_short", wanted=spell(wanted))
        self.from_reserve(seat, gems)
        self.tell("took_gems", seat=seat, gems=spell(gems))

    def from_reserve(self, seat: int, gems: Gems) -> None:
        self.reserve -= gems
        self.hands[seat] += gems

    def hand_over(self, giver: int, taker: int, gems: Gems) -> None:
        self.hands[giver] -= gems
        self.hands[taker] += gems

    @plays(PASS)
    def decline(self, seat: int) -> None:
        self.tell("passed", seat=seat)
        self.settle_next()
