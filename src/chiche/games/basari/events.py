"""The event action and what each event card does."""

from chiche.core.moves import NUMBER, Verb
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.basari.bazaar import PASS
from chiche.games.basari.cards import KEPT_KINDS, EventCard
from chiche.games.basari.gems import COLOUR, COLOURS, ONE, count
from chiche.games.basari.scoring import Scoring

VISIBLE = Verb("visible")
DRAW = Verb("draw")
SWAP = Verb("swap", COLOUR, NUMBER, COLOUR)


class Events(Scoring):
    def next_event_card(self) -> EventCard:
        if not self.event_pile:
            self.event_pile, self.event_discards = self.event_discards, []
        return self.chance.turn_up("events", self.event_pile)

    @plays(VISIBLE)
    def take_visible(self, seat: int) -> None:
        card, self.event_card = self.event_card, None
        assert card
        self.take_effect(seat, card, "took_event")

    @plays(DRAW)
    def draw_unseen(self, seat: int) -> None:
        self.take_effect(seat, self.next_event_card(), "drew_event")

    def take_effect(self, seat: int, card: EventCard, how: str) -> None:
        self.tell(how, seat=seat, card=card.text, name=card.name)
        (self.kept_events if card.kind in KEPT_KINDS else self.event_discards).append(card)
        match card.kind:
            case "certificate":
                self.certificates[seat] += 1
            case "money":
                self.earn(seat, card.detail)
            case "gems":
                self.take_gems(seat, card.detail)
            case "score":
                for colour in card.detail:
                    self.score_colour(colour)
            case "dividend":
                self.dividends[seat] += card.detail
            case "swap":
                self.ask(seat, SWAP, PASS)
                return
        self.settle_next()

    @lists(SWAP)
    def swaps(self, seat: int) -> Ranges:
        return COLOURS, [other for other in range(self.players) if other != seat], COLOURS

    @checks(SWAP)
    def both_must_have_them(self, seat: int, given: str, other: int, taken: str) -> Message | None:
        if given == taken:
            return say("refusal.same_colour")
        if not count(self.hands[seat], given):
            return say("refusal.you_lack", gems=given)
        if not count(self.hands[other], taken):
            return say("refusal.they_lack", seat=other, gems=taken)
        return None

    @plays(SWAP)
    def swap(self, seat: int, given: str, other: int, taken: str) -> None:
        self.hand_over(seat, other, ONE[given] - ONE[taken])
        self.tell("swapped", seat=seat, other=other, given=given, taken=taken)
        self.settle_next()
