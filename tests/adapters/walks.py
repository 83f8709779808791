"""Random games to try the adapters on."""

from random import Random

from chiche.games import new_game


def short(game_id):
    """Options that keep the long games short."""
    if game_id in ("auction", "high-stacker", "knock-out"):
        return {"beans": 1}
    return {"basari": {"rounds": 1, "turns": 4}, "babel": {"points": 1}}.get(game_id, {})


def positions(game_id, players, seed, options=None):
    """The same game object, before each move of a random game."""
    game = new_game(game_id, players, options, seed=seed, referee="model", events=False)
    rng = Random(seed)
    while not game.over:
        yield game
        seat = game.to_move[0]
        game.apply(seat, game.random_move(seat, rng))
