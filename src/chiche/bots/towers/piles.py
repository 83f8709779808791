"""Forecasts for one tower, from the model: the risk of a piece, and how many more it will take."""

import math
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from chiche.core.pieces import BIG_CUBOID, colour_of, of_colour
from chiche.games.towers.game import TowerGame
from chiche.games.towers.model import CAREFUL, Model
from chiche.games.towers.pile import Pile

# The share of the white pieces that are easier than an "ordinary" one. Bots choose their pieces, so
# it is better than the median.
EASIER_THAN_ORDINARY = 1 / 3
# About how much each piece adds to the risk of the next, as a share of it.
GROWTH = 0.12
# How much each bean of a piece's price adds to its `trouble`.
TROUBLE_OF_A_BEAN = 0.02


class Forecast(Struct, frozen=True):
    """What to expect of a tower that is now `height` millimetres tall.

    `soon` is the chance that it takes its next few pieces, and `risk` is the risk of each piece
    after those. Each piece should add `rise` millimetres, and the tower should take `life` more
    pieces in all.
    """

    soon: float
    risk: float
    height: int
    rise: int
    life: float

    def hazard(self, millimetres: float) -> float:
        """Return minus the logarithm of the chance that the tower gains this much and stands."""
        later = millimetres / self.rise - 1 if millimetres > self.rise else 0.0
        return (1 - self.soon) / self.soon + self.risk * later * (1 + GROWTH / 2 * later)

    def chance_to_gain(self, millimetres: float) -> float:
        return math.exp(-self.hazard(millimetres))


def pile(game: TowerGame, seat: int, tower: int | None = None) -> Pile:
    """Return a tower as `seat` would build on it: by default its own, or the newest shared one."""
    tower = tower or (max(game.towers, default=1) if game.shares_table else seat + 1)
    pieces, height = game.towers.get(tower, ()), game.heights.get(tower, 0)
    return game.fitted_model.pile(pieces, height, game.care[seat])


def risk_after(tower: Pile, piece: str, reply: str | None = None) -> float:
    """Return the risk of `reply`, or of an ordinary piece, once `piece` is on the tower."""
    return tower.plus(piece).risk(reply or ordinary_piece(tower.model))


# Without this cache, games between `normal` bots take up to 17% longer.
@lru_cache(maxsize=4096)
def forecast(start: Pile, coming: tuple[str, ...] = (), luck: float = 0.0) -> Forecast:
    """Forecast a tower that gets the pieces `coming`, then ordinary ones with `luck` added to their
    risk.
    """
    ordinary = ordinary_piece(start.model)
    rise = max(1, round((start if start.pieces else start.plus(ordinary, 0)).rise(ordinary)))
    tower, soon, life = start, 1.0, 0.5
    for piece in (*coming, ordinary, ordinary):
        life += (soon := soon * (1 - tower.risk(piece)))
        tower = tower.plus(piece, rise)
    risk = tower.risk(ordinary) + luck
    life += soon * (1 - risk) / (risk + GROWTH / 3)
    return Forecast(soon + 1e-9, risk, start.height, rise, life)


# Without this cache, games between `normal` bots take up to 6% longer.
@lru_cache(maxsize=8192)
def trouble(tower: Pile, piece: str) -> float:
    """Score how bad a piece is for a tower: its own risk, plus that of the next few on
    top of it.
    """
    if not tower.pieces:
        return 1 / forecast(tower.plus(piece)).life
    return tower.risk(piece) + 2 * risk_after(tower, piece)


# A pile is equal only to itself, so the caches that are keyed on this one need it to be kept.
@lru_cache(maxsize=64)
def usual_pile(model: Model, care: int) -> Pile:
    """Return a low, sound tower, on which pieces can be compared before a game's own is known."""
    return model.pile((), 0, care).plus(BIG_CUBOID).plus(BIG_CUBOID)


def easiest_first(model: Model, pieces: Iterable[str]) -> list[str]:
    return sorted(pieces, key=lambda piece: _usual_trouble(model, piece))


# Without this cache, a game of Open or Hidden between `normal` bots takes 41% longer.
@lru_cache(maxsize=1024)
def _usual_trouble(model: Model, piece: str) -> float:
    low = usual_pile(model, CAREFUL)
    # A piece that is easy to place may still weaken the tower for all that follow.
    risk = low.risk(piece) + 3 * low.plus(piece).plus(BIG_CUBOID).risk(BIG_CUBOID)
    return risk / max(1, low.plus(piece).height - low.height) if model.must_rise else risk


# Without this cache, games between `normal` bots take up to 33% longer.
@lru_cache(maxsize=64)
def ordinary_piece(model: Model) -> str:
    ranked = easiest_first(model, of_colour("white", model.box) or model.box)
    return ranked[int(len(ranked) * EASIER_THAN_ORDINARY)]


@lru_cache(maxsize=64)
def handy_piece(model: Model) -> str:
    """Return the piece with which a builder who may name any would answer a trap."""
    trapped = usual_pile(model, CAREFUL).plus(easiest_first(model, model.box)[-1])
    ranked = sorted(model.box, key=trapped.risk)
    # The very best answers are soon used up.
    return ranked[len(ranked) // 20]


def typical_unseen(game: TowerGame, colour: str | None = None) -> list[str]:
    """Return an easy, a middling and an awkward piece, to represent all that may be in the bag."""
    shown = set(game.supply.on_table())
    unseen = [p for p in game.unbuilt_pieces() if p not in shown and colour in (None, colour_of(p))]
    ranked = easiest_first(game.fitted_model, unseen)
    return [ranked[len(ranked) * sixths // 6] for sixths in (1, 3, 5)]
