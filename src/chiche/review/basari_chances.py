"""Turns the bots' valuation of a Basari position, in millions, into chances of winning."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from chiche.bots.basari.actions import ActionValues
from chiche.bots.basari.valuation import BySeat, added, plus
from chiche.bots.odds import mean_by_seat, softmax
from chiche.games.basari.game import Basari
from chiche.games.basari.moves import VISIBLE
from chiche.games.basari.view import Action


class Uncertainty(NamedTuple):
    """The square of `spread` for four players: `blur`, plus a `drift` for each turn that is left.

    Fewer players each get more actions and payouts, so it grows as their number falls, by the power
    `crowding`.
    """

    blur: float
    drift: float
    crowding: float

    def variance(self, players: int, turns_left: float) -> float:
        return (self.blur + self.drift * turns_left) * math.pow(4 / players, self.crowding)


# Fitted by `python -m benchmarks.review fit`.
UNCERTAINTY = Uncertainty(blur=13.7, drift=7.8, crowding=1.37)
# The sum of the squares of the standard payouts for majorities and certificates.
STANDARD_STAKES = 620


def spread(values: ActionValues) -> float:
    """Return the lead, in millions, that multiplies a seat's odds of winning by e."""
    game = values.game
    payouts = (*game.options["payouts"], *game.options["certificate_payouts"])
    # About half of what is uncertain comes from the payouts, which house rules may change.
    stakes = (1 + sum(payout**2 for payout in payouts) / STANDARD_STAKES) / 2
    return math.sqrt(stakes * UNCERTAINTY.variance(game.players, values.turns_to_end))


def win_chances(values: ActionValues) -> list[float]:
    return softmax(fortunes(values), spread(values))


def fortunes(values: ActionValues) -> BySeat:
    """Return each seat's expected money, counting the actions of this turn that are to come."""
    game = values.game
    gains = [_fortunes_apart_from_action(values)]
    if game.settling and game.hagglers:
        gains.append(_haggle_gain(values, game.settling, *game.hagglers))
    elif game.settling and (VISIBLE in game.asked[game.to_move[0]] or _is_trading(game)):
        gains.append(_shared_gain(values, game.settling, game.to_move))
    elif game.settling:
        gains += map(values.best_gem_gain, (*game.to_move, *game.takers))
    return added(gains)


def _fortunes_apart_from_action(values: ActionValues) -> BySeat:
    """Return `fortunes` without the action that is being settled."""
    gains = [values.expected_money]
    for action, seats, outcome in values.game.unsettled:
        if outcome == "shared":
            gains += map(values.best_gem_gain, seats)
        # The valuation already counts the gems of a seat that is alone in choosing them.
        elif outcome == "haggle" or (outcome == "alone" and action != "gems"):
            gains.append(_shared_gain(values, action, seats))
    return added(gains)


def _haggle_gain(values: ActionValues, action: Action, seller: int, buyer: int) -> BySeat:
    """Return the gain from a fair haggle, or from the standing offer if `seller` prefers that."""
    gains = [_shared_gain(values, action, (seller, buyer))]
    if offer := values.game.offer:
        gain, won = values.reward(buyer, action)
        changes = [
            values.change(colour, plus(plus(held, buyer, won[colour] - paid), seller, paid))
            for colour, (held, paid) in enumerate(zip(values.held, offer, strict=True))
        ]
        gains.append(added([gain, *changes]))
    return max(gains, key=lambda gain: values.utility(seller, gain))


def _is_trading(game: Basari) -> bool:
    return game.settling == "free" and game.contests[-1].outcome == "alone"


def _shared_gain(values: ActionValues, action: Action, seats: Sequence[int]) -> BySeat:
    """Return the gain from an action. A fair haggle is worth an even chance of performing it."""
    return mean_by_seat(values.action_gain(seat, action) for seat in seats)
