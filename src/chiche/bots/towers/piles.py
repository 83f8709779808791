"""What the model expects of a tower: the risk of a piece, and how many more it will take."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from chiche.core.moves import new_tuple
from chiche.games.towers.game import TowerGame
from chiche.games.towers.model import CAREFUL, Model
from chiche.games.towers.pieces import BIG_CUBOID, WHITES, colour_of

# Bots choose their pieces, so those to come are better than most.
ORDINARY_RANK = len(WHITES) // 3
# About how much each piece adds to the risk of the next, as a share of it.
GROWTH = 0.12
# What each bean of a piece's price counts as, in trouble.
TROUBLE_OF_A_BEAN = 0.02


class Pile(NamedTuple):
    """A tower, with the hands that build on it."""

    pieces: tuple[str, ...]
    height: int
    care: int
    model: Model

    def risk(self, piece: str) -> float:
        pieces, height, care, model = self
        return model.risk(piece, pieces, height, care)

    def plus(self, piece: str) -> "Pile":
        pieces, height, care, model = self
        rise = round(model.rise(piece, pieces, height, care))
        return Pile((*pieces, piece), height + rise, care, model)

    def risk_after(self, piece: str) -> float:
        """That of an ordinary piece, once `piece` is on."""
        pieces, height, care, model = self
        height += round(model.rise(piece, pieces, height, care))
        return model.risk(ordinary_piece(model), (*pieces, piece), height, care)


class Future(NamedTuple):
    """A tower takes its next few pieces with the chance `soon`, and each after runs a `risk`.

    Each should add `rise` to its `height`, and it should take `life` more in all.
    """

    soon: float
    risk: float
    height: int
    rise: int
    life: float

    def hazard(self, millimetres: float) -> float:
        """Minus the logarithm of the chance that it stands until it has gained that much."""
        soon, risk, _, rise, _ = self
        later = millimetres / rise - 1 if millimetres > rise else 0.0
        return (1 - soon) / soon + risk * later * (1 + GROWTH / 2 * later)


def pile(game: TowerGame, seat: int, tower: int | None = None) -> Pile:
    """A tower as `seat` would build on it: its own, or the newest on a shared table."""
    tower = tower or (max(game.towers, default=1) if game.shares_table else seat + 1)
    pieces, height = game.towers.get(tower, ()), game.heights.get(tower, 0)
    found: Pile = new_tuple(Pile, (pieces, height, game.care[seat], game.fitted_model()))
    return found


@lru_cache(maxsize=4096)
def future(start: Pile, coming: tuple[str, ...] = (), luck: float = 0.0) -> Future:
    """With the pieces `coming`, then ordinary ones, to whose risk bad `luck` adds."""
    pieces, height, care, model = start
    ordinary = ordinary_piece(model)
    rise = max(1, round(model.rise(ordinary, pieces or (ordinary,), height, care)))
    soon, life = 1.0, 0.5
    for piece in (*coming, ordinary, ordinary):
        life += (soon := soon * (1 - model.risk(piece, pieces, height, care)))
        pieces, height = (*pieces, piece), height + rise
    risk = model.risk(ordinary, pieces, height, care) + luck
    life += soon * (1 - risk) / (risk + GROWTH / 3)
    return Future(soon + 1e-9, risk, start.height, rise, life)


@lru_cache(maxsize=8192)
def trouble(tower: Pile, piece: str) -> float:
    """The risk of a piece, and of the next few on top of it."""
    if not tower.pieces:
        return 1 / future(tower.plus(piece)).life
    return tower.risk(piece) + 2 * tower.risk_after(piece)


def easiest_first(model: Model, pieces: Iterable[str]) -> list[str]:
    return sorted(pieces, key=lambda piece: _usual_trouble(model, piece))


@lru_cache(maxsize=1024)
def _usual_trouble(model: Model, piece: str) -> float:
    low = (BIG_CUBOID,) * 4
    risk = model.risk(piece, (*low, piece, piece), 180, CAREFUL)
    return risk / max(1, model.rise(piece, low, 120)) if model.must_rise else risk


@lru_cache(maxsize=64)
def ordinary_piece(model: Model) -> str:
    return easiest_first(model, WHITES)[ORDINARY_RANK]


def typical_unseen(game: TowerGame, colour: str | None = None) -> list[str]:
    """An easy, a middling and an awkward piece, to stand for all that may be in the bag."""
    shown = set(getattr(game.supply, "offered", ()))
    unseen = [p for p in game.unbuilt_pieces() if p not in shown and colour in (None, colour_of(p))]
    ranked = easiest_first(game.fitted_model(), unseen)
    return [ranked[len(ranked) * sixths // 6] for sixths in (1, 3, 5)]
