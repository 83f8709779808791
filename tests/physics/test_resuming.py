"""A benchmark that is interrupted goes on where it was."""

from benchmarks.physics_resuming import resumed


def test_only_the_cases_that_were_not_kept_are_worked_out(tmp_path):
    worked = []

    def square(number):
        worked.append(number)
        return [number, number**2]

    def run(kept):
        return resumed(square, [2, 3], kept, list[int], lambda row: row[0])

    next(run(tmp_path / "kept"))
    assert list(run(tmp_path / "kept")) == [[2, 4], [3, 9]]
    assert worked == [2, 3]
    assert list(run(None)) == [[2, 4], [3, 9]]
    assert worked == [2, 3, 2, 3]
