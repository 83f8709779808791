import pytest

from chiche.lab.intervals import Estimate, amount, mean, percent, share


@pytest.mark.parametrize(
    ("successes", "trials", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_a_share_has_wilsons_interval(successes, trials, low, high):
    assert share(successes, trials)[1:] == pytest.approx((low, high), abs=1e-4)


def test_a_difference_has_newcombes_interval():
    assert share(56, 70).minus(share(48, 80)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


@pytest.mark.parametrize(("count", "t"), [(6, 2.571), (12, 2.201), (1000, 1.962)])
def test_a_mean_has_students_interval(count, t):
    estimate = mean([9, 11] * (count // 2))
    assert estimate.value == 10
    assert (
        estimate.high - 10 == 10 - estimate.low == pytest.approx(t / (count - 1) ** 0.5, rel=0.01)
    )


def test_several_shares_at_once_need_more_proof():
    assert share(61, 100).side_of(0.5) == 1
    assert share(39, 100).side_of(0.5) == -1
    assert share(61, 100, among=8).side_of(0.5) == 0


def test_estimates_are_written_with_their_intervals():
    assert percent(Estimate(0.254, 0.2, 0.316)) == "25% (20–32)"
    assert amount(Estimate(-1.26, -2, 0.5)) == "-1.3 (-2.0 to 0.5)"
