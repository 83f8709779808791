"""The referees, and their verdicts on a piece: `stands H` or `falls`."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations
from typing import NamedTuple

from chiche.core.box import read_own_pieces
from chiche.core.errors import advice, problem, quoted
from chiche.core.moves import AMOUNT, NUMBER, ArgumentKind, Verb
from chiche.core.options import Option
from chiche.core.reading import tidy

HEIGHTS = range(1, 10_001)
STANDS = Verb("stands", AMOUNT)
FALLS = Verb("falls", ArgumentKind("TOWERS", NUMBER.read, int, many=True))
FALLS_ALONE = FALLS(())


class RefereeTraits(NamedTuple):
    """What follows from a table's choice of referee."""

    # Builders place pieces on screen, and the physics gives the verdict.
    has_physics: bool = False
    # Players build with real blocks, and report what happens.
    has_real_wood: bool = False
    # The engine knows which piece is which. Bots and hints need that.
    knows_pieces: bool = True
    # The statistical model gives each verdict at once, without asking the builder.
    uses_model: bool = False


REFEREES = {
    "physics": RefereeTraits(has_physics=True),
    "reported": RefereeTraits(has_real_wood=True),
    "model": RefereeTraits(uses_model=True),
    "wood": RefereeTraits(has_real_wood=True, knows_pieces=False),
}
_NO_REFEREE = RefereeTraits()


def referee_traits(name: str | None) -> RefereeTraits:
    """Return the traits of a referee. A game without towers has None."""
    return REFEREES[name] if name else _NO_REFEREE


def read_referee(written: str) -> str:
    if (name := str(tidy(written))) not in REFEREES:
        raise problem("unknown_referee", referee=quoted(written), advice=advice(name, REFEREES))
    return name


def likely_heights(height: int, pieces_then: int, pieces_now: int) -> tuple[int, int]:
    """Return the range of plausible heights for a tower last measured at `height`.

    A height outside the range was probably given in the wrong unit.
    """
    low = max(height - 20, 7 * pieces_now)
    return low, max(low, height + 50 + 75 * (pieces_now - pieces_then))


# The referee's options. The rules themselves read only which pieces the box has.
REFEREE_OPTIONS = (
    Option.choice("tremor", "steady", ("off", "steady", "shaky")),
    Option.switch("aids", True),
    Option.switch("nudging", True),
    Option("pieces", "data", {}, read_own_pieces),
)


class TowerSets:
    """Every subset of some towers, as sorted tuples. There can be too many to keep in a list."""

    def __init__(self, towers: Iterable[int]) -> None:
        self._towers = sorted(towers)

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        sizes = range(len(self._towers) + 1)
        return chain.from_iterable(combinations(self._towers, size) for size in sizes)

    def __contains__(self, towers: tuple[int, ...]) -> bool:
        return list(towers) == [tower for tower in self._towers if tower in towers]
