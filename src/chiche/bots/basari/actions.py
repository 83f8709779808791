"""What each action would bring to whoever performs it."""

import math
from collections import Counter
from functools import cached_property
from operator import sub
from typing import NamedTuple

from chiche.bots.basari.valuation import BySeat, Valuation, added, plus
from chiche.core.moves import Move
from chiche.games.basari.cards import EventCard, event_card
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import COLOURS, NO_GEMS, ONE, Gems
from chiche.games.basari.moves import SWAP, TAKE, TRADE
from chiche.games.basari.view import Action

# A swap does about this much of taking the best gem from the reserve.
SWAP_SHARE = 1.1
# A large deck of one's own is judged by its commonest cards.
KINDS_WEIGHED = 30


class Reward(NamedTuple):
    """Gems are kept apart, since their worth depends on those that are paid for them."""

    gain: BySeat
    gems: Gems = NO_GEMS


def exchange(move: Move) -> tuple[Gems, Gems]:
    """What a swap, a trade, a free gem or a pass gives and takes."""
    verb, args = move
    if verb is SWAP:
        return ONE[args[0]], ONE[args[2]]
    if verb is TRADE:
        return ONE[args[0]], args[1]
    return NO_GEMS, ONE[args[0]] if verb is TAKE else NO_GEMS


def unseen_events(game: Basari) -> list[tuple[EventCard, float]]:
    """What a draw may bring and how likely, as anyone knows who remembers the cards played."""
    cards = Counter(game.event_pile or game.event_discards).most_common(KINDS_WEIGHED)
    whole = sum(copies for _, copies in cards)
    return [(event_card(card), copies / whole) for card, copies in cards]


class ActionValues(Valuation):
    def reward(self, seat: int, action: Action) -> Reward:
        game, nothing = self.game, self.money_gain(seat, 0)
        if action == "money":
            return Reward(self.money_gain(seat, game.card_of(seat).money))
        if action == "gems":
            return Reward(nothing, game.available(game.card_of(seat).gems))
        if action == "free":
            return Reward([1.5 * amount for amount in self.best_gem_gain(seat)])
        assert game.event_card
        gains = self.event_gain(seat, game.event_card), self.draw_gain(seat)
        return Reward(max(gains, key=lambda gain: self.utility(seat, gain)))

    def action_gain(self, seat: int, action: Action) -> BySeat:
        gain, gems = self.reward(seat, action)
        return self.gems_gain(seat, gems) if gems else gain

    def best_gem_gain(self, seat: int) -> BySeat:
        gains = (self.colour_gain(seat, colour, 1) for colour in range(len(COLOURS)))
        return max(gains, key=lambda gain: gain[seat])

    def draw_gain(self, seat: int) -> BySeat:
        gains = [(self.event_gain(seat, card), chance) for card, chance in self._unseen]
        seats = range(self.game.players)
        return [math.fsum([gain[other] * chance for gain, chance in gains]) for other in seats]

    def event_gain(self, seat: int, card: EventCard) -> BySeat:
        game = self.game
        match card.kind:
            case "money":
                return self.money_gain(seat, card.detail)
            case "gems":
                return self.gems_gain(seat, game.available(card.detail))
            case "certificate":
                held = tuple(game.certificates)
                return list(map(sub, *map(self.certificates, (plus(held, seat, 1), held))))
            case "score":
                return added(self._scorings[colour] for colour in card.detail)
            case "dividend":
                gems = self.held[COLOURS.index(card.detail)][seat]
                return self.money_gain(seat, self.weights.dividend * gems)
        return [SWAP_SHARE * amount for amount in self.best_gem_gain(seat)]

    @cached_property
    def _unseen(self) -> list[tuple[EventCard, float]]:
        return unseen_events(self.game)

    @cached_property
    def _scorings(self) -> dict[str, BySeat]:
        """The gain from scoring each colour now."""
        game, twin = self.game, self.game.copy()
        gains: dict[str, BySeat] = {}
        for index, colour in enumerate(COLOURS):
            before = list(twin.money)
            twin.score_colour(colour)
            returned = (gems[index] for gems in map(sub, game.hands, twin.hands))
            change = self.change(index, tuple(map(sub, self.held[index], returned)))
            gains[colour] = added([change, list(map(sub, twin.money, before))])
        return gains
