"""The value of a Basari position: the money that each seat can expect to end with.

A gem is valued by the majorities that it may decide, in this round and the next two. The fewer
turns are left before a scoring, the more likely a lead is to hold.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from operator import add, mul, sub
from typing import NamedTuple

from chiche.bots.odds import fitted_weights, softmax
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import COLOURS, Gems

# An amount in millions for each seat.
BySeat = Sequence[float]
# How many gems of one colour, or how many certificates, each seat holds.
Held = tuple[int, ...]

ROUNDS_FORESEEN = 2
# By about how many millions one turn can change the gap between two seats.
SWING_OF_A_TURN = 3.0
# The value of any gem as a payment in haggles, with one round left. It was tuned in matches against
# `normal`, because a fit to games between equal bots gives nearly 0, and plays worse.
HAGGLING_VALUE = 0.7


class Weights(NamedTuple):
    """The fitted parameters in `weights.toml`.

    The variance of a count of gems or certificates at scoring is its `blur`, plus its `drift` for
    each turn until then. `later_drift` is the drift in later rounds, and `dividend` is the value of
    one gem to a dividend card.
    """

    blur: float
    drift: float
    later_drift: float
    certificate_blur: float
    certificate_drift: float
    dividend: float


class Horizon(NamedTuple):
    turns_left: float
    rounds_left: int
    turns_a_round: int


# Without this cache, a game between `hard` bots takes 12% longer.
@lru_cache(maxsize=20_000)
def _majorities(held: Held, horizon: Horizon, weights: Weights) -> BySeat:
    """Return how many times each seat can expect to be paid for a colour."""
    variance = weights.blur + weights.drift * horizon.turns_left
    paid = chances = softmax(held, math.sqrt(variance))
    kept: BySeat = held
    for _ in range(min(horizon.rounds_left, ROUNDS_FORESEEN)):
        kept = [
            gems - chance * (gems + 0.5) / 2 for gems, chance in zip(kept, chances, strict=True)
        ]
        variance += weights.later_drift * horizon.turns_a_round
        chances = softmax(kept, math.sqrt(variance))
        paid = list(map(add, paid, chances))
    return paid


# Without this cache, a game between `hard` bots takes 11% longer.
@lru_cache(maxsize=2_000)
def _certificate_ranks(held: Held, turns_left: float, weights: Weights) -> tuple[BySeat, BySeat]:
    """Return each seat's probabilities of being first, and of being second, in certificates."""
    spread = math.sqrt(weights.certificate_blur + weights.certificate_drift * turns_left)
    # A seat with no certificate wins no prize. An extra, last score stands for "nobody wins".
    scores = [*held, 0.5 / (1 + turns_left) - 0.2 * turns_left]
    first = softmax(scores, spread)
    second = [0.0] * len(scores)
    for leader, leads in enumerate(first):
        rest = softmax([*scores[:leader], -math.inf, *scores[leader + 1 :]], spread)
        second = [chance + leads * more for chance, more in zip(second, rest, strict=True)]
    return first[:-1], second[:-1]


def added(parts: Iterable[BySeat]) -> list[float]:
    """Return the sum for each seat."""
    return list(map(math.fsum, zip(*parts, strict=True)))


def plus(held: Held, seat: int, more: int) -> Held:
    """Return `held` with `more` added to the count of `seat`."""
    return (*held[:seat], held[seat] + more, *held[seat + 1 :])


class Valuation:
    """The expected final money of every seat, and how changes would affect it.

    Colours are numbered from 0, for red. A `gain` is a change in each seat's expected money.
    """

    def __init__(self, game: Basari, weights: Weights | None = None) -> None:
        self.game = game
        self.weights = weights = weights or Weights(**fitted_weights()["basari"])
        options = game.options
        turns_left = options["turns"] - game.turn + (0.0 if game.contests else 0.5)
        self.horizon = Horizon(turns_left, options["rounds"] - game.round, options["turns"])
        self.turns_to_end = turns_left + self.horizon.rounds_left * options["turns"]
        self.held: list[Held] = list(zip(*_hands_after_turn(game), strict=True))
        self.payouts = options["payouts"]
        # A gem is useful in a haggle only if a majority pays, so its value scales with the payouts.
        # The standard payouts add up to 44.
        in_haggles = HAGGLING_VALUE * math.sqrt(min(2, self.turns_to_end / options["turns"]))
        in_haggles *= min(1, sum(self.payouts) / 44)
        self.gem_values = [
            [in_haggles + weights.dividend * owned.count(colour) for owned in game.dividends]
            for colour in COLOURS
        ]
        self.colours = [self.colour(colour, held) for colour, held in enumerate(self.held)]
        self._gains: dict[tuple[int, int, int], BySeat] = {}

    def colour(self, colour: int, held: Held) -> BySeat:
        payout, paid = self.payouts[colour], _majorities(held, self.horizon, self.weights)
        rows = zip(paid, held, self.gem_values[colour], strict=True)
        return [payout * times + gems * each for times, gems, each in rows]

    def certificates(self, held: Held) -> BySeat:
        options = self.game.options
        first_sum, second_sum = options["certificate_payouts"]
        times = 1 + 0.6 * min(self.horizon.rounds_left, 3) * options["keep_certificates"]
        ranks = _certificate_ranks(held, self.horizon.turns_left, self.weights)
        return [
            times * (first_sum * one + second_sum * two) for one, two in zip(*ranks, strict=True)
        ]

    @cached_property
    def expected_money(self) -> BySeat:
        game = self.game
        if game.over:
            return game.money
        return added([game.money, *self.colours, self.certificates(tuple(game.certificates))])

    @cached_property
    def utility_weights(self) -> list[BySeat]:
        """For each seat, its utility for one more million in each seat's hands.

        Its own million counts 1. The rivals share a weight of -1, by how likely each is to lead
        them.
        """
        money, spread = self.expected_money, SWING_OF_A_TURN * math.sqrt(self.turns_to_end + 1)
        rows: list[BySeat] = []
        for seat in range(len(money)):
            row = [-chance for chance in softmax([*money[:seat], *money[seat + 1 :]], spread)]
            row.insert(seat, 1.0)
            rows.append(row)
        return rows

    def utility(self, seat: int, gain: BySeat) -> float:
        """Return how much a gain helps `seat` to win, in millions."""
        return math.fsum(map(mul, self.utility_weights[seat], gain))

    def money_gain(self, seat: int, amount: float) -> BySeat:
        gain = [0.0] * self.game.players
        gain[seat] = amount
        return gain

    def change(self, colour: int, held: Held) -> BySeat:
        return list(map(sub, self.colour(colour, held), self.colours[colour]))

    def colour_gain(self, seat: int, colour: int, more: int) -> BySeat:
        key = seat, colour, more
        if key not in self._gains:
            self._gains[key] = self.change(colour, plus(self.held[colour], seat, more))
        return self._gains[key]

    def gems_gain(self, seat: int, gems: Gems, sign: int = 1) -> BySeat:
        gains = [
            self.colour_gain(seat, colour, sign * more) for colour, more in enumerate(gems) if more
        ]
        return added(gains) if gains else self.money_gain(seat, 0)


def _hands_after_turn(game: Basari) -> Sequence[Gems]:
    """Return the hands, including the gems that someone is sure to take later in this turn."""
    hands = list(game.hands)
    for action, (seat, *_), outcome in game.unsettled:
        if action == "gems" and outcome == "alone" and (card := game.cards[seat]):
            hands[seat] += game.available(card.gems)
    return hands
