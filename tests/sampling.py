"""The cases that a default run plays, out of all those that `--full` plays."""

import pytest

from chiche.games import BUILT_IN


def sample(cases, *usual):
    """Return parameters of which only the `usual` ones run without `--full`."""
    cases = list(cases)
    assert all(case in cases for case in usual), "A usual case is not among the cases."
    return [
        pytest.param(
            *(case if type(case) is tuple else (case,)),
            marks=() if case in usual else pytest.mark.exhaustive,
        )
        for case in cases
    ]


def tables(*left_out):
    """Return each game with each number of players. A default run has its fewest and its most."""
    counts = {name: game.player_counts for name, game in BUILT_IN.items() if name not in left_out}
    every = [(name, players) for name in counts for players in counts[name]]
    return sample(every, *((name, end(counts[name])) for name in counts for end in (min, max)))
