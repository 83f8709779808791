import math

from chiche.physics.geometry import outlines


def calls_of(monkeypatch, name):
    calls, real = [], getattr(outlines, name)
    monkeypatch.setattr(outlines, name, lambda *args: calls.append(args) or real(*args))
    return calls


def test_a_strip_is_tried_only_on_the_slice_under_it(monkeypatch):
    teeth = [(100 - 2.5 * k, (10 if k % 2 else 60) + k / 2) for k in range(37)]
    hulls = calls_of(monkeypatch, "hull")
    found = outlines.slices([(10, 0), (100, 0), *teeth], turned=False)
    strips = sum(len(points) == 4 for (points,) in hulls)
    assert len(found) > 18
    assert len(hulls) <= 2 * strips


def test_only_sides_that_could_meet_are_compared(monkeypatch):
    circle = [(math.cos(k * math.tau / 200), math.sin(k * math.tau / 200)) for k in range(200)]
    crosses = calls_of(monkeypatch, "cross")
    assert not outlines.crosses_itself(circle)
    assert len(crosses) < 20 * len(circle)
