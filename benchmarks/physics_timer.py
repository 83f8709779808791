"""Times the referee of whichever Chiche runs it, on one JSON request a line.

It imports nothing from this clone, so that the first release can run it too.
"""

import json
import sys
import time
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import msgspec

from chiche.physics.scenes import play, read_scene
from chiche.physics.types import Body, Build, Placement


def timed_build(referee: Any, request: dict[str, Any]) -> dict[str, Any]:
    """The CPU seconds to the verdict and to the first motion, and the longest that this lags."""
    referee = replace(referee, bodies=msgspec.convert(request["bodies"], list[Body]))
    move = request["piece"], 1, msgspec.convert(request["placement"], Placement), request["seed"]
    start, first, lag = time.process_time(), 0.0, 0.0
    for item in referee.stream(*move) if hasattr(referee, "stream") else [referee.build(*move)]:
        seconds = time.process_time() - start
        first = first or seconds
        if not isinstance(item, Build):
            lag = max(lag, seconds - first - max(item.start - 1, 0) / item.motion.fps)
    moved = bool(item.motion.frames)
    return {"seconds": seconds, "first": first, "lag": lag, "fell": item.fallen, "moved": moved}


def timed_scene(request: dict[str, Any]) -> dict[str, Any]:
    """The CPU seconds that a scene's last piece takes."""
    times = [time.process_time() for _ in play(read_scene(request))]
    return {"seconds": times[-1] - times[-2]}


def main() -> None:
    is_first_release = find_spec("chiche.physics.yard")
    module, name = ("yard", "Yard") if is_first_release else ("referee", "Referee")
    referee = getattr(import_module(f"chiche.physics.{module}"), name).start(False, None, "steady")
    for piece in referee.pieces.values():
        assert piece.shape.solid.collider
        assert piece.shape.solid.slim
    for request in map(json.loads, sys.stdin):
        answer = timed_scene(request) if "format" in request else timed_build(referee, request)
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
