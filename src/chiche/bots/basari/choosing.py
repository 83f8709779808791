"""How `hard` makes its secret choices: at random, from an approximate equilibrium of the turn."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from operator import mul
from random import Random
from statistics import fmean
from typing import NamedTuple

from chiche.bots.basari.actions import ActionValues
from chiche.bots.basari.equilibrium import Equilibrium, Mix, equilibrium
from chiche.bots.basari.explaining import action_reason
from chiche.bots.basari.memory import ChoosingHabit, choosing_habit
from chiche.bots.odds import drawn
from chiche.bots.reasons import LIKELY_ENOUGH, Advice, percent, reason
from chiche.core.moves import Move
from chiche.core.words import Message
from chiche.games.basari.game import Basari
from chiche.games.basari.moves import CONTESTED, GUESS
from chiche.games.basari.view import Action

# The softmax temperature, as a share of an action's average utility. With a higher one the bot
# makes more poor choices, and with a lower one it is more predictable.
TEMPERATURE = 0.1
# The step size of the iteration. With two players it must be smaller, because the guesser's best
# reply follows the other's choice, and the iteration would oscillate.
STEP, STEP_FOR_TWO = 0.25, 0.1
GUESSES = list(permutations(range(len(CONTESTED)), 2))


class SecretChoice(NamedTuple):
    """This turn's secret choice as a one-shot game, built from public information only.

    `utilities[action][seat][other]` is the utility to `seat` if `other` performs the action.
    """

    actions: tuple[Action, ...]
    active: int | None
    utilities: tuple[tuple[tuple[float, ...], ...], ...]
    one_free_gem: tuple[float, ...]
    has_gems: tuple[bool, ...]
    habits: tuple[ChoosingHabit, ...]

    @classmethod
    def of(cls, values: ActionValues) -> "SecretChoice":
        game = values.game
        seats = range(game.players)
        utilities = []
        for action in game.actions:
            gains = [values.action_gain(other, action) for other in seats]
            utilities.append(tuple(tuple(values.utility(seat, g) for g in gains) for seat in seats))
        return cls(
            game.actions,
            game.active,
            tuple(utilities),
            tuple(values.utility(seat, values.best_gem_gain(seat)) for seat in seats),
            tuple(map(bool, game.hands)),
            tuple(choosing_habit(game, seat, secret_moves(game, seat)) for seat in seats),
        )

    def payoffs(self, seat: int, mixes: Sequence[Mix]) -> list[float]:
        """Return the expected utility of each move of `seat`, if the others choose by `mixes`."""
        actions = range(len(self.actions))
        if self.active is None:
            return [self._gain_from_choosing(seat, action, mixes) for action in actions]
        outcomes = [self._against_guesses(seat, self.active, action) for action in actions]
        if seat != self.active:
            outcomes = [list(column) for column in zip(*outcomes, strict=True)]
        return [math.fsum(map(mul, row, mixes[1 - seat])) for row in outcomes]

    def _gain_from_choosing(self, seat: int, action: int, mixes: Sequence[Mix]) -> float:
        """Return how much `seat` gains by choosing an action, compared with not choosing it.

        By choosing it, the seat performs it alone, haggles with one rival, or cancels the haggle of
        two others.
        """
        utilities = self.utilities[action][seat]
        # `nobody` and `just_one` are the probabilities that no rival, or exactly one, chooses the
        # action. `with_one` and `with_two` are the utility to `seat` of leaving the action to one
        # rival or to two, multiplied by the probability of that case.
        nobody, just_one, with_one, with_two = 1.0, 0.0, 0.0, 0.0
        for other, mix in enumerate(mixes):
            if other != seat:
                chooses, avoids = mix[action], 1 - mix[action]
                with_two = (
                    avoids * with_two + chooses * (with_one + just_one * utilities[other]) / 2
                )
                with_one = avoids * with_one + chooses * nobody * utilities[other]
                just_one = avoids * just_one + chooses * nobody
                nobody *= avoids
        if self.actions[action] == "free":
            return nobody * utilities[seat] + (1 - nobody) * self.one_free_gem[seat]
        # A fair haggle is worth as much as an even chance of performing the action.
        haggling = (just_one * utilities[seat] - with_one) / 2 if self.has_gems[seat] else 0.0
        return nobody * utilities[seat] + haggling - with_two

    def _against_guesses(self, seat: int, active: int, action: int) -> list[float]:
        """Return the utility to `seat` of the active player's action, for each possible guess."""
        utilities = self.utilities[action][seat]
        return [
            0.0
            if action == first
            else math.fsum(utilities) / 2
            if action == second
            else utilities[active]
            for first, second in GUESSES
        ]


def secret_moves(game: Basari, seat: int) -> list[Move]:
    """Return the moves that `seat` chooses among: the actions, or else the guesses."""
    if game.active in (None, seat):
        return [verb() for verb in game.choosing]
    return [GUESS(CONTESTED[first], CONTESTED[second]) for first, second in GUESSES]


# All the `hard` bots at a table solve the same choice. Without this cache, their game takes 26%
# longer.
@lru_cache(maxsize=32)
def solve(choice: SecretChoice) -> Equilibrium:
    """Return the equilibrium of a secret choice."""
    stakes = [
        abs(row[seat]) for utilities in choice.utilities for seat, row in enumerate(utilities)
    ]
    step = STEP if choice.active is None else STEP_FOR_TWO
    return equilibrium(choice.payoffs, choice.habits, TEMPERATURE * (fmean(stakes) or 1.0), step)


def success_chance(game: Basari, seat: int, index: int, mixes: Sequence[Mix]) -> float:
    """Return the probability that no rival chooses or guesses an action, or that a guess is right.

    `index` is the move's place in `secret_moves`.
    """
    others = [mix for other, mix in enumerate(mixes) if other != seat]
    if game.active is None:
        return math.prod(1 - mix[index] for mix in others)
    if seat != game.active:
        return math.fsum(others[0][action] for action in GUESSES[index])
    guesses = zip(GUESSES, others[0], strict=True)
    return math.fsum(chance for guess, chance in guesses if index not in guess)


def choose(values: ActionValues, seat: int, rng: Random) -> Advice:
    """Choose an action, or with two players a guess, and give the reason."""
    best, expected = solve(SecretChoice.of(values))
    index = drawn(range(len(best[seat])), best[seat], rng)
    move = secret_moves(values.game, seat)[index]
    return Advice(move, _choice_reason(values, seat, index, expected))


def _choice_reason(values: ActionValues, seat: int, index: int, mixes: Sequence[Mix]) -> Message:
    """Name a likely way in which a choice pays. If it has none, say that it is part of a mix."""
    game, chance = values.game, success_chance(values.game, seat, index, mixes)
    if game.active not in (None, seat):
        # A guess names two of three actions, so a low chance would be no reason to make it.
        if chance < 0.5:
            return reason("mixing")
        first, second = secret_moves(game, seat)[index].args
        return reason(
            "guess", other=game.active, first=first, second=second, chance=percent(chance)
        )
    action = game.actions[index]
    brings = action_reason(values, seat, action)
    if chance >= LIKELY_ENOUGH:
        key = "choose" if game.active is None else "choose_unguessed"
        return reason(key, brings=brings, chance=percent(chance))
    if game.active is not None:
        return reason("mixing")
    if action == "free":
        return reason("choose_shared")
    one, two = _chances_of_rivals([mix[index] for s, mix in enumerate(mixes) if s != seat])
    if one >= max(two, LIKELY_ENOUGH) and game.hands[seat]:
        return reason("choose_to_haggle", brings=brings, chance=percent(one))
    if two >= LIKELY_ENOUGH:
        return reason("choose_to_cancel", action=action, chance=percent(two))
    return reason("mixing")


def _chances_of_rivals(chances: Sequence[float]) -> tuple[float, float]:
    """Return the probabilities that exactly one, and exactly two, of the rivals make a choice."""
    nobody, one, two = 1.0, 0.0, 0.0
    for chance in chances:
        two += chance * (one - two)
        one += chance * (nobody - one)
        nobody *= 1 - chance
    return one, two
