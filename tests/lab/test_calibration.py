from dataclasses import replace
from pathlib import Path

import pytest

from chiche.games.house_rules import read_house_rules
from chiche.games.towers.model import CAREFUL, stored_fit
from chiche.games.variants import Variant
from chiche.lab import calibration
from chiche.lab.regression import Attempt
from chiche.lab.study import Study
from chiche.lab.workers import Workers
from chiche.server.workers.fairness import advance
from chiche.server.workers.steps import Budget, Progress

CUBES = read_house_rules(Path(__file__).parents[1] / "faults" / "large-cubes.toml")


def matches_of(*variants):
    return Study.of(list(variants), "normal,easy", 0, "model").matches


def share_won(match, games=100):
    return sum(bool(match.play(number).game.winners) for number in range(games)) / games


def test_large_cubes_are_easy_even_before_calibration():
    assert share_won(matches_of(CUBES)[0]) >= 0.9


def test_only_the_model_on_a_box_of_its_own_is_calibrated():
    cubes, standard = matches_of(CUBES)[0], matches_of(Variant("duel"))[0]
    assert calibration.needs_calibration(cubes)
    assert not calibration.needs_calibration(standard)
    assert not calibration.needs_calibration(replace(cubes, referee="physics"))


def test_calibration_believes_the_placements_over_the_stored_fit():
    match = matches_of(CUBES)[0]
    first = [Attempt("w02", ("w01",), 30, after) for after in (0, 130)]
    fit = calibration.calibrated_fit(match, [first * 100])
    game = replace(match, fit=fit).play(0).game
    assert game.model.pile(("w01",), 30, CAREFUL).risk("w02") == pytest.approx(0.5, abs=0.05)
    assert game.fitted_model.fit is stored_fit(), "bots know only what they would at a table"
    assert share_won(replace(match, fit=fit)) < 0.6
    assert replace(match, fit=fit).digest() != match.digest()


@pytest.mark.slow
def test_variants_with_one_box_share_a_fit_that_is_always_the_same(monkeypatch):
    monkeypatch.setattr(calibration, "BATCHES", 2)
    monkeypatch.setattr(calibration, "BATCH_GAMES", 2)
    matches = matches_of(CUBES, Variant("duel"), Variant("duel", options=CUBES.options))
    fits = [match.fit for match in calibration.calibrated(matches, Workers())]
    assert [fit is None for fit in fits] == [not match.options["pieces"] for match in matches]
    assert len({*fits, stored_fit()}) == 3
    assert calibration.calibrated(matches, Workers())[0].fit == fits[0]


@pytest.mark.slow
def test_the_workshop_answers_early_then_calibrates_further(monkeypatch):
    monkeypatch.setattr(calibration, "BATCHES", 4)
    monkeypatch.setattr(calibration, "BATCH_GAMES", 2)
    steps = [advance(CUBES, "en", budget := Budget(400, 1e6, 1e6), Progress())]
    while not steps[-1][0].is_final:
        steps.append(advance(CUBES, "en", budget, steps[-1][1]))
    reports = [report for report, _ in steps]
    first = next(number for number, report in enumerate(reports) if report.answers)
    assert (len(steps[first][1].batches), len(steps[-1][1].batches)) == (2, 4)
    assert steps[first][1].fit != steps[-1][1].fit
    assert all(report.answers for report in reports[first:])
    assert sorted(reports, key=lambda report: report.progress) == reports
    assert reports[-1].games == 400
