"""Comparing the model referee's forecasts with what happened in the physics."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple, Self

from benchmarks.markdown import print_table
from benchmarks.physics_games import Result
from chiche.games.towers.model import Model, model_for
from chiche.lab.intervals import percent, share
from chiche.lab.regression import Attempt

RISK_BANDS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.7)


class Forecast(NamedTuple):
    risk: float
    fell: bool
    rise: float
    gain: int

    @classmethod
    def of(cls, model: Model, attempt: Attempt, care: int) -> Self:
        piece, tower = attempt.piece, model.pile(attempt.tower, attempt.before, care)
        gain = attempt.after - attempt.before
        return cls(tower.risk(piece), not attempt.after, tower.rise(piece), gain)


def forecasts_of(played: Iterable[Result]) -> Iterator[Forecast]:
    for result in played:
        model = model_for(result.match.tremor, result.must_rise)
        for attempt in result.attempts:
            if attempt.tower:
                yield Forecast.of(model, attempt, result.match.care)


def print_calibration(forecasts: Sequence[Forecast]) -> None:
    bands = defaultdict(list)
    for forecast in forecasts:
        bands[bisect(RISK_BANDS, forecast.risk)].append(forecast)
    edges = [round(100 * edge) for edge in (0, *RISK_BANDS, 1)]
    named = {f"{edges[k]}–{edges[k + 1]}%": bands[k] for k in sorted(bands)} | {"All": forecasts}
    rows = (
        [
            name,
            len(band),
            f"{fmean(each.risk for each in band):.0%}",
            percent(share(sum(each.fell for each in band), len(band))),
        ]
        for name, band in named.items()
    )
    print_table(["Model's risk", "Placements", "Foreseen to fall", "Fell"], rows)
    rate = fmean(each.fell for each in forecasts)
    brier = fmean((each.risk - each.fell) ** 2 for each in forecasts)
    print(f"Brier score {brier:.3f}, against {rate * (1 - rate):.3f} for one constant risk.")
    stood = [each for each in forecasts if not each.fell]
    foreseen, seen = fmean(each.rise for each in stood), fmean(each.gain for each in stood)
    print(f"Mean gain in height: {foreseen:.1f} mm foreseen, {seen:.1f} mm seen.")
