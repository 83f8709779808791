"""Referees, and what they say of a piece: `stands H` or `falls`."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations

from chiche.core.errors import advice, problem, quoted
from chiche.core.moves import AMOUNT, NUMBER, Kind, Verb
from chiche.core.options import Option
from chiche.core.reading import tidy
from chiche.games.towers.box import read_own_pieces

REFEREES = ("physics", "reported", "model", "wood")
HEIGHTS = range(1, 10_001)
STANDS = Verb("stands", AMOUNT)
FALLS = Verb("falls", Kind("TOWERS", NUMBER.read, int, many=True))
FALLS_ALONE = FALLS(())


def read_referee(written: str) -> str:
    if (name := str(tidy(written))) not in REFEREES:
        raise problem("unknown_referee", referee=quoted(written), advice=advice(name, REFEREES))
    return name


def likely_heights(height: int, pieces_then: int, pieces_now: int) -> tuple[int, int]:
    """Outside these, a tower last seen at `height` was probably measured in the wrong unit."""
    low = max(height - 20, 7 * pieces_now)
    return low, max(low, height + 50 + 75 * (pieces_now - pieces_then))


# These are for the referee. The rules read only which pieces the box has.
REFEREE_OPTIONS = (
    Option.choice("tremor", "steady", ("off", "steady", "shaky")),
    Option.switch("aids", True),
    Option.switch("nudging", True),
    Option("pieces", "data", {}, read_own_pieces),
)


class TowerSets:
    """The ways to name some towers, in rising order, which can be too many to list."""

    def __init__(self, towers: Iterable[int]) -> None:
        self._towers = sorted(towers)

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        sizes = range(len(self._towers) + 1)
        return chain.from_iterable(combinations(self._towers, size) for size in sizes)

    def __contains__(self, towers: tuple[int, ...]) -> bool:
        return list(towers) == [tower for tower in self._towers if tower in towers]
