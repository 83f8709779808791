"""Chooses a bot's move, or a hint, in a game returned by `Game.imagine`."""

import logging
from functools import cache
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeGuard

from chiche.bots import generic
from chiche.bots.basari import casual, hard
from chiche.bots.basari.habits import HABITS
from chiche.bots.levels import CARE, EVEN_TEMPER, Bot, Temperament
from chiche.bots.reasons import reason
from chiche.bots.towers.heights import to_gain
from chiche.bots.towers.hints import explain
from chiche.bots.towers.player import Decision
from chiche.core.errors import WordedError
from chiche.core.game import BlindGame, Game
from chiche.core.moves import Move
from chiche.core.words import Message, say
from chiche.games.basari.game import Basari
from chiche.games.towers.game import TowerGame
from chiche.games.towers.model import CAREFUL
from chiche.physics.types import Placement, PlacementError

if TYPE_CHECKING:
    from chiche.physics.referee import Referee

_CASUAL_BASARI_BOTS = {"easy": casual.easy, "normal": casual.normal}
_BASARI_BOTS: dict[str, Bot] = {
    "hard": lambda game, seat, rng: hard.advise(game, seat, rng).move,
    **HABITS,
}


class Hint(NamedTuple):
    """A suggested move or placement, and the reason. With real wood, a builder gets only the
    reason.
    """

    move: Move | None
    placement: Placement | None
    reason: Message


def decide(
    level: str, game: Game, seat: int, seed: int, physics: "Referee | None" = None
) -> Move | Placement:
    """Return a move, or a placement if there is physics and `seat` is building."""
    rng = Random(seed)
    if physics and _is_building(game):
        return place(game, physics, rng, CARE[level])
    return choose_move(level, game, seat, rng, physics)


def choose_move(
    bot: str,
    game: Game,
    seat: int,
    rng: Random,
    physics: "Referee | None",
    temperament: Temperament = EVEN_TEMPER,
) -> Move:
    """Return the move of the bot with this name, using the best player for the game."""
    _refuse_wood(game)
    if bot == "random" or _is_building(game):
        return game.random_move(seat, rng)
    if isinstance(game, BlindGame):
        _warn_once(f"Bots play at random. {game.error()}")
        return game.random_move(seat, rng)
    if isinstance(game, TowerGame):
        return _tower_decision(bot, game, seat, rng, physics, temperament).move
    if move := game.forced_move(seat):
        return move
    # A subclass of Basari may have changed any rule, so it gets the generic bot.
    if type(game) is Basari and bot in _CASUAL_BASARI_BOTS:
        return _CASUAL_BASARI_BOTS[bot](game, seat, rng, temperament.spending)
    if type(game) is Basari:
        return _BASARI_BOTS[bot](game, seat, rng)
    return generic.advise(bot, game, seat, rng).move


def place(game: TowerGame, physics: "Referee", rng: Random, care: int) -> Placement:
    """Return where to put the piece in hand."""
    from chiche.bots.placing import choose_placement

    assert game.building
    _, piece, tower = game.building
    gain = to_gain(game) if game.ruleset.keeps_score and care >= CAREFUL else None
    must_rise = game.must_rise and not game.can_stay_low(game.building)
    return choose_placement(physics, piece, tower, rng, care, must_rise=must_rise, to_gain=gain)


def hint(game: Game, seat: int, seed: int, physics: "Referee | None" = None) -> Hint:
    """Return what `hard` would do, and why."""
    _refuse_wood(game)
    rng = Random(seed)
    if _is_building(game):
        return _placing_hint(game, physics, rng)
    if move := game.forced_move(seat):
        return Hint(move, None, reason("forced"))
    if isinstance(game, BlindGame):
        raise game.error()
    if type(game) is Basari:
        move, why = hard.advise(game, seat, rng)
    elif isinstance(game, TowerGame):
        decision = _tower_decision("hard", game, seat, rng, physics)
        move, why = decision.move, explain(decision)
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


@cache
def _warn_once(text: str) -> None:
    logging.getLogger(__name__).warning(text)


def _refuse_wood(game: Game) -> None:
    if isinstance(game, TowerGame) and not game.referee_traits.knows_pieces:
        raise WordedError(say("error.unseen_wood"), game.words)


def _is_building(game: Game) -> TypeGuard[TowerGame]:
    return isinstance(game, TowerGame) and game.building is not None


def _tower_decision(
    level: str,
    game: TowerGame,
    seat: int,
    rng: Random,
    physics: "Referee | None",
    temperament: Temperament = EVEN_TEMPER,
) -> Decision:
    if physics is None:
        return Decision(level, game, seat, rng, temperament=temperament)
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

    return Decision(level, game, seat, rng, trial, height_trial, temperament)
