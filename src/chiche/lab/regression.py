"""Fits the model referee's numbers to placements that the physics judged."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

import numpy as np
from msgspec import Struct

from chiche.core.pieces import Measurements
from chiche.games.towers.model import Fit
from chiche.games.towers.model_terms import Hands, Outline, Terms, all_terms, situation, usual_pose

# A piece that adds less than this share of its usual height has fallen short.
SHORT = 0.8
# How many equally likely shares of that height are kept for the pieces that fall short.
SHARES = 10
NEWTON_STEPS = 25


class Attempt(Struct, frozen=True, array_like=True):
    """A piece put on a tower, and the tower's height before and after. 0 is a collapse.

    After a collapse, `neighbours` says whether each other tower on the same table fell too.
    """

    piece: str
    tower: tuple[str, ...]
    before: int
    after: int
    neighbours: tuple[bool, ...] = ()


class Sample(NamedTuple):
    """An attempt as the model sees it. `share` is the part of its usual height that it added."""

    attempt: Attempt
    hands: Hands
    terms: Terms
    share: float

    @classmethod
    def of(cls, attempt: Attempt, hands: Hands, pieces: Mapping[str, Measurements]) -> Self:
        piece, (base, *above) = pieces[attempt.piece], [pieces[id_] for id_ in attempt.tower]
        outline = Outline.of(base[0], [usual_pose(other, hands) for other in above])
        share = (attempt.after - attempt.before) / usual_pose(piece, hands).height
        return cls(attempt, hands, all_terms(piece, outline, attempt.before, hands), share)


def fitted(samples: Sequence[Sample], prior: Fit, spread: float) -> Fit:
    """Return the most likely fit, if each weight is expected within about `spread` of `prior`."""
    falls = [(it.terms, not it.attempt.after) for it in samples]
    stood = [it for it in samples if it.attempt.after]
    topples = [({"constant": 1.0}, fell) for it in samples for fell in it.attempt.neighbours]
    shares = defaultdict(list, {name: list(some) for name, some in prior.shares.items()})
    for it in stood:
        if it.share < SHORT:
            shares[situation(it.hands)].append(max(0, it.share))
    middles = (np.arange(SHARES) + 0.5) / SHARES
    return Fit(
        falls=_regressed(falls, prior.falls, spread),
        short=_regressed([(it.terms, it.share < SHORT) for it in stood], prior.short, spread),
        topples=_regressed(topples, {"constant": prior.topples}, spread)["constant"],
        shares={
            name: np.quantile(shares[name], middles).round(2).tolist() for name in sorted(shares)
        },
    )


def _regressed(cases: Sequence[tuple[Terms, bool]], prior: Terms, spread: float) -> Terms:
    """Fit a logistic regression by Newton's method, and return its weights."""
    names = sorted({*prior, *(name for terms, _ in cases for name in terms if terms[name])})
    if not cases:
        return prior
    design = np.array([[terms.get(name, 0) for name in names] for terms, _ in cases], dtype=float)
    happened = np.array([outcome for _, outcome in cases])
    start = np.array([prior.get(name, 0) for name in names], dtype=float)
    # The constant may move twice as far: a new box is more often riskier or safer as a whole.
    pull = np.diag([(spread * (2 if name == "constant" else 1)) ** -2 for name in names])
    weights = start.copy()
    for _ in range(NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-design @ weights))
        curvature = (design.T * chance * (1 - chance)) @ design + pull
        step = np.linalg.solve(curvature, design.T @ (happened - chance) - pull @ (weights - start))
        # A full step can overshoot when the prior is far off.
        weights += step / max(1, np.abs(design @ step).max())
    return dict(zip(names, weights.round(3).tolist(), strict=True))
