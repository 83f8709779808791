"""Fit the `model` referee to towers built in the physics, and check it on other towers.

    python -m benchmarks.fit_model [--keep FILE] [--dry-run]

It writes `model.json` and `measurements.json`. The odds are a logistic regression on the terms of
`model_terms.py`.
"""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from benchmarks.calibration import Forecast, print_calibration
from benchmarks.physics_towers import AMONG_NEIGHBOURS, INVENTED, Tower, own_pieces, towers
from chiche.games.towers import model
from chiche.games.towers.model import Fit, Model
from chiche.games.towers.model_terms import Hands
from chiche.lab.regression import Sample, fitted
from chiche.physics.measuring import measure
from chiche.physics.pieces.sets import piece_set, standard_set

SEEDS = (
    *range(120),
    *range(AMONG_NEIGHBOURS, AMONG_NEIGHBOURS + 100),
    *range(INVENTED, INVENTED + 120),
)
FOLDS = 4
# The standard deviation of the prior on each weight. It keeps the weight of a rare term finite.
SPREAD = 3.0


def samples_of(tower: Tower) -> list[Sample]:
    box, hands = piece_set(own_pieces(tower.seed)), Hands(tower.care, tower.tremor, tower.must_rise)
    pieces = {attempt.piece: measure(box[attempt.piece].shape) for attempt in tower.attempts}
    return [Sample.of(attempt, hands, pieces) for attempt in tower.attempts[1:]]


def fit(samples: Sequence[Sample]) -> Fit:
    return fitted(samples, Fit({}, {}, 0, {}), SPREAD)


def forecasts(numbers: Fit, built: Sequence[Tower]) -> Iterator[Forecast]:
    models: dict[tuple[str, bool, str], Model] = {}
    for tower in built:
        settings = tower.tremor, tower.must_rise, json.dumps(own_pieces(tower.seed))
        if settings not in models:
            models[settings] = Model(numbers, *settings)
        yield from (Forecast.of(models[settings], a, tower.care) for a in tower.attempts[1:])


def check(built: Sequence[Tower], samples: Mapping[int, list[Sample]]) -> None:
    """Foresee each of a few parts of the towers from a fit to the others."""
    standard: list[Forecast] = []
    invented: list[Forecast] = []
    for fold in range(FOLDS):
        # Neighbouring seeds differ in their kind of box, so each part takes runs of them.
        held_out = [tower for tower in built if tower.seed // 20 % FOLDS == fold]
        numbers = fit(
            [it for tower in built if tower not in held_out for it in samples[tower.seed]]
        )
        standard += forecasts(numbers, [tower for tower in held_out if tower.seed < INVENTED])
        invented += forecasts(numbers, [tower for tower in held_out if tower.seed >= INVENTED])
    for name, some in (("Standard pieces", standard), ("Invented boxes", invented)):
        print(f"\n{name}\n")
        print_calibration(some)
    fell = [fell for tower in built for fell in tower.attempts[-1].neighbours]
    print(f"\nOf {len(fell)} neighbours of a falling tower, {sum(fell)} fell with it.")


def written(table: Mapping[str, Any]) -> str:
    """Return JSON with one line for each item, so that a new fit reads well as a diff."""
    lines = (
        f'"{key}": {written(value) if isinstance(value, dict) else json.dumps(value)}'
        for key, value in table.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a file that keeps what the physics built")
    parser.add_argument("--dry-run", action="store_true", help="write neither file")
    arguments = parser.parse_args()
    built = list(towers(SEEDS, arguments.keep))
    samples = {tower.seed: samples_of(tower) for tower in built}
    if not arguments.dry_run:
        numbers = fit([sample for some in samples.values() for sample in some])
        measured = {id_: measure(piece.shape) for id_, piece in standard_set().items()}
        for name, table in (("model", msgspec.to_builtins(numbers)), ("measurements", measured)):
            Path(model.__file__).with_name(f"{name}.json").write_text(written(table) + "\n")
    check(built, samples)


if __name__ == "__main__":
    main()
