"""How `hard` makes its secret choices: by chance, near an equilibrium of the turn."""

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
from chiche.bots.reasons import Advice, percent, reason
from chiche.core.moves import Move
from chiche.games.basari.game import Basari
from chiche.games.basari.moves import CONTESTED, GUESS
from chiche.games.basari.view import Action

# A choice that is worse by this share of what an action usually brings is made e times less often.
# More would be easier to exploit, and less easier to foresee.
MIXING = 0.1
# A guesser chases the other player, so that with long steps the two would go round in circles.
STEP, STEP_FOR_TWO = 0.25, 0.1
GUESSES = list(permutations(range(len(CONTESTED)), 2))


class SecretChoice(NamedTuple):
    """This turn's choice as a game of its own. It rests on nothing that any seat cannot see.

    `if_by[action][seat][other]` is what it means to `seat` that `other` performs the action.
    """

    actions: tuple[Action, ...]
    active: int | None
    if_by: tuple[tuple[tuple[float, ...], ...], ...]
    one_free_gem: tuple[float, ...]
    has_gems: tuple[bool, ...]
    habits: tuple[ChoosingHabit, ...]

    @classmethod
    def of(cls, values: ActionValues) -> "SecretChoice":
        game = values.game
        seats = range(game.players)
        if_by = []
        for action in game.actions:
            gains = [values.action_gain(other, action) for other in seats]
            if_by.append(tuple(tuple(values.utility(seat, g) for g in gains) for seat in seats))
        return cls(
            game.actions,
            game.active,
            tuple(if_by),
            tuple(values.utility(seat, values.best_gem_gain(seat)) for seat in seats),
            tuple(map(bool, game.hands)),
            tuple(choosing_habit(game, seat, secret_moves(game, seat)) for seat in seats),
        )

    def payoffs(self, seat: int, mixes: Sequence[Mix]) -> list[float]:
        """What each of `seat`'s moves is worth to it, if the others choose by `mixes`."""
        actions = range(len(self.actions))
        if self.active is None:
            return [self._joining(seat, action, mixes) for action in actions]
        outcomes = [self._against_guesses(seat, self.active, action) for action in actions]
        if seat != self.active:
            outcomes = [list(column) for column in zip(*outcomes, strict=True)]
        return [math.fsum(map(mul, row, mixes[1 - seat])) for row in outcomes]

    def _joining(self, seat: int, action: int, mixes: Sequence[Mix]) -> float:
        """What `seat` changes by choosing an action: it gets it, haggles, or spoils a haggle."""
        if_by = self.if_by[action][seat]
        # The chances that nobody else chooses it, or just one; and what it would then mean to
        # `seat` to stay away, with one of them or with two, each weighed by its chance.
        nobody, just_one, with_one, with_two = 1.0, 0.0, 0.0, 0.0
        for other, mix in enumerate(mixes):
            if other != seat:
                comes, stays = mix[action], 1 - mix[action]
                with_two = stays * with_two + comes * (with_one + just_one * if_by[other]) / 2
                with_one = stays * with_one + comes * nobody * if_by[other]
                just_one = stays * just_one + comes * nobody
                nobody *= stays
        if self.actions[action] == "free":
            return nobody * if_by[seat] + (1 - nobody) * self.one_free_gem[seat]
        # A fair haggle is worth as much as an even chance of performing the action.
        haggling = (just_one * if_by[seat] - with_one) / 2 if self.has_gems[seat] else 0.0
        return nobody * if_by[seat] + haggling - with_two

    def _against_guesses(self, seat: int, active: int, action: int) -> list[float]:
        """With two players: what the active one's action means to `seat`, under each guess."""
        if_by = self.if_by[action][seat]
        return [
            0.0 if action == first else math.fsum(if_by) / 2 if action == second else if_by[active]
            for first, second in GUESSES
        ]


def secret_moves(game: Basari, seat: int) -> list[Move]:
    if game.active in (None, seat):
        return [verb() for verb in game.choosing]
    return [GUESS(CONTESTED[first], CONTESTED[second]) for first, second in GUESSES]


# Every `hard` at a table, and every hint, has the same choice to solve.
@lru_cache(maxsize=32)
def solve(choice: SecretChoice) -> Equilibrium:
    stakes = [abs(row[seat]) for if_by in choice.if_by for seat, row in enumerate(if_by)]
    step = STEP if choice.active is None else STEP_FOR_TWO
    return equilibrium(choice.payoffs, choice.habits, MIXING * (fmean(stakes) or 1.0), step)


def choose(values: ActionValues, seat: int, rng: Random) -> Advice:
    """An action, or with two players a guess."""
    game = values.game
    best, expected = solve(SecretChoice.of(values))
    index = drawn(range(len(best[seat])), best[seat], rng)
    move = secret_moves(game, seat)[index]
    others = [mix for other, mix in enumerate(expected) if other != seat]
    if move.verb is GUESS:
        first, second = move.args
        chance = percent(math.fsum(others[0][action] for action in GUESSES[index]))
        why = reason("guess", other=game.active, first=first, second=second, chance=chance)
        return Advice(move, why)
    brings = action_reason(values, seat, game.actions[index])
    if game.active is None:
        alone = math.prod(1 - mix[index] for mix in others)
        return Advice(move, reason("choose", brings=brings, chance=percent(alone)))
    guesses = zip(GUESSES, others[0], strict=True)
    unguessed = math.fsum(chance for guess, chance in guesses if index not in guess)
    return Advice(move, reason("choose_unguessed", brings=brings, chance=percent(unguessed)))
