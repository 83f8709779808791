"""How strong the Basari bots are at a table of four. The figures are in benchmarks/README.md.

    python -m benchmarks.strength_basari [levels habits reply guess ismcts] [--games N] [--seed N]

`ismcts` needs the `openspiel` extra.
"""

import time
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.markdown import heading, row
from benchmarks.strength import run_parts
from chiche.bots.basari.actions import ActionValues
from chiche.bots.basari.choosing import SecretChoice, solve
from chiche.bots.basari.habits import HABITS
from chiche.core.moves import Move
from chiche.games.basari.game import Basari
from chiche.lab.intervals import mean, percent, share
from tests.bots.best_reply import best_reply, hard
from tests.bots.matches import wins

PLAYERS = 4
LEVELS = (("hard", "normal"), ("normal", "easy"), ("easy", "random"), ("hard", "random"))


def matches(pairs: Iterable[tuple[str, str]], seeds: range) -> None:
    heading("One", "Against three", "Games", "Wins")
    for one, others in pairs:
        won = wins("basari", PLAYERS, best_reply if one == "best reply" else one, others, seeds)
        row(f"`{one}`", f"`{others}`", len(seeds), percent(share(won, len(seeds))))


def guess(seeds: range) -> None:
    """Print how often a player who knew the mixed strategy of `hard` would guess its action."""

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
