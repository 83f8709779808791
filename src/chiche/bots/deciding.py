"""One decision, or one hint, for a game as a seat imagines it."""

from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeGuard

from chiche.bots import generic
from chiche.bots.basari import casual, hard
from chiche.bots.basari.habits import HABITS
from chiche.bots.levels import CARE, Bot
from chiche.bots.reasons import reason
from chiche.bots.towers.heights import to_gain
from chiche.bots.towers.hints import explain
from chiche.bots.towers.player import Thought
from chiche.core.errors import WordedError
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.words import Message, say
from chiche.games.basari.game import Basari
from chiche.games.towers.game import TowerGame
from chiche.physics.types import Placement, PlacementError

if TYPE_CHECKING:
    from chiche.physics.referee import Referee

_BASARI_BOTS: dict[str, Bot] = {
    "easy": casual.easy,
    "normal": casual.normal,
    "hard": lambda game, seat, rng: hard.advise(game, seat, rng).move,
    **HABITS,
}


class Hint(NamedTuple):
    """A builder with real wood gets neither a move nor a placement."""

    move: Move | None
    placement: Placement | None
    reason: Message


def decide(
    level: str, game: Game, seat: int, seed: int, physics: "Referee | None" = None
) -> Move | Placement:
    """A move, or a placement if there is physics and `seat` is building."""
    rng = Random(seed)
    if physics and _is_building(game):
        return place(game, physics, rng, CARE[level])
    return choose_move(level, game, seat, rng, physics)


def choose_move(bot: str, game: Game, seat: int, rng: Random, physics: "Referee | None") -> Move:
    _refuse_wood(game)
    if bot == "random" or _is_building(game):
        return game.random_move(seat, rng)
    if isinstance(game, TowerGame):
        return _think(bot, game, seat, rng, physics).move
    if move := game.forced_move(seat):
        return move
    # A game that extends Basari may have changed any rule, so it is played as a stranger.
    if type(game) is Basari:
        return _BASARI_BOTS[bot](game, seat, rng)
    return generic.advise(bot, game, seat, rng).move


def place(game: TowerGame, physics: "Referee", rng: Random, care: int) -> Placement:
    from chiche.bots.placing import choose_placement

    assert game.building
    _, piece, tower = game.building
    gain = to_gain(game) if game.ruleset.keeps_score else None
    return choose_placement(
        physics, piece, tower, rng, care, must_rise=game.must_rise, to_gain=gain
    )


def hint(game: Game, seat: int, seed: int, physics: "Referee | None" = None) -> Hint:
    """What `hard` would do, and why."""
    _refuse_wood(game)
    rng = Random(seed)
    if _is_building(game):
        return _placing_hint(game, physics, rng)
    if move := game.forced_move(seat):
        return Hint(move, None, reason("forced"))
    if type(game) is Basari:
        move, why = hard.advise(game, seat, rng)
    elif isinstance(game, TowerGame):
        thought = _think("hard", game, seat, rng, physics)
        move, why = thought.move, explain(thought)
    else:
        move, why = generic.advise("hard", game, seat, rng)
    return Hint(move, None, why)


def _placing_hint(game: TowerGame, physics: "Referee | None", rng: Random) -> Hint:
    assert game.building
    _, piece, tower = game.building
    is_base = tower not in game.towers
    if not physics:
        return Hint(None, None, reason("wood_base" if is_base else "wood", piece=piece))
    placement = place(game, physics, rng, CARE["hard"])
    height = round(physics.preview(piece, tower, placement).touch[2])
    key = "place_base" if is_base else "place"
    return Hint(None, placement, reason(key, piece=piece, height=height))


def _refuse_wood(game: Game) -> None:
    if isinstance(game, TowerGame) and game.referee == "wood":
        raise WordedError(say("error.unseen_wood"), game.words)


def _is_building(game: Game) -> TypeGuard[TowerGame]:
    return isinstance(game, TowerGame) and game.building is not None


def _think(
    level: str, game: TowerGame, seat: int, rng: Random, physics: "Referee | None"
) -> Thought:
    if physics is None:
        return Thought(level, game, seat, rng)
    from chiche.bots.placing import trial_height, trial_risk

    def trial(piece: str, tower: int) -> float:
        try:
            return trial_risk(physics, piece, tower, rng)
        except PlacementError:
            return 1.0

    def height_trial(piece: str, tower: int, gain: float) -> tuple[float, float]:
        try:
            return trial_height(physics, piece, tower, rng, gain)
        except PlacementError:
            return 1.0, 0.0

    return Thought(level, game, seat, rng, trial, height_trial)
