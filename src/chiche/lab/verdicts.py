"""Measures in plain words. A verdict claims no more than the intervals show."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from chiche.lab.facts import Facts
from chiche.lab.intervals import Estimate, percent
from chiche.lab.measures import Measures, seat_shares

# A seat whose share of wins is this close to an equal one has no edge that players would feel.
TOLERANCE = 0.05


class Fairness(NamedTuple):
    verdict: Literal["Fair", "Unfair", "Unsettled"]
    reason: str


def fairness(games: Sequence[Facts], players: int) -> Fairness:
    fair, seats = 1 / players, seat_shares(games, players)
    reach = max(max(wins.high - fair, fair - wins.low) for wins in seats)
    if reach <= TOLERANCE:
        return Fairness("Fair", f"Every seat is within {TOLERANCE * 100:.0f} points of {fair:.0%}.")
    # Of many seats one will stray by luck, so an accusation must hold for all at once.
    sides = [wins.side_of(fair) for wins in seat_shares(games, players, among=players)]
    if not any(sides):
        best = max(range(players), key=lambda seat: seats[seat].value)
        lead = f"Seat {best} does best, with {percent(seats[best])} of the wins"
        return Fairness("Unsettled", f"{lead}, which may be luck. More games would tell.")
    odd_ones = [seat for seat, side in enumerate(sides) if side]
    odd_ones.sort(key=lambda seat: -seats[seat].value)
    told = " and ".join(
        f"seat {seat} wins {'only ' if sides[seat] < 0 else ''}{percent(seats[seat])}"
        for seat in dict.fromkeys([odd_ones[0], odd_ones[-1]])
    )
    return Fairness("Unfair", f"{told.capitalize()} of games, where {fair:.0%} is an equal share.")


def character(measures: Measures, bot: str, weaker_bot: str) -> Iterator[str]:
    """How the variant plays."""
    yield f"A game takes about {measures.length.value:.0f} moves."
    if exit_at := measures.first_exit:
        yield (
            f"In {measures.early_exits.value:.0%} of games someone is out before the end, "
            f"on average {exit_at.value:.0%} of the way through."
        )
    if leader := measures.leader_wins:
        yield (
            f"The lead changes {measures.lead_changes.value:.1f} times a game, "
            f"and whoever leads at halfway wins {leader.value:.0%} of the time."
        )
    if bot != weaker_bot:
        side = measures.skill.side_of(measures.fair_share)
        yield (
            f"{('No sign that skill pays', 'Skill pays', 'The other bot is better')[side]}: "
            f"one {bot} bot against {weaker_bot} wins {measures.skill.value:.0%}, "
            f"where luck would give {measures.fair_share:.0%}."
        )


def comparison(measures: Measures, base: Measures) -> str:
    """The differences from `base` that are beyond their intervals."""
    found = []
    if measures.length.minus(base.length).side_of(0):
        change = measures.length.value / base.length.value - 1
        found.append(f"games are {abs(change):.0%} {'longer' if change > 0 else 'shorter'}")
    for (trend, after), (_, before) in zip(
        _trends(measures, base), _trends(base, measures), strict=True
    ):
        if after and before and (side := after.minus(before).side_of(0)):
            found.append(trend.format("more" if side > 0 else "less"))
    return f"Beside {base.variant.name}, {'; '.join(found) or 'nothing differs beyond luck'}."


def _trends(measures: Measures, other: Measures) -> Iterator[tuple[str, Estimate | None]]:
    players = measures.variant.players
    yield "players go out early {} often", measures.early_exits
    yield "the lead changes {} often", measures.lead_changes
    # Shares of wins compare only between tables of one size.
    if players == other.variant.players:
        yield "the leader at halfway wins {} often", measures.leader_wins
        yield "skill matters {}", measures.skill
        for seat, wins in enumerate(seat_shares(measures.even, players, among=players)):
            yield f"seat {seat} wins {{}} often", wins
