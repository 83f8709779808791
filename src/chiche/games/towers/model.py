"""The `model` referee: a statistical stand-in for the physics.

The model uses only a piece's measurements, so it can judge a table's own pieces too.
`benchmarks/fit_model.py` fits `model.json` to towers built in the physics, and the lab fits it
again to a variant's own box.
"""

import json
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from msgspec import Struct
from msgspec.json import decode, encode

from chiche.core.box import box_of
from chiche.games.towers.measurements import measurements_with
from chiche.games.towers.model_terms import CAREFUL as CAREFUL
from chiche.games.towers.model_terms import Hands, Terms
from chiche.games.towers.pile import Builder, Pile, chance, pile_of

CARES = range(4)


class Fit(Struct, frozen=True):
    """The model's fitted numbers.

    `falls` has the weights of the terms for a collapse. `short` has those for a piece that stands
    but adds less than its usual height, because it lies flat or on a lower ledge. It then adds one
    of the equally likely `shares` of that height, which are listed for each `situation`. `topples`
    is the log odds that a neighbour of a falling tower falls too.
    """

    falls: Terms
    short: Terms
    topples: float
    shares: dict[str, list[float]]

    def __hash__(self) -> int:
        return hash(encode(self, order="sorted"))


class Model:
    """Judges placements made under one `tremor`. `care` goes from 0 to 3, as in the bots.

    With `must_rise` the builder is trying to make the tower taller, and avoids low ledges. `own` is
    the `pieces` option as JSON, and `is_climbing` is as in `Hands`.
    """

    def __init__(
        self, fit: Fit, tremor: str, must_rise: bool, own: str = "{}", is_climbing: bool = False
    ) -> None:
        self.fit, self.tremor, self.must_rise, self._own = fit, tremor, must_rise, own
        self._is_climbing = is_climbing
        changes = json.loads(own)
        self.box = box_of(changes)
        self.pieces = measurements_with(changes)
        hands = [Hands(care, tremor, must_rise, is_climbing) for care in CARES]
        self._builders = [Builder(self, each) for each in hands]

    def __reduce__(self) -> tuple[Any, ...]:
        return model_for, (self.tremor, self.must_rise, self._own, self.fit, self._is_climbing)

    def with_fit(self, fit: Fit) -> "Model":
        """Return the model for the same table, with other fitted numbers."""
        return model_for(self.tremor, self.must_rise, self._own, fit, self._is_climbing)

    def without_rising(self) -> "Model":
        """Return the same model for a builder who may use low ledges."""
        return model_for(self.tremor, False, self._own, self.fit, self._is_climbing)

    def pile(self, pieces: tuple[str, ...], height: int, care: int = CAREFUL) -> Pile:
        """Return a tower `height` mm tall, as a builder with this care would build on it."""
        return pile_of(self._builders[care], pieces, height)

    def toppled(self, neighbours: Iterable[int], random: Callable[[], float]) -> list[int]:
        """Draw which of the other towers on its table a falling tower brings down."""
        return [other for other in neighbours if random() < chance(self.fit.topples)]


@cache
def stored_fit() -> Fit:
    return decode(files(__package__).joinpath("model.json").read_bytes(), type=Fit)


# Building a model takes longer than a whole game, and bots ask for it at every position.
@lru_cache(maxsize=64)
def _cached_model(
    tremor: str, must_rise: bool, own: str, fit: Fit | None, is_climbing: bool
) -> Model:
    return Model(fit or stored_fit(), tremor, must_rise, own, is_climbing)


def model_for(
    tremor: str,
    must_rise: bool = False,
    own: str = "{}",
    fit: Fit | None = None,
    is_climbing: bool = False,
) -> Model:
    """Return the model for the standard pieces as changed by `own`, the `pieces` option as JSON.

    Without a `fit`, it has the stored one.
    """
    fit = None if fit and fit == stored_fit() else fit
    return _cached_model(tremor, must_rise, own, fit, is_climbing)
