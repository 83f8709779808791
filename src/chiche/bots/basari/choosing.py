"""How `hard` makes its secret choices: it foresees the others', and leaves its own to chance."""

import math
from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import cast

from chiche.bots.basari.prizes import Prizes, card_of
from chiche.bots.basari.telling import standing
from chiche.bots.basari.worth import Sums, available
from chiche.bots.odds import drawn, logistic, normalised, softmax
from chiche.bots.reasons import Advice, percent, reason
from chiche.core.words import Message
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import spell
from chiche.games.basari.turns import CHOOSE, CONTESTED, GUESS
from chiche.games.basari.view import Action

# An action that is worse by this many millions is chosen e times less often.
MIXING = 1.0
# How strongly players are drawn to the action that pays them most.
GREED = 1.5
# What a haggle is worth above an even split, for one who haggles well.
HAGGLING_EDGE = 1.0
TURNS_REMEMBERED = 15
# Creatures of habit are rare, and keep to few actions.
HABIT_LOG_ODDS, HABIT_VARIETY = -2.0, 0.4
# With two players, how far to stray from the mix that nobody can exploit.
EXPLOITING = 0.6
LEAST_WORTH = 0.5


def actions_of(game: Basari) -> list[Action]:
    return [cast("Action", verb.name) for verb in game.actions]


def foreseen(game: Basari, seat: int, worths: Sequence[float]) -> list[float]:
    """The chances of `seat`'s actions: by what they pay, or by habit as far as it shows one."""
    tempted = normalised([max(worth, LEAST_WORTH) ** GREED for worth in worths])
    past = [choices[seat] for choices in game.past_choices[-TURNS_REMEMBERED:] if choices[seat]]
    actions = actions_of(game)
    seen = dict.fromkeys(actions, HABIT_VARIETY)
    evidence = HABIT_LOG_ODDS
    for turns, action in enumerate(past):
        assert action
        evidence += math.log(seen[action] / (turns / len(actions) + HABIT_VARIETY))
        seen[action] += 1
    trust = logistic(evidence)
    pairs = zip(normalised(list(seen.values())), tempted, strict=True)
    return [trust * usual + (1 - trust) * greedy for usual, greedy in pairs]


def mix_of(prizes: Prizes, seat: int) -> tuple[list[float], list[float]]:
    """How often to choose each action, and the chance of being left alone with it."""
    return (_mix_at_table if prizes.game.active is None else _mix_against_guess)(prizes, seat)


def choose(prizes: Prizes, seat: int, rng: Random) -> Advice:
    game = prizes.game
    actions = actions_of(game)
    mix, alone = mix_of(prizes, seat)
    index = drawn(range(len(actions)), mix, rng)
    key = "choose" if game.active is None else "choose_unguessed"
    brings = _brings(prizes, seat, actions[index])
    return Advice(
        CHOOSE[actions[index]](), reason(key, brings=brings, chance=percent(alone[index]))
    )


def _mix_at_table(prizes: Prizes, seat: int) -> tuple[list[float], list[float]]:
    game = prizes.game
    actions, seats = actions_of(game), range(game.players)
    gains = [[prizes.action_gain(other, action) for action in actions] for other in seats]
    chances = {
        other: foreseen(game, other, [gain[other] for gain in gains[other]])
        for other in seats
        if other != seat
    }
    merits, alone = [], []
    for index, action in enumerate(actions):
        # What it means to `seat` that this or that player performs the action.
        if_by = [prizes.merit(seat, gains[other][index]) for other in seats]
        odds = {other: mix[index] / (1 - mix[index]) for other, mix in chances.items()}
        alone.append(math.prod(1 - mix[index] for mix in chances.values()))
        if action == "free":
            shared = prizes.merit(seat, prizes.best_gem_gain(seat))
            merits.append(shared + alone[-1] * (if_by[seat] - shared))
        else:
            merits.append(alone[-1] * _joining(game, seat, if_by, odds))
    return softmax(merits, MIXING), alone


def _joining(game: Basari, seat: int, if_by: Sums, odds: dict[int, float]) -> float:
    """What `seat` changes by choosing an action: it gets it, haggles, or spoils a haggle."""
    merit = if_by[seat]
    for other, one in odds.items():
        if game.hands[seat]:
            merit += one * ((if_by[seat] - if_by[other]) / 2 + HAGGLING_EDGE)
    for first, second in combinations(odds, 2):
        merit -= odds[first] * odds[second] * (if_by[first] + if_by[second]) / 2
    return merit


def _stakes(prizes: Prizes, seat: int) -> list[float]:
    gains = (prizes.action_gain(seat, action) for action in CONTESTED)
    return [max(prizes.merit(seat, gain), LEAST_WORTH) for gain in gains]


def _leaning(stakes: Sequence[float], profits: Sequence[float]) -> list[float]:
    """Only the action that is not guessed pays, so both sides are safe mixing by 1 / stake."""
    leanings = softmax(profits, sum(stakes) / len(stakes) / EXPLOITING / 6)
    return normalised([leaning / stake for leaning, stake in zip(leanings, stakes, strict=True)])


def _mix_against_guess(prizes: Prizes, seat: int) -> tuple[list[float], list[float]]:
    stakes = _stakes(prizes, seat)
    left_open = normalised([stake**-GREED for stake in stakes])
    profits = [stake * chance for stake, chance in zip(stakes, left_open, strict=True)]
    return _leaning(stakes, profits), left_open


def guess(prizes: Prizes, seat: int, rng: Random) -> Advice:
    active = 1 - seat
    stakes, own = _stakes(prizes, active), _stakes(prizes, seat)
    chances = foreseen(prizes.game, active, stakes)
    losses = [-stake * chance for stake, chance in zip(stakes, chances, strict=True)]
    left_open = drawn(range(3), _leaning(stakes, losses), rng)
    # Haggle over what we would use better than they, and cancel the other.
    first, second = sorted({0, 1, 2} - {left_open}, key=lambda index: own[index] - stakes[index])
    return Advice(
        GUESS(CONTESTED[first], CONTESTED[second]),
        reason(
            "guess",
            other=active,
            first=CONTESTED[first],
            second=CONTESTED[second],
            chance=percent(1 - chances[left_open]),
        ),
    )


def _brings(prizes: Prizes, seat: int, action: Action) -> Message:
    game, card = prizes.game, card_of(prizes.game, seat)
    assert game.event_card
    if action == "gems":
        gems = available(game, card.gems)
        return reason("brings.gems", gems=spell(gems), effect=standing(prizes, seat, gems))
    value = max(0, round(prizes.action_gain(seat, action)[seat]))
    return reason(f"brings.{action}", value=value, event=game.event_card.name)
