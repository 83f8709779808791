"""The `model` referee: a statistical stand-in for the physics.

The model uses only a piece's measurements, so it can judge a table's own pieces too.
`benchmarks/fit_model.py` fits `model.json` to towers built in the physics, and the lab fits it
again to a variant's own box.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from math import exp, floor, fsum
from typing import Any

from msgspec import Struct
from msgspec.json import decode, encode

from chiche.core.box import box_of
from chiche.core.pieces import Measurements, Pose
from chiche.games.towers import model_terms as terms
from chiche.games.towers.measurements import measurements_with
from chiche.games.towers.model_terms import CAREFUL as CAREFUL
from chiche.games.towers.model_terms import Hands, Outline, Terms

CARES = range(4)
# Keeps every chance below 1, because bots divide by the chance that a tower stands.
MOST_LOG_ODDS = 12

# What some terms add to the log odds of each outcome, indexed by `FALLS` and `SHORT`.
LogOdds = tuple[float, float]
FALLS, SHORT = range(2)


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


def situation(hands: Hands) -> str:
    """Return the key into `Fit.shares` for a builder."""
    return "must rise" if hands.must_rise else "careful" if hands.care >= CAREFUL else "careless"


def _weighted_sum(weights: Terms, some: Terms) -> float:
    return fsum([weights[name] * value for name, value in some.items() if value])


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds if log_odds < MOST_LOG_ODDS else -MOST_LOG_ODDS))


class _Builder:
    """The model for one level of care."""

    def __init__(self, fit: Fit, pieces: Mapping[str, Measurements], hands: Hands) -> None:
        self.fit, self.pieces, self.hands = fit, pieces, hands
        self.poses = {id_: terms.usual_pose(piece, hands) for id_, piece in pieces.items()}
        self.piece_parts = {
            id_: self.log_odds(terms.piece_terms(pieces[id_][0], pose, hands))
            for id_, pose in self.poses.items()
        }
        self.shares = fit.shares[situation(hands)]
        self.mean_loss = 1 - fsum(self.shares) / len(self.shares)

    def chance(self, outcome: int, piece: str, tower: tuple[str, ...], height: int) -> float:
        """Return the chance that the tower `FALLS`, or else that the piece's gain is `SHORT`."""
        outline, weakness, stall = _tower_parts(self, tower)
        placing = _placing_part(self, piece, outline.top, outline.width)
        stalling = stall[outcome] * outline.stall(height)
        own = self.piece_parts[piece]
        return _chance(own[outcome] + placing[outcome] + weakness[outcome] + stalling)

    def log_odds(self, some: Terms) -> LogOdds:
        return _weighted_sum(self.fit.falls, some), _weighted_sum(self.fit.short, some)


# Bots ask for thousands of risks in a game. So the sum of `all_terms` is split in parts, each
# cached by the few things that it depends on.
@lru_cache(maxsize=32768)
def _placing_part(builder: _Builder, piece: str, top: Pose, width: float) -> LogOdds:
    lying, placed = builder.pieces[piece][0], builder.poses[piece]
    return builder.log_odds(terms.placing_terms(lying, placed, top, width, builder.hands))


@lru_cache(maxsize=8192)
def _weakness_parts(
    builder: _Builder, base: Pose, least_room: float, holes: int, pieces: int
) -> tuple[LogOdds, LogOdds]:
    weakness = terms.tower_terms(base, least_room, holes, pieces, builder.hands)
    return builder.log_odds(weakness), builder.log_odds(terms.stall_terms(least_room, 1))


@lru_cache(maxsize=8192)
def _tower_parts(builder: _Builder, tower: tuple[str, ...]) -> tuple[Outline, LogOdds, LogOdds]:
    """Return a tower's outline, the part for its weaknesses, and that for one unit of stall."""
    if len(tower) == 1:
        it = Outline.of(builder.pieces[tower[0]][0])
    else:
        it = _tower_parts(builder, tower[:-1])[0].plus(builder.poses[tower[-1]])
    return it, *_weakness_parts(builder, it.base, it.least_room, it.holes, it.pieces)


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
        self.pieces = pieces = measurements_with(changes)
        hands = [Hands(care, tremor, must_rise, is_climbing) for care in CARES]
        self._builders = [_Builder(fit, pieces, each) for each in hands]

    def __reduce__(self) -> tuple[Any, ...]:
        return model_for, (self.tremor, self.must_rise, self._own, self.fit, self._is_climbing)

    def with_fit(self, fit: Fit) -> "Model":
        """Return the model for the same table, with other fitted numbers."""
        return model_for(self.tremor, self.must_rise, self._own, fit, self._is_climbing)

    def without_rising(self) -> "Model":
        """Return the same model for a builder who may use low ledges."""
        return model_for(self.tremor, False, self._own, self.fit, self._is_climbing)

    def risk(self, piece: str, tower: tuple[str, ...], height: int, care: int) -> float:
        """Return the chance that `piece` brings down `tower`, which is `height` mm tall."""
        return self._builders[care].chance(FALLS, piece, tower, height) if tower else 0.0

    def risk_of_no_rise(self, piece: str, tower: tuple[str, ...], height: int, care: int) -> float:
        """Return the chance that `piece`, if it stands, does not make `tower` any taller."""
        if not tower:
            return 0.0
        builder = self._builders[care]
        level = sum(not round(builder.poses[piece].height * share) for share in builder.shares)
        return builder.chance(SHORT, piece, tower, height) * level / len(builder.shares)

    def rise(self, piece: str, tower: tuple[str, ...], height: int, care: int = CAREFUL) -> float:
        """Return the millimetres that a builder gains, on average, if the piece stands."""
        if not tower:
            return self.pieces[piece][0].height
        builder = self._builders[care]
        loss = builder.mean_loss * builder.chance(SHORT, piece, tower, height)
        return builder.poses[piece].height * (1 - loss)

    def judge(
        self,
        piece: str,
        tower: tuple[str, ...],
        height: int,
        care: int,
        random: Callable[[], float],
    ) -> int:
        """Draw a verdict: the tower's new height, or 0 if it falls. A base always stands."""
        if not tower:
            return self.pieces[piece][0].height
        if random() < self.risk(piece, tower, height, care):
            return 0
        builder = self._builders[care]
        is_short = random() < builder.chance(SHORT, piece, tower, height)
        share = builder.shares[floor(random() * len(builder.shares))]
        return height + round(builder.poses[piece].height * (share if is_short else 1))

    def toppled(self, neighbours: Iterable[int], random: Callable[[], float]) -> list[int]:
        """Draw which of the other towers on its table a falling tower brings down."""
        return [other for other in neighbours if random() < _chance(self.fit.topples)]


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
