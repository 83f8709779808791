"""A tower as the model sees it: the risk of each piece, and the height that the piece should add.

Bots ask for thousands of risks in a game. So the sum of `all_terms` is split in two: a part for the
tower, worked out once for each `Pile`, and a part for the piece on that tower's top.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import exp, floor, fsum
from typing import TYPE_CHECKING

from msgspec import Struct

from chiche.core.pieces import Pose
from chiche.games.towers import model_terms as terms
from chiche.games.towers.model_terms import Hands, Outline, Terms

if TYPE_CHECKING:
    from chiche.games.towers.model import Model

# Keeps every chance below 1, because bots divide by the chance that a tower stands.
MOST_LOG_ODDS = 12

# What some terms add to the log odds of each outcome, indexed by `FALLS` and `SHORT`.
LogOdds = tuple[float, float]
FALLS, SHORT = range(2)
_NO_POSE = Pose(0, 0, 0, 0, 0)


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds if log_odds < MOST_LOG_ODDS else -MOST_LOG_ODDS))


class Builder:
    """The model for one level of care."""

    def __init__(self, model: "Model", hands: Hands) -> None:
        self.model, self.hands = model, hands
        self.poses = {id_: terms.usual_pose(piece, hands) for id_, piece in model.pieces.items()}
        self.piece_parts = {
            id_: self.log_odds(terms.piece_terms(model.pieces[id_][0], pose, hands))
            for id_, pose in self.poses.items()
        }
        self.shares = model.fit.shares[terms.situation(hands)]
        self.mean_loss = 1 - fsum(self.shares) / len(self.shares)

    def log_odds(self, some: Terms) -> LogOdds:
        fit, falls, short = self.model.fit, 0.0, 0.0
        for name, value in some.items():
            if value:
                falls += fit.falls[name] * value
                short += fit.short[name] * value
        return falls, short


class Pile(Struct, frozen=True, eq=False):
    """A tower of `pieces`, `height` millimetres tall, as one builder would build on it.

    `falls` and `short` are what the tower adds to the log odds of each outcome, and `placings` has
    what each piece adds. With no pieces, the next one is a base, and always stands.
    """

    builder: Builder
    pieces: tuple[str, ...] = ()
    height: int = 0
    outline: Outline = Outline.of(_NO_POSE)
    placings: Mapping[str, LogOdds] = {}
    falls: float = 0
    short: float = 0

    @property
    def model(self) -> "Model":
        return self.builder.model

    @property
    def care(self) -> int:
        return self.builder.hands.care

    def risk(self, piece: str) -> float:
        """Return the chance that `piece` brings the tower down."""
        return chance(self.falls + self.placings[piece][FALLS]) if self.pieces else 0.0

    def chance_of_short(self, piece: str) -> float:
        """Return the chance that `piece`, if it stands, adds less than its usual height."""
        return chance(self.short + self.placings[piece][SHORT]) if self.pieces else 0.0

    def risk_of_no_rise(self, piece: str) -> float:
        """Return the chance that `piece`, if it stands, does not make the tower any taller."""
        shares, usual = self.builder.shares, self.builder.poses[piece].height
        level = sum(not round(usual * share) for share in shares)
        return self.chance_of_short(piece) * level / len(shares)

    def rise(self, piece: str) -> float:
        """Return the millimetres that the tower gains, on average, if `piece` stands."""
        builder = self.builder
        if not self.pieces:
            return builder.model.pieces[piece][0].height
        return builder.poses[piece].height * (1 - builder.mean_loss * self.chance_of_short(piece))

    def judge(self, piece: str, random: Callable[[], float]) -> int:
        """Draw a verdict on `piece`: the tower's new height, or 0 if it falls."""
        if not self.pieces:
            return round(self.rise(piece))
        if random() < self.risk(piece):
            return 0
        is_short, shares = random() < self.chance_of_short(piece), self.builder.shares
        share = shares[floor(random() * len(shares))]
        return self.height + round(self.builder.poses[piece].height * (share if is_short else 1))

    def plus(self, piece: str, rise: int | None = None) -> "Pile":
        """Return the tower with `piece` on it, taller by `rise` or else by the expected height."""
        builder, pieces = self.builder, (*self.pieces, piece)
        height = self.height + (round(self.rise(piece)) if rise is None else rise)
        if not self.pieces:
            return pile_of(builder, pieces, height)
        return _outlined(builder, pieces, height, self.outline.plus(builder.poses[piece]))

    def with_care(self, care: int) -> "Pile":
        """Return the same tower as a builder with this care would build on it."""
        return self.model.pile(self.pieces, self.height, care)


# Equal towers are one object, so that the bots' caches find them. Without this cache, games between
# `normal` bots take from a quarter longer to twice as long.
@lru_cache(maxsize=1024)
def pile_of(builder: Builder, pieces: tuple[str, ...], height: int) -> Pile:
    if not pieces:
        return Pile(builder)
    return _outlined(builder, pieces, height, _outline(builder, pieces))


# Without this cache, games between `normal` bots take up to 10% longer.
@lru_cache(maxsize=1024)
def _outline(builder: Builder, pieces: tuple[str, ...]) -> Outline:
    if len(pieces) == 1:
        return Outline.of(builder.model.pieces[pieces[0]][0])
    return _outline(builder, pieces[:-1]).plus(builder.poses[pieces[-1]])


def _outlined(builder: Builder, pieces: tuple[str, ...], height: int, it: Outline) -> Pile:
    weakness, for_stall = _weaknesses(builder, it.base, it.least_room, it.holes, it.pieces)
    stall = it.stall(height)
    falls = weakness[FALLS] + for_stall[FALLS] * stall
    short = weakness[SHORT] + for_stall[SHORT] * stall
    return Pile(builder, pieces, height, it, _placings(builder, it.top, it.width), falls, short)


# Without this cache, games between `normal` bots take up to 70% longer.
@lru_cache(maxsize=8192)
def _weaknesses(
    builder: Builder, base: Pose, least_room: float, holes: int, pieces: int
) -> tuple[LogOdds, LogOdds]:
    """Return what a tower's weaknesses add to the log odds, and what one unit of stall adds."""
    weakness = terms.tower_terms(base, least_room, holes, pieces, builder.hands)
    return builder.log_odds(weakness), builder.log_odds(terms.stall_terms(least_room, 1))


class _Placings(dict[str, LogOdds]):
    """What each piece adds to the log odds on one kind of top, worked out on first use."""

    def __init__(self, builder: Builder, top: Pose, tower_width: float) -> None:
        self._builder, self._top, self._tower_width = builder, top, tower_width

    def __missing__(self, piece: str) -> LogOdds:
        builder = self._builder
        lying, placed = builder.model.pieces[piece][0], builder.poses[piece]
        some = terms.placing_terms(lying, placed, self._top, self._tower_width, builder.hands)
        own, placing = builder.piece_parts[piece], builder.log_odds(some)
        self[piece] = own[FALLS] + placing[FALLS], own[SHORT] + placing[SHORT]
        return self[piece]


# Without this cache, games between `normal` bots take up to 85% longer.
_placings = lru_cache(maxsize=2048)(_Placings)
