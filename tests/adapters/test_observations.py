from itertools import chain, islice
from random import Random

import pytest

from chiche.adapters._observations import flattened, observe
from chiche.games import BUILT_IN
from tests.adapters.walks import positions


def seen(game, seat):
    return flattened(observe(game, seat, None)).tobytes()


@pytest.mark.parametrize(
    ("game_id", "players"), [("basari", 2), ("basari", 5), ("dare", 4), ("auction", 3)]
)
def test_other_secrets_give_the_same_observation(game_id, players):
    rng, secrets_changed = Random(0), 0
    for game in islice(positions(game_id, players, seed=3), 60):
        for seat in range(players):
            guess = game.imagine(seat, rng)
            assert seen(guess, seat) == seen(game, seat)
            secrets_changed += any(seen(guess, s) != seen(game, s) for s in range(players))
    assert secrets_changed


@pytest.mark.parametrize("game", BUILT_IN.values(), ids=BUILT_IN)
def test_different_views_give_different_observations_of_one_size(game):
    # Random players stop early, where they may.
    views, seeds = {}, range(2, 8 if game.keeps_score else 3)
    for position in chain(*(positions(game.id, game.usual_players, seed) for seed in seeds)):
        view = str(position.view(0))
        assert views.setdefault(seen(position, 0), view) == view
    assert len(views) > 3
    assert len(set(map(len, views))) == 1
