"""What the model expects of a tower: the risk of a piece, and how many more it will take."""

from functools import cache, lru_cache
from math import fsum
from typing import NamedTuple

from chiche.games.towers.game import TowerGame
from chiche.games.towers.model import CAREFUL, Model, model_for
from chiche.games.towers.pieces import BIG_CUBOID, WHITES

PIECES_FORESEEN = 10
# Bots choose their pieces, so those to come are better than most.
ORDINARY_RANK = len(WHITES) // 3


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
        rise = round(model.rise(piece, pieces, height))
        return Pile((*pieces, piece), max(1, height + rise), care, model)

    def next_risk(self) -> float:
        return self.risk(ordinary_piece(self.model))


class Future(NamedTuple):
    """For each of the next ordinary pieces, the chance that it stands, and the height then."""

    standing: tuple[float, ...]
    heights: tuple[int, ...]
    # How many more pieces the tower is expected to take.
    life: float


def pile(game: TowerGame, seat: int, tower: int | None = None) -> Pile:
    """A tower as `seat` would build on it: its own, or the first on a shared table."""
    tower = tower or (1 if game.shares_table else seat + 1)
    pieces, height = game.towers.get(tower, ()), game.heights.get(tower, 0)
    model = model_for(game.options["tremor"], game.must_rise)
    return Pile(pieces, height, game.care[seat], model)


@cache
def ordinary_piece(model: Model) -> str:
    low = (BIG_CUBOID,) * 4

    def trouble(piece: str) -> float:
        risk = model.risk(piece, (*low, piece, piece), 180, CAREFUL)
        return risk / model.rise(piece, low, 120) if model.must_rise else risk

    return sorted(WHITES, key=trouble)[ORDINARY_RANK]


@lru_cache(maxsize=4096)
def future(start: Pile) -> Future:
    pieces, height, care, model = start
    piece = ordinary_piece(model)
    rise = round(model.rise(piece, pieces or (piece,), height))
    chance, risk, standing, heights = 1.0, 0.0, [], []
    for _ in range(PIECES_FORESEEN):
        risk = model.risk(piece, pieces, height, care)
        chance *= 1 - risk
        pieces += (piece,)
        height += rise
        standing.append(chance)
        heights.append(height)
    beyond = chance * (1 - risk) / (risk + 0.05)
    return Future(tuple(standing), tuple(heights), fsum(standing) + beyond)
