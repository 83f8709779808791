"""The `easy` and `normal` Basari bots, which play by a price for each colour of gem.

A bot whose `spending` is above 1 prices gems lower, and so offers more of them.
"""

from collections.abc import Iterator
from math import fsum
from operator import mul
from random import Random

from chiche.bots.basari.actions import exchange, unseen_events
from chiche.bots.odds import drawn
from chiche.core.moves import Move
from chiche.games.basari.cards import EventCard
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import COLOURS, NO_GEMS, ONE, Gems
from chiche.games.basari.moves import ACCEPT, CHOOSE, CONTESTED, DRAW, GUESS, OFFER, VISIBLE
from chiche.games.basari.offers import is_better
from chiche.games.basari.scoring import majority
from chiche.games.basari.view import Action

# A majority is worth about as much as this many gems of its colour.
GEMS_A_MAJORITY = 5
CLOSE_RACE = 2
# The buyer gains what the seller loses, so half of the action's value is a fair price. The first
# offer is a little under that.
OPENING_SHARE = 0.4


def easy(game: Basari, seat: int, rng: Random, spending: float = 1) -> Move:
    """Choose a move without looking at the others' gems. Outside haggles, half are random."""
    if OFFER not in game.asked[seat] and rng.random() < 0.5:
        return game.random_move(seat, rng)
    scale = rng.uniform(0.4, 1.6) / GEMS_A_MAJORITY / spending
    return PriceList(game, seat, [scale * payout for payout in game.options["payouts"]]).move(rng)


def normal(game: Basari, seat: int, rng: Random, spending: float = 1) -> Move:
    """Choose a move, with higher prices for the colours whose majority is closely contested."""
    options = game.options
    turns_left = (options["rounds"] - game.round + 1) * options["turns"] - game.turn
    prices = []
    for payout, *held in zip(options["payouts"], *game.hands, strict=True):
        gap = abs(held.pop(seat) - max(held))
        interest = 1.25 if gap <= CLOSE_RACE else 0.2 if gap > CLOSE_RACE + turns_left else 0.6
        prices.append(interest * payout / GEMS_A_MAJORITY / spending)
    return PriceList(game, seat, prices).move(rng)


class PriceList:
    """A policy that chooses moves from `prices`: the value of a gem of each colour, in millions."""

    def __init__(self, game: Basari, seat: int, prices: list[float]) -> None:
        self.game, self.seat, self.prices = game, seat, prices
        self._payouts: dict[str, int] = {}

    def move(self, rng: Random) -> Move:
        game = self.game
        verbs = game.asked[self.seat]
        if OFFER in verbs:
            return self._haggle()
        if VISIBLE in verbs:
            assert game.event_card
            return VISIBLE() if self._event_value(game.event_card) >= self._draw_value() else DRAW()
        if verbs != game.choosing and GUESS not in verbs:
            return max(game.legal_moves(self.seat), key=self._profit)
        actions = game.actions
        weights = [(self._action_value(action) + 0.1) ** 2 for action in actions]
        first = drawn(range(len(actions)), weights, rng)
        if GUESS not in verbs:
            return CHOOSE[actions[first]]()
        weights[first] = 0
        return GUESS(CONTESTED[first], drawn(CONTESTED, weights, rng))

    def _price(self, gems: Gems) -> float:
        return fsum(map(mul, self.prices, gems))

    def _profit(self, move: Move) -> float:
        given, taken = exchange(move)
        return self._price(taken) - self._price(given)

    def _action_value(self, action: Action) -> float:
        game, card = self.game, self.game.card_of(self.seat)
        if action == "money":
            return card.money
        if action == "gems":
            return self._price(game.available(card.gems))
        if action == "free":
            return 1.3 * max(self.prices)
        assert game.event_card
        return max(self._event_value(game.event_card), self._draw_value())

    def _draw_value(self) -> float:
        return fsum([chance * self._event_value(card) for card, chance in unseen_events(self.game)])

    def _event_value(self, card: EventCard) -> float:
        game, seat = self.game, self.seat
        match card.kind:
            case "money":
                return float(card.detail)
            case "gems":
                return self._price(card.detail)
            case "certificate":
                return 0.4 * float(game.options["certificate_payouts"][0])
            case "dividend":
                return game.hands[seat].of(card.detail)
            case "score":
                return 0.7 * sum(map(self._payout_now, card.detail))
        return max(self.prices)

    def _payout_now(self, colour: str) -> int:
        if colour not in self._payouts:
            prize = majority(self.game.hands, self.game.options["payouts"], colour)
            self._payouts[colour] = prize.share if self.seat in prize.seats else 0
        return self._payouts[colour]

    def _haggle(self) -> Move:
        """Offer the cheapest gems, starting near a fair price, or accept if raising gains less."""
        game = self.game
        assert game.settling
        value, order = self._action_value(game.settling), game.options["offer_order"]
        fair, raises = None, []
        for gems in self._cheapest_offers():
            if not is_better(gems, game.offer, order):
                continue
            if self._price(gems) > OPENING_SHARE * value:
                raises.append(gems)
                break
            fair = gems
        if fair:
            return OFFER(fair)
        if not game.offer:
            return OFFER(raises[0])
        if game.offer.total < GEMS_A_MAJORITY and (least := game.smallest_raise(self.seat)):
            raises.append(least)
        best = min(raises, key=self._price, default=None)
        is_worth_it = best and value - self._price(best) > self._price(game.offer)
        return OFFER(best) if is_worth_it else ACCEPT()

    def _cheapest_offers(self) -> Iterator[Gems]:
        """Yield the cheapest offer of each size, from one gem up."""
        offer, hand = NO_GEMS, self.game.hands[self.seat]
        for _, colour in sorted(zip(self.prices, COLOURS, strict=True)):
            for _ in range(hand.of(colour)):
                offer += ONE[colour]
                yield offer
