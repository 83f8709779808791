"""The value of each Basari action to the seat that performs it."""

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

# A swap is valued at this many times the best gem that could be taken from the reserve.
SWAP_VALUE = 1.1
# A large custom deck is valued by this many of its commonest cards.
MAX_CARDS_VALUED = 30


class Reward(NamedTuple):
    """What an action gives: a `gain` in expected money, and `gems`.

    The gems are not valued yet, because their value depends on which gems are paid for the action.
    """

    gain: BySeat
    gems: Gems = NO_GEMS


def exchange(move: Move) -> tuple[Gems, Gems]:
    """Return the gems that a swap, a trade, a free gem or a pass gives, and the gems it takes."""
    verb, args = move
    if verb is SWAP:
        return ONE[args[0]], ONE[args[2]]
    if verb is TRADE:
        return ONE[args[0]], args[1]
    return NO_GEMS, ONE[args[0]] if verb is TAKE else NO_GEMS


def unseen_events(game: Basari) -> list[tuple[EventCard, float]]:
    """Return each event card that a draw may give, with its probability.

    This is public knowledge: anyone can work it out from the cards that have been played.
    """
    cards = Counter(game.event_pile or game.event_discards).most_common(MAX_CARDS_VALUED)
    whole = sum(copies for _, copies in cards)
    return [(event_card(card), copies / whole) for card, copies in cards]


class ActionValues(Valuation):
    """A valuation that also values the actions and event cards of this turn."""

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
        return [SWAP_VALUE * amount for amount in self.best_gem_gain(seat)]

    @cached_property
    def _unseen(self) -> list[tuple[EventCard, float]]:
        return unseen_events(self.game)

    @cached_property
    def _scorings(self) -> dict[str, BySeat]:
        """For each colour, the gain if it were scored now."""
        game, clone = self.game, self.game.copy()
        gains: dict[str, BySeat] = {}
        for index, colour in enumerate(COLOURS):
            before = list(clone.money)
            clone.score_colour(colour)
            returned = (gems[index] for gems in map(sub, game.hands, clone.hands))
            change = self.change(index, tuple(map(sub, self.held[index], returned)))
            gains[colour] = added([change, list(map(sub, clone.money, before))])
        return gains
