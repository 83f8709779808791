"""Fit the `model` referee to games played with the physics, and write its `model.json`.

    python -m benchmarks.fit_model [--games N] [--keep FILE]

It is a logistic regression. A shape's factors are drawn towards what its geometry suggests, so
that a rare piece is not judged on a handful of placements.
"""

import argparse
import json
import math
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from benchmarks.physics_games import Attempt, Match, Result, results
from chiche.bots.placing import choose_placement
from chiche.games.towers import model
from chiche.games.towers.model import BAND, CAREFUL, MOST_BANDS, MOST_PIECES, ROLES, SHORT_TOWER
from chiche.physics.pieces.sets import standard_set
from chiche.physics.referee import TREMORS, Referee
from chiche.physics.survey import AMPLE, firmness, useful_rests

GAMES = ("knock-out", "duel", "market", "high-stacker", "auction", "circle", "baukette")
CARES = (2, 0, 1, 2, 3, 1, 2, 0, 2)
TREMOR_ROTA = ("steady", "off", "steady", "shaky", "steady")
# How far a shape's own term, and any other, is expected to be from zero in log odds.
OWN_SPREAD, SPREAD = 0.35, 2.0
RISES = 8

Terms = dict[str, float]

PIECES = standard_set()
FIRST_OF_SHAPE = {piece.shape: piece.id for piece in reversed(list(PIECES.values()))}


def matches(count: int) -> list[Match]:
    """Bots that choose at random try every piece everywhere; good ones build as people do."""
    return [
        Match(
            game := GAMES[seed % len(GAMES)],
            3 if game in ("market", "high-stacker") else 2,
            "normal" if seed % 2 else "random",
            CARES[seed % len(CARES)],
            TREMOR_ROTA[seed % len(TREMOR_ROTA)],
            seed,
        )
        for seed in range(count)
    ]


def piece_terms(role: str, piece: str) -> Terms:
    shape = PIECES[piece].shape
    footing, top = firmness(shape, useful_rests(shape)[0])
    return {
        f"own {role} {FIRST_OF_SHAPE[shape]}": 1,
        f"{role} footing": footing / AMPLE - 0.7,
        f"{role} top": top / AMPLE - 0.6,
        f"{role} no top": top < 2,
        f"{role} size": math.log(shape.solid.mass / 10),
    }


def count_terms(count: int, care: int) -> Terms:
    size = math.log(min(max(count, 1), MOST_PIECES) / 5)
    return {
        "always": 2,
        "care": care - CAREFUL,
        "careless": care == 0,
        "size": size,
        "size squared": size**2 / 2,
        "only a base": count == 1,
    }


def height_terms(band: int) -> Terms:
    return {"height": math.log((min(band, MOST_BANDS) + 0.5) / 3)}


def tremor_terms(tremor: str, care: int) -> Terms:
    error = (TREMORS[tremor] - TREMORS["steady"]) / TREMORS["steady"]
    return {"tremor": error, "tremor, careful": error * (care >= CAREFUL) / 10}


def attempt_terms(attempt: Attempt, result: Result) -> Terms:
    """The same factors as `Model.risk` multiplies."""
    tower, care = attempt.tower, result.match.care
    return (
        count_terms(len(tower), care)
        | height_terms(attempt.before // BAND)
        | tremor_terms(result.match.tremor, care)
        | {"must rise": result.must_rise / 2}
        | piece_terms("placed", attempt.piece)
        | piece_terms("top", tower[-1])
        | (piece_terms("under", tower[-2]) if len(tower) > 1 else {})
        | (piece_terms("base", tower[0]) if len(tower) <= SHORT_TOWER else {})
    )


def regress(rows: Sequence[Terms], fell: Sequence[bool]) -> Terms:
    """The most likely weights, by Newton's method."""
    names = sorted({name for row in rows for name in row})
    design = np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)
    pull = np.array([OWN_SPREAD if name.startswith("own") else SPREAD for name in names]) ** -2
    weights = np.zeros(len(names))
    for _ in range(12):
        risk = 1 / (1 + np.exp(-design @ weights))
        curvature = (design.T * risk * (1 - risk)) @ design + np.diag(pull)
        weights += np.linalg.solve(curvature, design.T @ (np.array(fell) - risk) - pull * weights)
    return dict(zip(names, weights.tolist(), strict=True))


def fit_rises(played: Sequence[Result]) -> tuple[dict[str, list[int]], list[float]]:
    """Equally likely gains in height for each piece, and a factor on them for each care."""
    seen = [
        (PIECES[attempt.piece].shape, result.match.care, max(0, attempt.after - attempt.before))
        for result in played
        for attempt in result.attempts
        if attempt.tower and attempt.after and not result.must_rise
    ]
    by_shape = defaultdict(list)
    for shape, _, gain in seen:
        by_shape[shape].append(gain)
    middles = (np.arange(RISES) + 0.5) / RISES
    rises = {
        name: np.quantile(by_shape[piece.shape] or [round(min(piece.shape.size))], middles).round()
        for name, piece in PIECES.items()
    }
    scales = [
        sum(gain for _, care, gain in seen if care == level)
        / sum(fmean(rises[FIRST_OF_SHAPE[shape]]) for shape, care, _ in seen if care == level)
        for level in range(4)
    ]
    whole = {name: [int(rise) for rise in own] for name, own in rises.items()}
    return whole, [round(scale, 2) for scale in scales]


def height_as_base(piece: str) -> int:
    referee = Referee.start(shared=False)
    placement = choose_placement(referee, piece, 1, random.Random(0), CAREFUL)
    return referee.build(piece, 1, placement, 0).height


def fit(played: Sequence[Result]) -> dict[str, Any]:
    tried = [(a, result) for result in played for a in result.attempts if a.tower]
    fell = [not attempt.after for attempt, _ in tried]
    weights = regress([attempt_terms(*pair) for pair in tried], fell)
    rises, scales = fit_rises(played)

    def odds(terms: Terms) -> float:
        return float(f"{math.exp(sum(weights.get(k, 0) * v for k, v in terms.items())):.3g}")

    return {
        "format": 1,
        "fitted_to": {"games": len(played), "placements": len(tried), "collapses": sum(fell)},
        "count": [[odds(count_terms(n, c)) for n in range(MOST_PIECES + 1)] for c in range(4)],
        "height": [odds(height_terms(band)) for band in range(MOST_BANDS + 1)],
        "tremor": {name: [odds(tremor_terms(name, c)) for c in range(4)] for name in TREMORS},
        "must_rise": odds({"must rise": 1 / 2}),
        "rise": scales,
        "pieces": {
            piece: {role: odds(piece_terms(role, piece)) for role in ROLES}
            | {"height_as_base": height_as_base(piece), "rises": rises[piece]}
            for piece in PIECES
        },
    }


def written(table: Mapping[str, Any]) -> str:
    """JSON with one line for each piece, so that a new fit reads well as a diff."""
    lines = (
        f'"{key}": {written(value) if key == "pieces" else json.dumps(value)}'
        for key, value in table.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=160)
    parser.add_argument("--keep", type=Path, help="a file that keeps the games played")
    arguments = parser.parse_args()
    fitted = fit(list(results(matches(arguments.games), arguments.keep)))
    Path(model.__file__).with_suffix(".json").write_text(written(fitted) + "\n")
    print(fitted["fitted_to"])


if __name__ == "__main__":
    main()
