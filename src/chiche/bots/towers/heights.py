"""Estimates what the pieces to come should add to the tower, where height is the score."""

from chiche.core.pieces import Measurements
from chiche.games.towers.game import TowerGame
from chiche.games.towers.model import Model
from chiche.games.towers.model_terms import LEAST_ROOM

# The share of the pieces' height that is really gained: some are laid flat, and some never built.
YIELD = 0.7
# No more pieces than this are counted on.
HORIZON = 12
# How many usable pieces pass through a slot of the row before an awkward one blocks it.
RUN = 4


def to_gain(game: TowerGame) -> float:
    """Return the millimetres that the pieces after the one in hand should add."""
    assert game.building
    model, offer = game.fitted_model, game.supply.numbered().values()
    shown = [model.pieces[piece] for piece in offer if piece != game.building.piece]
    heights = [height for height in map(_usable_height, shown) if height]
    # One piece that nothing can go on may still be used, as the last.
    crowns = [
        it[0].height for it in shown if not _usable_height(it) and it[0].footing >= LEAST_ROOM
    ]
    share, mean = _usual(model, game.box)
    coming = share * min(game.supply.pieces_left() - len(offer), HORIZON)
    if shown:
        coming = min(coming, RUN * (len(heights) + 1))
    return YIELD * (sum(heights) + mean * coming + max(crowns, default=0))


def _usable_height(piece: Measurements) -> int:
    """Return the height of a piece's tallest pose that stands and leaves room, or else 0."""
    return max((it.height for it in piece if min(it.footing, it.room) > LEAST_ROOM), default=0)


def _usual(model: Model, box: tuple[str, ...]) -> tuple[float, float]:
    """Return the share of the box that can be built on, and those pieces' mean height."""
    heights = [height for piece in box if (height := _usable_height(model.pieces[piece]))]
    return len(heights) / len(box), sum(heights) / max(1, len(heights))
