"""Fit the `model` referee to towers built in the physics, and say how well it foresees others.

    python -m benchmarks.fit_model [--keep FILE] [--dry-run]

It writes `model.json` and `measurements.json`. The odds are a logistic regression on the terms of
`model_terms.py`.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from benchmarks.calibration import Forecast, print_calibration
from benchmarks.physics_games import Attempt
from benchmarks.physics_towers import INVENTED, Tower, own_pieces, towers
from chiche.games.towers import model
from chiche.games.towers import model_terms as terms
from chiche.games.towers.measurements import Measurements
from chiche.games.towers.model import CARES, Fit, Model, situation
from chiche.games.towers.model_terms import Hands, Terms
from chiche.physics.measuring import measure
from chiche.physics.pieces.sets import piece_set, standard_set

SEEDS = (*range(480), *range(INVENTED, INVENTED + 120))
FOLDS = 4
# How far a weight is expected to be from zero, which keeps one of a rare term finite.
SPREAD = 5.0
SHARES = 10


class Sample(NamedTuple):
    """A piece put on a tower. `below` starts with the base."""

    attempt: Attempt
    hands: Hands
    piece: Measurements
    below: Sequence[Measurements]

    def has_less_room(self, than: float) -> bool:
        return any(terms.room_on(piece, self.hands) < than for piece in self.below[1:])


def samples_of(tower: Tower) -> list[Sample]:
    box, hands = piece_set(own_pieces(tower.seed)), Hands(tower.care, tower.tremor, tower.must_rise)
    built = [measure(box[attempt.piece].shape) for attempt in tower.attempts]
    return [Sample(tower.attempts[k], hands, built[k], built[:k]) for k in range(1, len(built))]


def terms_of(sample: Sample) -> Terms:
    """The same factors as `Model.risk` multiplies."""
    attempt, hands, piece, (base, *above) = sample
    found = terms.placing_terms(piece, hands) | terms.base_terms(base, len(sample.below))
    found |= terms.height_terms(attempt.before - base.height)
    for place, other in zip(("top", "under"), reversed(above), strict=False):
        found |= terms.ledge_terms(place, other, hands)
    if sample.has_less_room(terms.LEAST_ROOM):
        return found | terms.blocked_terms(base, hands)
    return found | terms.narrow_terms() if sample.has_less_room(terms.NARROW_ROOM) else found


def regress(rows: Sequence[Terms], fell: Sequence[bool]) -> Terms:
    """The most likely weights, by Newton's method."""
    names = sorted({name for row in rows for name in row})
    design = np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)
    weights, pull = np.zeros(len(names)), np.eye(len(names)) / SPREAD**2
    for _ in range(12):
        risk = 1 / (1 + np.exp(-design @ weights))
        curvature = (design.T * risk * (1 - risk)) @ design + pull
        weights += np.linalg.solve(curvature, design.T @ (np.array(fell) - risk) - pull @ weights)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def fit_rises(stood: Sequence[Sample]) -> tuple[list[float], dict[str, list[float]]]:
    """Which way up a piece went is read from its gain, where that leaves no doubt."""
    upright, shares = defaultdict(list), defaultdict(list)
    for sample in stood:
        piece, gain = sample.piece, sample.attempt.after - sample.attempt.before
        is_upright = gain > piece.height + 2
        if piece.tall_height > piece.height + 2 and gain >= piece.height - 2:
            upright[sample.hands.care].append(is_upright)
        share = gain / (piece.tall_height if is_upright else piece.height)
        shares[situation(sample.hands, sample.has_less_room(terms.LEAST_ROOM))].append(share)
    return [round(fmean(upright[care]), 2) for care in CARES], {
        name: [round(max(0, fmean(part)), 2) for part in np.array_split(sorted(seen), SHARES)]
        for name, seen in sorted(shares.items())
    }


def fit(samples: Sequence[Sample]) -> Fit:
    weights = regress(list(map(terms_of, samples)), [not s.attempt.after for s in samples])
    return Fit(weights, *fit_rises([sample for sample in samples if sample.attempt.after]))


def forecasts(fitted: Fit, built: Sequence[Tower]) -> Iterator[Forecast]:
    models: dict[tuple[str, bool, str], Model] = {}
    for tower in built:
        settings = tower.tremor, tower.must_rise, json.dumps(own_pieces(tower.seed))
        if settings not in models:
            models[settings] = Model(fitted, *settings)
        yield from (Forecast.of(models[settings], a, tower.care) for a in tower.attempts[1:])


def check(built: Sequence[Tower], samples: Mapping[int, list[Sample]]) -> None:
    def fitted_to(some: Sequence[Tower]) -> Fit:
        return fit([sample for tower in some for sample in samples[tower.seed]])

    standard = [tower for tower in built if tower.seed < INVENTED]
    print(f"Standard pieces: each of {FOLDS} parts of the towers, foreseen from the others.\n")
    held_out: list[Forecast] = []
    for fold in range(FOLDS):
        others = [tower for index, tower in enumerate(standard) if index % FOLDS != fold]
        held_out += forecasts(fitted_to(others), standard[fold::FOLDS])
    print_calibration(held_out)
    print("\nTowers of invented pieces, foreseen from the standard pieces alone.\n")
    print_calibration(list(forecasts(fitted_to(standard), built[len(standard) :])))


def written(table: Mapping[str, Any]) -> str:
    """JSON with one line for each item, so that a new fit reads well as a diff."""
    lines = (
        f'"{key}": {written(value) if isinstance(value, dict) else json.dumps(value)}'
        for key, value in table.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a file that keeps the towers built")
    parser.add_argument("--dry-run", action="store_true", help="write neither file")
    arguments = parser.parse_args()
    built = list(towers(SEEDS, arguments.keep))
    samples = {tower.seed: samples_of(tower) for tower in built}
    if not arguments.dry_run:
        fitted = fit([sample for some in samples.values() for sample in some])
        measured = {id_: measure(piece.shape) for id_, piece in standard_set().items()}
        for name, table in (("model", fitted._asdict()), ("measurements", measured)):
            Path(model.__file__).with_name(f"{name}.json").write_text(written(table) + "\n")
    check(built, samples)


if __name__ == "__main__":
    main()
