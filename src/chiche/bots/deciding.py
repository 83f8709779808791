"""One decision, or one hint, for a game as a seat imagines it."""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from chiche.bots.levels import CARE
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.words import Message, say
from chiche.games.towers.game import TowerGame
from chiche.physics.types import Placement

if TYPE_CHECKING:
    from chiche.physics.yard import Yard


class Hint(NamedTuple):
    move: Move | None
    placement: Placement | None
    reason: Message


def decide(
    level: str, game: Game, seat: int, seed: int, yard: "Yard | None" = None
) -> Move | Placement:
    """A move, or a placement if there is a yard and `seat` is building."""
    return think(level, game, seat, Random(seed), yard)


def think(level: str, game: Game, seat: int, rng: Random, yard: "Yard | None") -> Move | Placement:
    if yard and isinstance(game, TowerGame) and game.building:
        return place(game, yard, rng, CARE.get(level, 2))
    if level == "random" or game.family == "towers":
        return game.random_move(seat, rng)
    return rng.choice([choice.move for choice in game.menu(seat) if not choice.refusal])


def place(game: TowerGame, yard: "Yard", rng: Random, care: int) -> Placement:
    from chiche.bots.placing import choose_placement

    assert game.building
    _, piece, tower = game.building
    return choose_placement(yard, piece, tower, rng, care, must_rise=game.must_rise)


def hint(game: Game, seat: int, seed: int, yard: "Yard | None" = None) -> Hint:
    """What `hard` would do, and why."""
    decision = decide("hard", game, seat, seed, yard)
    if isinstance(decision, Placement):
        return Hint(None, decision, say("why.any"))
    return Hint(decision, None, say("why.any"))
