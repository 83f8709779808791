"""The motion is handed over as it is computed."""

from dataclasses import replace

import msgspec
import pytest

from chiche.physics.referee import Referee
from chiche.physics.simulation.dynamics import Simulation
from chiche.physics.types import Body, PlacementError
from tests.physics.test_referee import TIPPED, at, built


def tower():
    return built(Referee.start(True, "w01"), ("w20", 1, at(0)), ("w11", 1, at(0)))


def bridged():
    referee = built(Referee.start(shared=True), ("w08", 1, at(0)), ("w09", 2, at(60)))
    return built(referee, ("w11", 2, at(59.5)), ("w10", 2, at(75)), ("w07", 2, at(32)))


def poses(motion, frame):
    row = motion.frames[frame]
    return {piece: row[7 * k : 7 * k + 7] for k, piece in enumerate(motion.pieces)}


@pytest.mark.parametrize(
    ("make", "piece", "placement", "fallen"),
    [
        (tower, "w07", at(45), [1]),
        (tower, "g02", at(0, turn=(0, 0.06, 0, 0.998)), []),
        (bridged, "r05", at(-17), [1, 2]),
    ],
)
def test_the_chunks_are_the_motion_of_the_same_build(make, piece, placement, fallen):
    referee = make()
    *chunks, build = referee.stream(piece, 1, placement, 3)
    stored = msgspec.json.decode(msgspec.json.encode(referee.bodies), type=list[Body])
    assert build == replace(referee, bodies=stored).build(piece, 1, placement, 3)
    assert build.fallen == fallen
    shown = []
    for chunk in chunks:
        assert chunk.start == len(shown)
        shown += [poses(chunk.motion, k) for k in range(len(chunk.motion.frames))]
    assert shown[-1] == poses(build.motion, -1)
    stride = chunks[0].motion.fps // build.motion.fps
    for k in range(len(build.motion.frames) - 1):
        assert shown[k * stride].items() <= poses(build.motion, k).items()


def test_the_first_chunk_comes_after_one_frame(monkeypatch):
    referee, frames, advance = tower(), [], Simulation.advance
    monkeypatch.setattr(Simulation, "advance", lambda s: frames.append(1) or advance(s))
    chunk = next(referee.stream("w07", 1, at(45), 0))
    assert (len(frames), len(chunk.motion.frames)) == (1, 2)
    assert "w07" in chunk.motion.pieces


def test_a_plain_placement_a_base_and_a_refusal_have_no_chunks():
    assert len(list(tower().stream("w10", 1, at(0), 0))) == 1
    assert len(list(tower().stream("w21", 2, at(150, turn=TIPPED), 0))) == 1
    with pytest.raises(PlacementError):
        next(tower().stream("w10", 1, at(200), 0))
