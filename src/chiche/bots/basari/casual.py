"""The `easy` and `normal` Basari players, who put a price on each colour and go by it."""

from operator import mul
from random import Random

from chiche.bots.basari.choosing import actions_of
from chiche.bots.basari.prizes import card_of, unseen_events
from chiche.bots.basari.telling import exchange
from chiche.bots.basari.worth import available
from chiche.bots.odds import drawn
from chiche.core.moves import Move
from chiche.games.basari.cards import EventCard
from chiche.games.basari.events import DRAW, VISIBLE
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import COLOURS, NOTHING, ONE, Gems, count, counts, total
from chiche.games.basari.haggling import ACCEPT, OFFER, worth
from chiche.games.basari.turns import CHOOSE, CONTESTED, GUESS
from chiche.games.basari.view import Action

# A majority is worth about as much as this many gems of its colour.
GEMS_A_MAJORITY = 5
CLOSE_RACE = 2
# The buyer gains what the seller loses, so half of the action's worth is a fair price.
OPENING_SHARE = 0.4


def easy(game: Basari, seat: int, rng: Random) -> Move:
    """It never looks at the others' gems, and half of its choices are whims."""
    if OFFER not in game.asked[seat] and rng.random() < 0.5:
        return game.random_move(seat, rng)
    mood = rng.uniform(0.4, 1.6) / GEMS_A_MAJORITY
    return Trader(game, seat, [mood * payout for payout in game.options["payouts"]]).move(rng)


def normal(game: Basari, seat: int, rng: Random) -> Move:
    """It prizes the colours in which the lead is at stake."""
    options = game.options
    turns_left = (options["rounds"] - game.round + 1) * options["turns"] - game.turn
    prices = []
    for colour, payout in zip(COLOURS, options["payouts"], strict=True):
        held = [count(hand, colour) for hand in game.hands]
        gap = abs(held.pop(seat) - max(held))
        interest = 1.25 if gap <= CLOSE_RACE else 0.2 if gap > CLOSE_RACE + turns_left else 0.6
        prices.append(interest * payout / GEMS_A_MAJORITY)
    return Trader(game, seat, prices).move(rng)


class Trader:
    def __init__(self, game: Basari, seat: int, prices: list[float]) -> None:
        self.game, self.seat, self.prices = game, seat, prices

    def move(self, rng: Random) -> Move:
        game = self.game
        verbs = game.asked[self.seat]
        if OFFER in verbs:
            return self._haggle()
        if VISIBLE in verbs:
            assert game.event_card
            return VISIBLE() if self._event(game.event_card) >= self._draw() else DRAW()
        if verbs != game.actions and GUESS not in verbs:
            return max(game.legal_moves(self.seat), key=self._profit)
        actions = actions_of(game)
        appeal = [(self._action(action) + 0.1) ** 2 for action in actions]
        first = drawn(range(len(actions)), appeal, rng)
        if GUESS not in verbs:
            return CHOOSE[actions[first]]()
        appeal[first] = 0
        return GUESS(CONTESTED[first], drawn(CONTESTED, appeal, rng))

    def _price(self, gems: Gems) -> float:
        return float(sum(map(mul, self.prices, counts(gems))))

    def _profit(self, move: Move) -> float:
        given, taken = exchange(move)
        return self._price(taken) - self._price(given)

    def _action(self, action: Action) -> float:
        game, card = self.game, card_of(self.game, self.seat)
        if action == "money":
            return card.money
        if action == "gems":
            return self._price(available(game, card.gems))
        if action == "free":
            return 1.3 * max(self.prices)
        assert game.event_card
        return max(self._event(game.event_card), self._draw())

    def _draw(self) -> float:
        return sum(chance * self._event(card) for card, chance in unseen_events(self.game))

    def _event(self, card: EventCard) -> float:
        game, seat = self.game, self.seat
        match card.kind:
            case "money":
                return float(card.detail)
            case "gems":
                return self._price(card.detail)
            case "certificate":
                return 0.4 * float(game.options["certificate_payouts"][0])
            case "dividend":
                return count(game.hands[seat], card.detail)
            case "score":
                majorities = map(game.majority, card.detail)
                return 0.7 * sum(share for seats, _, share in majorities if seat in seats)
        return max(self.prices)

    def _haggle(self) -> Move:
        """Offer the cheapest gems, and go straight to a price near the fair one."""
        game = self.game
        assert game.settling
        value, order = self._action(game.settling), game.options["offer_order"]
        piles = self._cheapest_piles()
        raises = [gems for gems in piles if worth(gems, order) > worth(game.offer, order)]
        fair = [gems for gems in raises if self._price(gems) <= OPENING_SHARE * value]
        if fair:
            return OFFER(fair[-1])
        if not game.offer:
            return OFFER(raises[0])
        if total(game.offer) < GEMS_A_MAJORITY and (least := game.smallest_raise(self.seat)):
            raises.append(least)
        best = min(raises, key=self._price, default=None)
        is_worth_it = best and value - self._price(best) > self._price(game.offer)
        return OFFER(best) if is_worth_it else ACCEPT()

    def _cheapest_piles(self) -> list[Gems]:
        """The cheapest offer of each size."""
        pile, piles = NOTHING, []
        for _, colour in sorted(zip(self.prices, COLOURS, strict=True)):
            for _ in range(count(self.game.hands[self.seat], colour)):
                pile += ONE[colour]
                piles.append(pile)
        return piles
