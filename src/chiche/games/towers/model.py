"""The `model` referee: a statistical stand-in for the physics.

It knows a piece by its measurements alone, so it judges a table's own pieces as it does ours.
`benchmarks/fit_model.py` fits `model.json` to towers built in the physics.
"""

import json
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from math import exp, floor, fsum
from typing import Any, NamedTuple

from chiche.games.towers import model_terms as terms
from chiche.games.towers.measurements import Measurements, measurements_with
from chiche.games.towers.model_terms import CAREFUL as CAREFUL
from chiche.games.towers.model_terms import MOST_HEIGHT, MOST_PIECES, Hands, Terms

CARES = range(4)


class Fit(NamedTuple):
    """`weights` are those of the terms. `upright` has, by care, how often a piece is stood tall.

    A piece adds a share of its height to the tower: all on top, and none on a low ledge. `shares`
    has equally likely ones for each `situation`.
    """

    weights: Terms
    upright: list[float]
    shares: dict[str, list[float]]

    def odds(self, some: Terms) -> float:
        return exp(fsum(self.weights[name] * value for name, value in some.items()))


def situation(hands: Hands, is_blocked: bool) -> str:
    if hands.must_rise:
        return "must rise"
    return ("careful" if hands.care >= CAREFUL else "careless") + (", blocked" * is_blocked)


class _Tables:
    """The factors of the odds for one builder, worked out once: bots ask for them very often."""

    def __init__(self, fit: Fit, pieces: Mapping[str, Measurements], hands: Hands) -> None:
        def each(factor: Callable[[Measurements], Terms]) -> dict[str, float]:
            return {id_: fit.odds(factor(piece)) for id_, piece in pieces.items()}

        def with_less_room(than: float) -> frozenset[str]:
            return frozenset(id_ for id_ in pieces if terms.room_on(pieces[id_], hands) < than)

        self.placing = each(lambda piece: terms.placing_terms(piece, hands))
        self.top = each(lambda piece: terms.ledge_terms("top", piece, hands))
        self.under = each(lambda piece: terms.ledge_terms("under", piece, hands))
        self.blocked = each(lambda base: terms.blocked_terms(base, hands))
        self.narrow = fit.odds(terms.narrow_terms())
        self.blocking_pieces = with_less_room(terms.LEAST_ROOM)
        self.narrow_pieces = with_less_room(terms.NARROW_ROOM)
        self.upright = upright = fit.upright[hands.care]
        self.mean_height = {
            id_: piece.height + upright * (piece.tall_height - piece.height)
            for id_, piece in pieces.items()
        }
        # Both go by whether the tower is blocked.
        self.shares = [fit.shares[situation(hands, is_blocked)] for is_blocked in (False, True)]
        self.mean_share = [fsum(shares) / len(shares) for shares in self.shares]


class Model:
    """Judges placements made under one `tremor`. `care` goes from 0 to 3, as in the bots.

    With `must_rise` the builder is trying to make the tower taller, and shuns low ledges. `own` is
    the `pieces` option as JSON.
    """

    def __init__(self, fit: Fit, tremor: str, must_rise: bool, own: str = "{}") -> None:
        self.tremor, self.must_rise, self._own = tremor, must_rise, own
        self.pieces = pieces = measurements_with(json.loads(own))
        self._by_care = [_Tables(fit, pieces, Hands(care, tremor, must_rise)) for care in CARES]
        self._by_height = [fit.odds(terms.height_terms(mm)) for mm in range(MOST_HEIGHT + 1)]
        counts = range(1, MOST_PIECES + 1)
        self._bases = {
            id_: (base.height, [fit.odds(terms.base_terms(base, count)) for count in counts])
            for id_, base in pieces.items()
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return _cached_model, (self.tremor, self.must_rise, self._own)

    def risk(self, piece: str, tower: tuple[str, ...], height: int, care: int) -> float:
        """The chance that `piece` brings down the pieces of `tower`, which are `height` mm tall."""
        if not (count := len(tower)):
            return 0.0
        tables = self._by_care[care]
        base_height, by_count = self._bases[tower[0]]
        odds = tables.placing[piece] * by_count[count - 1 if count < MOST_PIECES else -1]
        if (height := height - base_height) > 0:
            odds *= self._by_height[height if height < MOST_HEIGHT else -1]
        if count > 1:
            above = tower[1:]
            odds *= tables.top[tower[-1]]
            if count > 2:
                odds *= tables.under[tower[-2]]
            if not tables.blocking_pieces.isdisjoint(above):
                odds *= tables.blocked[tower[0]]
            elif not tables.narrow_pieces.isdisjoint(above):
                odds *= tables.narrow
        return odds / (1 + odds)

    def rise(self, piece: str, tower: tuple[str, ...], height: int, care: int = CAREFUL) -> float:
        """The millimetres that a builder gains, on average, if the piece stands."""
        if not tower:
            return self.pieces[piece].height
        tables = self._by_care[care]
        is_blocked = not tables.blocking_pieces.isdisjoint(tower[1:])
        return tables.mean_height[piece] * tables.mean_share[is_blocked]

    def judge(
        self,
        piece: str,
        tower: tuple[str, ...],
        height: int,
        care: int,
        random: Callable[[], float],
    ) -> int:
        """The tower's new height, or 0 if it falls. A base always stands."""
        measured = self.pieces[piece]
        if not tower:
            return measured.height
        if random() < self.risk(piece, tower, height, care):
            return 0
        tables = self._by_care[care]
        shares = tables.shares[not tables.blocking_pieces.isdisjoint(tower[1:])]
        tall = measured.tall_height if random() < tables.upright else measured.height
        return height + round(tall * shares[floor(random() * len(shares))])


@cache
def stored_fit() -> Fit:
    return Fit(**json.loads(files(__package__).joinpath("model.json").read_bytes()))


@lru_cache(maxsize=64)
def _cached_model(tremor: str, must_rise: bool, own: str) -> Model:
    return Model(stored_fit(), tremor, must_rise, own)


def model_for(tremor: str, must_rise: bool = False, own: str = "{}") -> Model:
    """It knows the pieces of `own`, and all the other standard ones."""
    return _cached_model(tremor, must_rise, own)
