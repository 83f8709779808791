"""The rules of Basari, in the order and the words of its rulebook, docs/rules.md."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from math import ceil
from typing import ClassVar, NamedTuple, cast

from chiche.core.deals import DealList
from chiche.core.game import Game
from chiche.core.options import by_seat
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.basari import cards
from chiche.games.basari.cards import KEPT_KINDS, EventCard, GemCard
from chiche.games.basari.gems import COLOURS, NO_GEMS, ONE, Gems, Handfuls, read_gems, spell
from chiche.games.basari.moves import (
    ACCEPT,
    ACTIONS,
    CHOOSE,
    CONTESTED,
    DRAW,
    GUESS,
    OFFER,
    PASS,
    SWAP,
    TAKE,
    TRADE,
    VISIBLE,
)
from chiche.games.basari.offers import is_better
from chiche.games.basari.scoring import Prize, certificate_prizes, majority
from chiche.games.basari.view import Action, ContestView, Outcome

ANY_TWO_GEMS = [ONE[one] + ONE[other] for one, other in combinations_with_replacement(COLOURS, 2)]
# What `wealth` compares, in order.
MEASURES_OF_WEALTH = (*COLOURS, "money", "seat")


class Contest(NamedTuple):
    """The seats that chose an action this turn, and the outcome for that number of seats."""

    action: Action
    seats: tuple[int, ...]
    outcome: Outcome

    def view(self) -> ContestView:
        return {"action": self.action, "seats": list(self.seats), "outcome": self.outcome}


def outcome_of(action: Action, choosers: int) -> Outcome:
    """One player alone performs an action; two haggle; with three or more nobody does.

    The free action is never cancelled.
    """
    if choosers == 1:
        return "alone"
    if action == "free":
        return "shared"
    return "haggle" if choosers == 2 else "cancelled"


def _contests(choices: tuple[Action | None, ...]) -> tuple[Contest, ...]:
    return tuple(
        Contest(action, seats, outcome_of(action, len(seats)))
        for action in ACTIONS
        if (seats := tuple(seat for seat, choice in enumerate(choices) if choice == action))
    )


class BasariRules(Game):
    """The steps of a game. Each ends by asking a seat for a move, or by calling the next step."""

    has_flat_state = True
    deal_lists: ClassVar[Mapping[str, DealList]] = {
        "cards": DealList(cards.gem_card_text),
        "events": DealList(cards.event_card_text),
    }

    # Material

    def setup(self) -> None:
        """Each player starts with their gems and no money; the rest is the reserve."""
        options, players = self.options, self.players
        self.hands = [read_gems(gems) for gems in by_seat(options["gems"], players)]
        self.reserve = Gems(*[options["supply"]] * len(COLOURS)) - sum(self.hands, NO_GEMS)
        self.money = [0] * players
        self.certificates = [0] * players
        self.dividends = [""] * players
        # Everyone's money at the start and after each turn, for the chart at the end.
        self.ledger = [tuple(self.money)]

        self.gem_pile: list[str] = []
        self.cards: list[GemCard | None] = [None] * players
        self.event_pile: list[str] = list(options["event_cards"])
        self.event_discards: list[str] = []
        self.kept_events: list[str] = []
        self.event_card: EventCard | None = None

        self.round = self.turn = 0
        self.actions = ACTIONS if players == 5 else CONTESTED
        self.choosing = tuple(CHOOSE[action] for action in self.actions)
        self.choices: list[Action | None] = []
        # This is empty until the choices are revealed.
        self.contests: tuple[Contest, ...] = ()
        self.unsettled: list[Contest] = []
        self.settling: Action | None = None
        # The seats that share the `free` action and have yet to take a gem.
        self.takers: list[int] = []
        # During a haggle: the seat that must answer, then the other seat.
        self.hagglers: tuple[int, int] | None = None
        self.offer = NO_GEMS
        # With two players only.
        self.active: int | None = None
        self.guess: tuple[Action, Action] | None = None
        self.start_round()

    def from_reserve(self, seat: int, gems: Gems) -> None:
        self.reserve -= gems
        self.hands[seat] += gems

    def to_reserve(self, seat: int, gems: Gems) -> None:
        self.hands[seat] -= gems
        self.reserve += gems

    def hand_over(self, giver: int, taker: int, gems: Gems) -> None:
        self.hands[giver] -= gems
        self.hands[taker] += gems

    # A turn

    def start_round(self) -> None:
        """The gem cards are shuffled before each round."""
        self.round += 1
        self.turn = 0
        self.gem_pile = []
        self.tell("round", round=self.round, rounds=self.options["rounds"])
        self.start_turn()

    def start_turn(self) -> None:
        """Each player, from seat 0, gets a gem card face up. One event card is turned face up."""
        self.turn += 1
        self.choices = [None] * self.players
        self.contests = ()
        if self.players == 2:
            self.start_turn_for_two()
        else:
            for seat in range(self.players):
                self.cards[seat] = self.next_gem_card()
                self.ask(seat, *self.choosing)
        card = self.event_card = self.next_event_card()
        self.tell("turn", turn=self.turn, turns=self.options["turns"], name=card.name)

    def next_gem_card(self) -> GemCard:
        if not self.gem_pile:
            self.gem_pile = list(self.options["gem_cards"])
        return cards.gem_card(self.chance.turn_up("cards", self.gem_pile))

    def next_event_card(self) -> EventCard:
        """An empty event pile is rebuilt by shuffling the discards."""
        if not self.event_pile:
            self.event_pile, self.event_discards = self.event_discards, []
        return cards.event_card(self.chance.turn_up("events", self.event_pile))

    @plays(*CHOOSE.values())
    def choose(self, seat: int) -> None:
        """All choose an action in secret, in any order. The choices show once the last is in."""
        _, move = self.history[-1]
        self.choices[seat] = cast("Action", move.verb.name)
        if not self.asked:
            self.show_choices()

    def show_choices(self) -> None:
        choices = tuple(self.choices)
        self.contests = (self.answer_guess(),) if self.players == 2 else _contests(choices)
        if self.events is not None:
            contests = [contest.view() for contest in self.contests]
            self.tell("revealed", actions=choices, guess=self.guess, contests=contests)
        self.unsettled = list(self.contests)
        self.settle_next()

    def settle_next(self) -> None:
        """The actions are settled one after the other: money, event, gems, free."""
        if self.takers:
            self.ask(self.takers.pop(0), TAKE, PASS)
        elif self.unsettled:
            self.settle(*self.unsettled.pop(0))
        else:
            self.end_turn()

    def settle(self, action: Action, seats: tuple[int, ...], outcome: Outcome) -> None:
        self.settling = action
        match outcome:
            case "alone":
                self.tell("alone", seat=seats[0], action=action)
                self.perform(seats[0])
            case "haggle":
                self.start_haggle(seats)
            case "shared":
                self.share_free_action(seats)
            case "cancelled":
                self.tell(
                    "foiled" if self.players == 2 else "cancelled", seats=seats, action=action
                )
                self.settle_next()

    def end_turn(self) -> None:
        """The face-up event card, if still there, is discarded."""
        if self.event_card:
            self.event_discards.append(self.event_card.text)
        self.event_card = self.settling = None
        is_round_over = self.turn == self.options["turns"]
        if is_round_over:
            self.score_round()
        self.ledger.append(tuple(self.money))
        if not is_round_over:
            self.start_turn()
        elif self.round < self.options["rounds"]:
            self.start_round()
        else:
            self.finish(self.best_placed(range(self.players)))

    # The actions

    def perform(self, seat: int) -> None:
        match self.settling:
            case "money":
                self.get_money(seat, self.card_of(seat).money)
                self.settle_next()
            case "event":
                self.ask(seat, VISIBLE, DRAW)
            case "gems":
                self.take_gems(seat, self.card_of(seat).gems)
                self.settle_next()
            case "free":
                self.ask(seat, TRADE, PASS)

    def get_money(self, seat: int, millions: int) -> None:
        self.money[seat] += millions
        self.tell("earned", seat=seat, amount=millions)

    def take_gems(self, seat: int, wanted: Gems) -> None:
        gems = self.available(wanted)
        if gems != wanted:
            self.tell("reserve_short", wanted=spell(wanted))
        self.from_reserve(seat, gems)
        self.tell("took_gems", seat=seat, gems=spell(gems))

    def available(self, wanted: Gems) -> Gems:
        """Return the gems that the reserve can give: those it has, or by a house rule none."""
        if self.reserve.holds(wanted):
            return wanted
        if self.options["shortage"] == "nothing":
            return NO_GEMS
        return Gems(*map(min, self.reserve, wanted))

    @plays(VISIBLE)
    def take_face_up_card(self, seat: int) -> None:
        card, self.event_card = self.event_card, None
        assert card
        self.tell("took_event", seat=seat, card=card.text, name=card.name)
        self.take_effect(seat, card)

    @plays(DRAW)
    def take_top_of_pile(self, seat: int) -> None:
        card = self.next_event_card()
        self.tell("drew_event", seat=seat, card=card.text, name=card.name)
        self.take_effect(seat, card)

    @lists(TRADE)
    def one_gem_for_any_two(self, seat: int) -> Ranges:
        return COLOURS, ANY_TWO_GEMS

    @checks(TRADE)
    def must_be_there_to_trade(self, seat: int, given: str, taken: Gems) -> Message | None:
        if not self.hands[seat].of(given):
            return say("refusal.you_lack", gems=given)
        if not (self.reserve + ONE[given]).holds(taken):
            return say("refusal.reserve_lacks", gems=spell(taken))
        return None

    @plays(TRADE)
    def trade(self, seat: int, given: str, taken: Gems) -> None:
        """A player alone on `free` puts one gem back, then takes any two from the reserve."""
        self.to_reserve(seat, ONE[given])
        self.from_reserve(seat, taken)
        self.tell("traded", seat=seat, given=given, taken=spell(taken))
        self.settle_next()

    def share_free_action(self, seats: Sequence[int]) -> None:
        """Several players on `free` each take one gem, poorest first. They are ranked once."""
        self.takers = sorted(seats, key=self.wealth)
        self.tell("free_for_all", seats=list(self.takers))
        self.settle_next()

    @lists(TAKE)
    def any_colour(self, seat: int) -> Ranges:
        return (COLOURS,)

    @checks(TAKE)
    def must_be_in_reserve(self, seat: int, colour: str) -> Message | None:
        return None if self.reserve.of(colour) else say("refusal.reserve_lacks", gems=colour)

    @plays(TAKE)
    def take_one_gem(self, seat: int, colour: str) -> None:
        self.take_gems(seat, ONE[colour])
        self.settle_next()

    @plays(PASS)
    def pass_(self, seat: int) -> None:
        self.tell("passed", seat=seat)
        self.settle_next()

    def wealth(self, seat: int) -> tuple[int, ...]:
        """Poorest means fewest reds; then yellows, greens, blues, least money, the lower seat."""
        return *self.hands[seat], self.money[seat], seat

    # Haggling

    def start_haggle(self, seats: Sequence[int]) -> None:
        """The poorer of the two opens. One with no gems yields, and the other acts for free."""
        poorer, richer = sorted(seats, key=self.wealth)
        if self.events is not None:
            pairs = zip(MEASURES_OF_WEALTH, self.wealth(poorer), self.wealth(richer), strict=True)
            poorer_in = next(measure for measure, less, more in pairs if less != more)
            self.tell("haggle", seat=poorer, other=richer, action=self.settling, by=poorer_in)
        if self.hands[poorer]:
            self.hagglers = poorer, richer
            self.ask(poorer, OFFER)
        else:
            self.tell("yielded", seat=poorer, other=richer)
            self.perform(richer)

    @property
    def rival(self) -> int:
        """The haggler who waits for an answer."""
        assert self.hagglers
        return self.hagglers[1]

    @lists(OFFER)
    def own_gems(self, seat: int) -> Ranges:
        """An offer is at least one gem, all from the player's own hand."""
        return (Handfuls(self.hands[seat]),)

    @checks(OFFER)
    def must_be_strictly_better(self, seat: int, gems: Gems) -> Message | None:
        order = self.options["offer_order"]
        if is_better(gems, self.offer, order):
            return None
        return say(f"refusal.not_better.{order}", gems=spell(gems), offer=spell(self.offer))

    @plays(OFFER)
    def make_offer(self, seat: int, gems: Gems) -> None:
        """The two take turns to accept or make a better offer. Gems move only on `accept`."""
        other = self.rival
        self.offer = gems
        self.hagglers = other, seat
        self.tell("offered", seat=seat, gems=spell(gems))
        self.ask(other, ACCEPT, OFFER)

    @plays(ACCEPT)
    def accept(self, seat: int) -> None:
        """The player who accepts gets the gems. The one who offered them performs the action."""
        buyer = self.rival
        self.hand_over(buyer, seat, self.offer)
        self.tell("accepted", seat=seat, other=buyer, gems=spell(self.offer), action=self.settling)
        self.hagglers, self.offer = None, NO_GEMS
        self.perform(buyer)

    # Event cards

    def take_effect(self, seat: int, card: EventCard) -> None:
        (self.kept_events if card.kind in KEPT_KINDS else self.event_discards).append(card.text)
        match card.kind:
            case "certificate":
                self.certificates[seat] += 1
            case "money":
                self.get_money(seat, card.detail)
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
    def with_another_player(self, seat: int) -> Ranges:
        return COLOURS, [other for other in range(self.players) if other != seat], COLOURS

    @checks(SWAP)
    def must_be_there_to_swap(
        self, seat: int, given: str, other: int, taken: str
    ) -> Message | None:
        if given == taken:
            return say("refusal.same_colour")
        if not self.hands[seat].of(given):
            return say("refusal.you_lack", gems=given)
        if not self.hands[other].of(taken):
            return say("refusal.they_lack", seat=other, gems=taken)
        return None

    @plays(SWAP)
    def swap(self, seat: int, given: str, other: int, taken: str) -> None:
        """The player gives one gem to another, and takes one of another colour from them."""
        self.hand_over(seat, other, ONE[given])
        self.hand_over(other, seat, ONE[taken])
        self.tell("swapped", seat=seat, other=other, given=given, taken=taken)
        self.settle_next()

    # Scoring, at the end of each round

    def score_round(self) -> None:
        self.tell("scoring", round=self.round)
        self.pay_dividends()
        for colour in COLOURS:
            self.score_colour(colour)
        self.pay_certificates()
        self.discard_kept_cards()

    def pay_dividends(self) -> None:
        """Each dividend card pays 1 million for each gem of its colour that its owner holds."""
        for seat, colours in enumerate(self.dividends):
            for colour in colours:
                amount = self.hands[seat].of(colour)
                self.money[seat] += amount
                self.tell("dividend_paid", seat=seat, colour=colour, amount=amount)

    def score_colour(self, colour: str) -> None:
        """Whoever holds the most gets the payout, and hands half of them back, rounded up."""
        prize = majority(self.hands, self.options["payouts"], colour)
        if not prize.seats:
            self.tell("no_majority", colour=colour)
            return
        held = self.hands[prize.seats[0]].of(colour)
        half = colour * ceil(held / 2)
        for seat in prize.seats:
            self.money[seat] += prize.share
            self.to_reserve(seat, read_gems(half))
        self.tell_prize("majority", "majority_shared", prize, held, colour=colour, returned=half)

    def pay_certificates(self) -> None:
        for prize in certificate_prizes(self.certificates, self.options["certificate_payouts"]):
            for seat in prize.seats:
                self.money[seat] += prize.share
            held = self.certificates[prize.seats[0]]
            self.tell_prize("certificates_paid", "certificates_shared", prize, held)

    def tell_prize(self, alone: str, shared: str, prize: Prize, held: int, **data: str) -> None:
        seats, payout = prize
        kind, ways = alone if len(seats) == 1 else shared, len(seats)
        self.tell(kind, seats=seats, ways=ways, held=held, payout=payout, share=prize.share, **data)

    def discard_kept_cards(self) -> None:
        """Dividends are discarded, and so are certificates unless a house rule keeps them."""
        self.dividends = [""] * self.players
        kept, self.kept_events = self.kept_events, []
        for card in kept:
            stays = card == "certificate" and self.options["keep_certificates"]
            (self.kept_events if stays else self.event_discards).append(card)
        if not self.options["keep_certificates"]:
            self.certificates = [0] * self.players

    def best_placed(self, seats: Sequence[int]) -> list[int]:
        """The most money wins; on a tie the most gems; then the win is shared."""
        fortunes = {seat: (self.money[seat], self.hands[seat].total) for seat in seats}
        return [seat for seat in seats if fortunes[seat] == max(fortunes.values())]

    def finish(self, winners: Sequence[int]) -> None:
        super().finish(winners)
        if not self.winners:
            return
        money, gems = self.money[self.winners[0]], self.hands[self.winners[0]].total
        tied = [seat for seat in self._contenders() if self.money[seat] == money]
        if len(tied) > len(self.winners):
            self.tell("tie_broken", seats=tied, amount=money, winners=self.winners, held=gems)

    # Two players

    def start_turn_for_two(self) -> None:
        """They take turns being active, seat 0 first. Only the active player gets a gem card."""
        self.active = (self.turn - 1) % 2
        self.guess = None
        for seat in range(2):
            if seat == self.active:
                self.cards[seat] = self.next_gem_card()
                self.ask(seat, *self.choosing)
            else:
                self.cards[seat] = None
                self.ask(seat, GUESS)

    def card_of(self, seat: int) -> GemCard:
        """Return the card that `seat` acts with: its own, or with two players the active one's."""
        card = self.cards[seat if self.active is None else self.active]
        assert card
        return card

    @lists(GUESS)
    def any_two_actions(self, seat: int) -> Ranges:
        return CONTESTED, CONTESTED

    @checks(GUESS)
    def must_differ(self, seat: int, first: Action, second: Action) -> Message | None:
        return say("refusal.same_guess") if first == second else None

    @plays(GUESS)
    def name_two_actions(self, seat: int, first: Action, second: Action) -> None:
        """The other player names two different actions, in order."""
        self.guess = first, second
        if not self.asked:
            self.show_choices()

    def answer_guess(self) -> Contest:
        """If the first guess is right, the action is cancelled. If the second is, they haggle."""
        assert self.active is not None
        assert self.guess
        action, (first, second) = self.choices[self.active], self.guess
        assert action
        data = {"action": action, "first": first, "second": second}
        self.tell("guessed", seat=self.active, other=1 - self.active, **data)
        if action == first:
            return Contest(action, (self.active,), "cancelled")
        if action == second:
            return Contest(action, (0, 1), "haggle")
        return Contest(action, (self.active,), "alone")
