"""The `model` referee: a statistical stand-in for the physics."""

from collections.abc import Callable

CAREFUL = 2


class Model:
    """Judges placements made under one `tremor`. `care` goes from 0 to 3, as in the bots."""

    def __init__(self, tremor: str) -> None:
        self.tremor = tremor

    def risk(self, piece: str, tower: tuple[str, ...], height: int, care: int) -> float:
        """The chance that `piece` brings down the pieces of `tower`, which are `height` mm tall."""
        if not tower:
            return 0.0
        awkward = sum(below[0] != "w" for below in tower[-2:]) + (piece[0] != "w")
        return min(0.95, (0.008 * len(tower) + 0.08 * awkward) * (2.0 - 0.4 * care))

    def judge(
        self,
        piece: str,
        tower: tuple[str, ...],
        height: int,
        care: int,
        random: Callable[[], float],
    ) -> int:
        """The tower's new height, or 0 if it falls. A base always stands."""
        if random() < self.risk(piece, tower, height, care):
            return 0
        return height + 10 + int(random() * 30)


def model_for(tremor: str) -> Model:
    return Model(tremor)
