"""The `model` referee: a statistical stand-in for the physics.

The odds of a collapse are a product of factors: for the piece, the two pieces under it, the base,
the tower's size, the builder's care and the tremor. `benchmarks/fit_model.py` fits them to games
played with the physics, and writes `model.json`.
"""

import json
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chiche.games.towers.game import TowerGame

CAREFUL = 2
ROLES = ("placed", "top", "under", "base")
# The base counts in a tower of up to this many pieces.
SHORT_TOWER = 5
# Towers with more pieces or more bands of height than these are all alike.
MOST_PIECES, BAND, MOST_BANDS = 20, 50, 10


class Model:
    """Judges placements made under one `tremor`. `care` goes from 0 to 3, as in the bots.

    With `must_rise` the builder is trying to make the tower taller, and shuns low ledges.
    """

    def __init__(self, tremor: str, must_rise: bool) -> None:
        self.tremor, self.must_rise = tremor, must_rise
        fit = _fitted()
        aim = fit["must_rise"] if must_rise else 1.0
        self._by_count: list[list[float]] = [
            [odds * hand * aim for odds in by_count]
            for by_count, hand in zip(fit["count"], fit["tremor"][tremor], strict=True)
        ]
        self._by_band: list[float] = fit["height"]
        pieces = fit["pieces"].items()
        self._placed, self._top, self._under, self._base = (
            {piece: float(row[role]) for piece, row in pieces} for role in ROLES
        )
        self._as_base = {piece: int(row["height_as_base"]) for piece, row in pieces}
        self._rises = [
            {piece: _rises(row["rises"], scale, must_rise) for piece, row in pieces}
            for scale in fit["rise"]
        ]

    def __reduce__(self) -> tuple[Any, ...]:
        return model_for, (self.tremor, self.must_rise)

    def risk(self, piece: str, tower: tuple[str, ...], height: int, care: int) -> float:
        """The chance that `piece` brings down the pieces of `tower`, which are `height` mm tall."""
        if not (count := len(tower)):
            return 0.0
        odds = (
            self._by_count[care][count if count < MOST_PIECES else MOST_PIECES]
            * self._by_band[height // BAND if height < BAND * MOST_BANDS else MOST_BANDS]
            * self._placed[piece]
            * self._top[tower[-1]]
        )
        if count > 1:
            odds *= self._under[tower[-2]]
        if count <= SHORT_TOWER:
            odds *= self._base[tower[0]]
        return odds / (1 + odds)

    def rise(self, piece: str, tower: tuple[str, ...], height: int, care: int = CAREFUL) -> float:
        """The millimetres that a builder gains, on average, if the piece stands."""
        rises = self._rises[care][piece]
        return sum(rises) / len(rises) if tower else self._as_base[piece]

    def judge(
        self,
        piece: str,
        tower: tuple[str, ...],
        height: int,
        care: int,
        random: Callable[[], float],
    ) -> int:
        """The tower's new height, or 0 if it falls. A base always stands."""
        if not tower:
            return self._as_base[piece]
        if random() < self.risk(piece, tower, height, care):
            return 0
        rises = self._rises[care][piece]
        return height + rises[int(random() * len(rises))]


def _rises(usual: list[int], scale: float, must_rise: bool) -> list[int]:
    """Equally likely gains in height."""
    rises = [round(rise * scale) for rise in usual]
    return (must_rise and [rise for rise in rises if rise]) or rises


@cache
def _fitted() -> Any:
    return json.loads(files(__package__).joinpath("model.json").read_bytes())


@cache
def model_for(tremor: str, must_rise: bool = False) -> Model:
    return Model(tremor, must_rise)


def model_of(game: "TowerGame") -> Model:
    """The model for a game's settings, whoever its referee is."""
    return model_for(game.options["tremor"], game.must_rise)
