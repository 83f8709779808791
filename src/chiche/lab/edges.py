"""Decides from the wins whether a seat has an edge, and among which players.

Every decision is made on whole percentages, which are what a reader sees. So no sentence can
contradict its own figures through rounding.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from chiche.lab.facts import Facts
from chiche.lab.intervals import Estimate, share
from chiche.lab.measures import by_group, side_shares

# A seat within this many points of an equal share has no edge that players would feel.
TOLERANCE = 5
# To be called fair, a game must also be this close to equal shares in each group by itself.
GROUP_TOLERANCE = 15
# A study that is still running is judged many times, and each is another chance of a false alarm.
# So it is allowed as little chance at each look as if it made this many comparisons for each seat.
INTERIM_LOOKS = 100
# The last look is allowed half of the usual 5%, which leaves the other half to all earlier ones.
FINAL_LOOKS = 2


class Tally(NamedTuple):
    """Each side's share of the wins in some games."""

    shares: Sequence[float]
    games: int

    def percent(self, side: int, among: int = 1) -> Estimate:
        """Return a side's share in whole percentages, with an interval for `among` comparisons."""
        return share(self.shares[side] * self.games, self.games, among).rounded(100)

    def reach(self) -> int:
        """Return how many points the intervals reach from an equal share, at most."""
        equal, sides = equal_share(len(self.shares)), map(self.percent, range(len(self.shares)))
        return round(max(max(wins.high - equal, equal - wins.low) for wins in sides))


# By the name of a group of players.
Tallies = Mapping[str, Tally]


class Lean(NamedTuple):
    """One side's wins in one group, in percent. `sign` is 1 above an equal share, and -1 below."""

    group: str
    side: int
    sign: int
    wins: Estimate


class Finding(NamedTuple):
    """What the wins show, with the `leans` that it rests on.

    - `fair`: no lean.
    - `rules`: the same side leans the same way in every group. One lean for each.
    - `group`: an edge shows in one group only. That lean, then the same side in any other group.
    - `depends`: the groups have different edges. One lean for each.
    - `unclear`: the lean that stands out most, with the wider interval that it would have to pass.
    """

    kind: Literal["fair", "rules", "group", "depends", "unclear"]
    leans: Sequence[Lean] = ()


def equal_share(sides: int) -> int:
    return round(100 / sides)


def tallies_of(games: Sequence[Facts], players: int) -> dict[str, Tally]:
    """Count the wins of each side, apart for each group of players."""
    return {
        group: Tally([wins.value for wins in side_shares(some, players)], len(some))
        for group, some in by_group(games).items()
    }


def pooled(tallies: Tallies) -> Tally:
    """Return the tally of all groups' games together."""
    games = sum(tally.games for tally in tallies.values())
    wins = zip(*([part * it.games for part in it.shares] for it in tallies.values()), strict=True)
    return Tally([math.fsum(side) / games for side in wins], games)


def find_edge(tallies: Tallies, *, is_final: bool = True) -> Finding:
    """Judge the wins of rivals. Where all sides are alike, under 1 study in 20 finds an edge.

    An edge must first show in one group, allowing for all the sides and groups that were looked
    at. To hold in another group too, it needs only the usual interval, as the side is then known.
    """
    whole = pooled(tallies)
    sides, equal = range(len(whole.shares)), equal_share(len(whole.shares))
    among = len(sides) * len(tallies) * (FINAL_LOOKS if is_final else INTERIM_LOOKS)

    def lean(group: str, side: int, among: int = 1) -> Lean:
        wins = tallies[group].percent(side, among)
        return Lean(group, side, wins.side_of(equal), wins)

    def surprise(it: Lean) -> tuple[float, float]:
        gap = it.wins.value - equal
        # Of two sides that are equally far off, the one ahead is named.
        return abs(gap) * math.sqrt(tallies[it.group].games), gap

    leans = sorted((lean(g, side) for g in tallies for side in sides), key=surprise, reverse=True)
    felt = [it for it in leans if not it.wins.is_within(equal, TOLERANCE)]
    edges = [it for it in felt if lean(it.group, it.side, among).sign]
    if not edges:
        is_close = all(tally.reach() <= GROUP_TOLERANCE for tally in tallies.values())
        if not felt or (is_close and whole.reach() <= TOLERANCE):
            return Finding("fair")
        return Finding("unclear", [lean(felt[0].group, felt[0].side, among)])
    # An advantage is told before a disadvantage.
    edges.sort(key=lambda it: -it.sign)
    for edge in edges if len(tallies) > 1 else ():
        in_each = [lean(group, edge.side) for group in tallies]
        if all(it.sign == edge.sign for it in in_each):
            return Finding("rules", in_each)
    first_in = {edge.group: edge for edge in reversed(edges)}
    if len(first_in) > 1:
        return Finding("depends", [first_in[group] for group in tallies])
    edge = edges[0]
    return Finding("group", [edge, *(lean(g, edge.side) for g in tallies if g != edge.group)])
