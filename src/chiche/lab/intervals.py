"""Estimates with confidence intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def side_of(self, mark: float) -> int:
        """Return 1 if the whole interval is above `mark`, -1 if it is below, and otherwise 0."""
        return (self.low > mark) - (self.high < mark)

    def beside(self, other: "Estimate") -> int:
        """Return 1 if the whole interval is above the other's, -1 if it is below, or else 0."""
        return (self.low > other.high) - (self.high < other.low)

    def is_within(self, mark: float, tolerance: float) -> bool:
        return mark - tolerance <= self.low and self.high <= mark + tolerance

    def rounded(self, scale: int = 1) -> "Estimate":
        """Return the whole numbers that a reader is shown. A `scale` of 100 gives percentages."""
        return Estimate(*(round(scale * number) for number in self))

    def widened(self, among: int) -> "Estimate":
        """Return an interval wide enough to hold for `among` estimates at once (Bonferroni)."""
        value, low, high = self
        factor = _normal_quantile(among) / _normal_quantile(1)
        return Estimate(value, value - factor * (value - low), value + factor * (high - value))

    def minus(self, other: "Estimate") -> "Estimate":
        """Return the difference of two independent estimates, by Newcombe's method."""
        gap = self.value - other.value
        down = math.hypot(self.value - self.low, other.high - other.value)
        up = math.hypot(self.high - self.value, other.value - other.low)
        return Estimate(gap, gap - down, gap + up)


def _normal_quantile(among: int) -> float:
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / among)


def share(successes: float, trials: int, among: int = 1) -> Estimate:
    """Return a share with Wilson's interval, widened for `among` estimates (Bonferroni).

    Shared wins count as parts of a success. They vary less than whole ones, so with them the
    interval is a little wider than it needs to be.
    """
    if not trials:
        return Estimate(math.nan, 0, 1)
    z, value = _normal_quantile(among), successes / trials
    middle = (successes + z * z / 2) / (trials + z * z)
    reach = z * math.sqrt(max(0, successes * (1 - value)) + z * z / 4) / (trials + z * z)
    return Estimate(value, max(0, min(value, middle - reach)), min(1, max(value, middle + reach)))


def mean(values: Sequence[float]) -> Estimate:
    """Return the mean with Student's interval.

    The quantile comes from a series expansion, which is within 1% for five values or more.
    """
    if len(values) < 2:
        return Estimate(fmean(values) if values else math.nan, -math.inf, math.inf)
    z, freedom = _normal_quantile(1), len(values) - 1
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    t += (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    value, reach = fmean(values), t * stdev(values) / math.sqrt(len(values))
    return Estimate(value, value - reach, value + reach)


def percent(estimate: Estimate) -> str:
    value, low, high = (100 * number for number in estimate)
    return f"{value:.0f}% ({low:.0f}–{high:.0f})"


def amount(estimate: Estimate) -> str:
    digits = 0 if estimate.value >= 100 else 1
    value, low, high = (f"{number:.{digits}f}" for number in estimate)
    return f"{value} ({low} to {high})" if estimate.low < 0 else f"{value} ({low}–{high})"
