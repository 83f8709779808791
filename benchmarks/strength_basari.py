"""How strong the Basari bots are at a table of four. The figures are in benchmarks/README.md.

    python -m benchmarks.strength_basari [levels habits reply guess ismcts] [--games N] [--seed N]

`ismcts` needs the `openspiel` extra.
"""

import math
import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from random import Random
from statistics import fmean

from benchmarks.strength import heading, row, run_parts, wins
from chiche.bots import decide
from chiche.bots.basari.actions import ActionValues
from chiche.bots.basari.choosing import SecretChoice, secret_moves, solve
from chiche.bots.basari.habits import HABITS
from chiche.core.moves import Move
from chiche.games.basari.game import Basari
from chiche.lab.intervals import mean, percent, share

PLAYERS = 4
LEVELS = (("hard", "normal"), ("normal", "easy"), ("easy", "random"), ("hard", "random"))


def hard(game: Basari, seat: int, rng: Random) -> Move:
    move = decide("hard", game, seat, rng.getrandbits(32))
    assert isinstance(move, Move)
    return move


def best_reply(game: Basari, seat: int, rng: Random) -> Move:
    """Knows the mix of each `hard` and answers with the best action. Otherwise plays as they do."""
    if game.contests:
        return hard(game, seat, rng)
    choice = SecretChoice.of(ActionValues(game))
    mixes = solve(choice).best
    actions = range(len(game.actions))
    others = [other for other in range(game.players) if other != seat]
    payoffs = [0.0 for _ in actions]
    # Every way the others may choose is gone through, so that a slip in the bot's sums would show.
    for theirs in product(actions, repeat=len(others)):
        choices = dict(zip(others, theirs, strict=True))
        chance = math.prod(mixes[other][action] for other, action in choices.items())
        for own in actions:
            payoffs[own] += chance * _turn_value(choice, seat, choices | {seat: own})
    return secret_moves(game, seat)[payoffs.index(max(payoffs))]


def _turn_value(choice: SecretChoice, seat: int, choices: dict[int, int]) -> float:
    """To `seat`. A haggle counts as an even chance that either performs the action."""
    value = 0.0
    for action, if_by in enumerate(choice.if_by):
        choosers = [other for other, chosen in choices.items() if chosen == action]
        if len(choosers) in (1, 2):
            value += fmean(if_by[seat][other] for other in choosers)
    return value


def matches(pairs: Iterable[tuple[str, str]], seeds: range) -> None:
    heading("One", "Against three", "Games", "Wins")
    for one, others in pairs:
        won = wins("basari", PLAYERS, best_reply if one == "best reply" else one, others, seeds)
        row(f"`{one}`", f"`{others}`", len(seeds), percent(share(won, len(seeds))))


def guess(seeds: range) -> None:
    """How often one who knew the mix of `hard` would name its action."""

    def chance_in_a_game(seed: int) -> float:
        chances = []

        def watched_hard(game: Basari, seat: int, rng: Random) -> Move:
            if not game.contests:
                chances.append(max(solve(SecretChoice.of(ActionValues(game))).best[seat]))
            return hard(game, seat, rng)

        wins("basari", PLAYERS, watched_hard, "normal", range(seed, seed + 1))
        return fmean(chances)

    print("\nThe best guess is right:", percent(mean(list(map(chance_in_a_game, seeds)))))


def ismcts(seeds: range) -> None:
    from benchmarks.strength_ismcts import Ismcts

    seconds: list[float] = []

    def timed_hard(game: Basari, seat: int, rng: Random) -> Move:
        start = time.process_time()
        move = hard(game, seat, rng)
        seconds.append(time.process_time() - start)
        return move

    wins("basari", PLAYERS, timed_hard, "normal", seeds[:8])
    rival = Ismcts(fmean(seconds))
    won = wins("basari", PLAYERS, timed_hard, rival, seeds)
    heading("Games", "`hard` wins", "`hard`, ms a move", "ISMCTS, ms a move")
    times = 1000 * fmean(seconds), 1000 * rival.seconds / rival.moves
    row(len(seeds), percent(share(won, len(seeds))), *(f"{ms:.1f}" for ms in times))


PARTS: dict[str, Callable[[range], None]] = {
    "levels": partial(matches, LEVELS),
    "habits": partial(matches, [("hard", habit) for habit in HABITS]),
    "reply": partial(matches, [("best reply", "hard")]),
    "guess": guess,
    "ismcts": ismcts,
}


if __name__ == "__main__":
    run_parts(PARTS, __doc__)
