"""Scores a placement by the final height that it should lead to, where height is the score."""

from functools import cached_property
from itertools import islice

from chiche.physics.firmness import AMPLE
from chiche.physics.ledges import Ledge, beside, ledges_on, spread
from chiche.physics.referee import Referee
from chiche.physics.survey import RISK_WEIGHT, Candidate, Survey
from chiche.physics.types import Placement

# On a ledge with this much room, in millimetres, the pieces to come gain half of what they could.
HALF_ROOM = 2.0
# The share of that gain which depends on the rest of the tower: its margins, and its spare ledges.
FIRMNESS = 0.3
# From a ledge below the top, the pieces above it are in the way.
BESIDE = 0.5
HIGH_LEDGES = 3


class HeightSurvey(Survey):
    """A survey for height. Later pieces should add `to_gain` millimetres on a perfect top."""

    def __init__(self, referee: Referee, piece: str, tower: int, to_gain: float) -> None:
        super().__init__(referee, piece, tower, prize=float("inf"), must_rise=False)
        self.to_gain = to_gain

    @cached_property
    def ledges(self) -> list[Ledge]:
        """The best ledges for gaining height, followed by the roomiest, for setting a
        piece aside.
        """
        ledges = super().ledges
        best = spread(sorted(ledges, key=lambda it: -self._reach(it, self.summit.height)), 10)
        return list(dict.fromkeys([*islice(best, HIGH_LEDGES), *ledges]))

    def weigh(self, placement: Placement) -> Candidate | None:
        if not (candidate := super().weigh(placement)):
            return None
        block, share = candidate.block, 1 - FIRMNESS * (1 - min(candidate.promise, 1))
        ledges = [*beside(self.ledges, block), *ledges_on(block)]
        top = max(self.summit.height, block.top)
        height = max([top, *(self._reach(ledge, top, share) for ledge in ledges)])
        # This makes the merit proportional to the expected height, counting a collapse as zero.
        return candidate._replace(promise=height / self._unit - RISK_WEIGHT)

    def height_from(self, candidate: Candidate) -> float:
        """Return the score to expect after this placement."""
        return (candidate.merit + RISK_WEIGHT) * self._unit

    @property
    def _unit(self) -> float:
        return self.summit.height + self.to_gain

    def _reach(self, ledge: Ledge, top: float, share: float = 1) -> float:
        """Return the height that the pieces to come should reach from a ledge."""
        share *= 1 if ledge.height > top - 1 else BESIDE
        room = min(ledge.room, AMPLE)
        return ledge.height + share * self.to_gain * room / (room + HALF_ROOM)
