"""Charts as inline SVG. Their words are HTML, so they stay readable at any width."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from html import escape
from typing import NamedTuple

from chiche.lab.intervals import Estimate

BINS = 30


class Bar(NamedTuple):
    """One bar. `mark` is the value that luck alone would give, and `colour` the variant's index."""

    label: str
    estimate: Estimate
    colour: int
    mark: float | None = None


def tint(colour: int) -> str:
    return f"tint{colour % 6}"


def scale_to(largest: float) -> float:
    """Return a round number for the end of an axis, such that its half is round too."""
    if largest <= 0:
        return 1
    unit = 10.0 ** math.floor(math.log10(largest))
    return next(
        unit * step for step in (1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10) if unit * step >= largest
    )


def axis(*labels: str) -> str:
    ticks = "".join(f"<span>{escape(label)}</span>" for label in labels)
    return f'<div class="axis" aria-hidden="true">{ticks}</div>'


def bars(rows: Sequence[Bar], words: Callable[[Estimate], str], end: float, spec: str) -> str:
    """Draw a bar for each estimate, with a whisker for its interval. `spec` formats the axis."""

    def x(value: float) -> str:
        return f"{100 * min(1, max(0, value / end)):.2f}%"

    lines = []
    for label, estimate, colour, mark in rows:
        value, low, high = map(x, estimate)
        marker = (
            "" if mark is None else f'<line class="mark" x1="{x(mark)}" x2="{x(mark)}" y2="26"/>'
        )
        lines.append(
            f'<span class="label">{escape(label)}</span>'
            f'<svg class="{tint(colour)}" height="26" aria-hidden="true">'
            '<rect class="track" y="4" width="100%" height="18" rx="4"/>'
            f'<rect class="bar" y="4" width="{value}" height="18" rx="4"/>{marker}'
            f'<g class="whisker"><line x1="{low}" x2="{high}" y1="13" y2="13"/>'
            f'<line x1="{low}" x2="{low}" y1="9" y2="17"/>'
            f'<line x1="{high}" x2="{high}" y1="9" y2="17"/></g></svg>'
            f'<span class="value">{words(estimate)}</span>'
        )
    ticks = axis(*(format(end * part, spec) for part in (0, 0.5, 1)))
    return f'<div class="bars">{"".join(lines)}{ticks}</div>'


def histogram(values: Sequence[int], longest: int, colour: int) -> str:
    # The width is a whole number, or else some bins would cover more values than others.
    width = math.ceil(longest / BINS)
    counts = Counter(value // width for value in values)
    tallest, end = max(counts.values()), math.ceil((longest + 1) / width / 2) * 2 * width
    columns = "".join(
        f'<rect class="bar" x="{at * width}" width="{0.9 * width:g}" '
        f'y="{100 - 100 * count / tallest:.1f}" height="{100 * count / tallest:.1f}"/>'
        for at, count in sorted(counts.items())
    )
    told = f"Games take from {min(values)} to {max(values)} moves."
    return _plot(columns, end, colour, told) + axis("0", f"{end // 2}", f"{end} moves")


def curve(shares: Sequence[Estimate], colour: int) -> str:
    """Draw shares from the start of a game to its end, in a band of their intervals."""
    values, lows, highs = (
        [f"{at},{100 - 100 * value:.1f}" for at, value in enumerate(series)]
        for series in zip(*shares, strict=True)
    )
    end = len(shares) - 1
    shapes = (
        f'<polygon class="area" points="0,100 {" ".join(values)} {end},100"/>'
        f'<line class="mark" x2="{end}" y1="50" y2="50"/>'
        f'<polygon class="bar" points="{" ".join([*highs, *reversed(lows)])}"/>'
        f'<polyline class="curve" points="{" ".join(values)}"/>'
    )
    told = f"{shares[end // 2].value:.0%} are in at halfway, and {shares[-1].value:.0%} at the end."
    return _plot(shapes, end, colour, told) + axis(
        "start", "halfway", f"{shares[-1].value:.0%} at the end"
    )


def _plot(shapes: str, width: int, colour: int, told: str) -> str:
    return (
        f'<svg class="plot {tint(colour)}" viewBox="0 0 {width} 100" preserveAspectRatio="none" '
        f'role="img" aria-label="{told}">{shapes}</svg>'
    )
