"""Where height is the score: what the pieces to come should add to the tower."""

from functools import lru_cache

from chiche.games.towers.game import TowerGame
from chiche.games.towers.measurements import Measurements
from chiche.games.towers.model import Model
from chiche.games.towers.model_terms import LEAST_ROOM

# The share of their height that is gained, as some are laid flat and some never built.
YIELD = 0.7
# No more pieces than this are counted on.
HORIZON = 12
# How many pieces that can be built on come through a place of the row before an awkward one stays.
RUN = 4


def to_gain(game: TowerGame) -> float:
    """In millimetres, by the pieces that follow the one in hand."""
    assert game.building
    model, offer = game.fitted_model(), game.supply.numbered().values()
    shown = [model.pieces[piece] for piece in offer if piece != game.building.piece]
    heights = [piece.tall_height for piece in shown if _leaves_room(piece)]
    # Of the pieces that nothing can go on, one may still crown the tower.
    crowns = [it.height for it in shown if not _leaves_room(it) and it.footing >= LEAST_ROOM]
    share, mean = _usual(model, game.box)
    coming = share * min(game.supply.pieces_left() - len(offer), HORIZON)
    if shown:
        coming = min(coming, RUN * (len(heights) + 1))
    return YIELD * (sum(heights) + mean * coming + max(crowns, default=0))


def _leaves_room(piece: Measurements) -> bool:
    return piece.tall_room >= LEAST_ROOM


@lru_cache(maxsize=64)
def _usual(model: Model, box: tuple[str, ...]) -> tuple[float, float]:
    """The share of the pieces that can be built on, and their mean height."""
    heights = [it.tall_height for it in map(model.pieces.__getitem__, box) if _leaves_room(it)]
    return len(heights) / len(box), sum(heights) / max(1, len(heights))
