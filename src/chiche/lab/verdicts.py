"""Measures in plain words. A verdict claims no more than the intervals show."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from chiche.lab.facts import Facts
from chiche.lab.intervals import percent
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
        luck = "No seat stands out from luck"
        return Fairness("Unsettled", f"{luck}, but one could be {reach * 100:.0f} points off.")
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
    found = list(_seat_changes(measures, base))
    if measures.length.minus(base.length).side_of(0):
        change = measures.length.value / base.length.value - 1
        found.append(f"games are {abs(change):.0%} {'longer' if change > 0 else 'shorter'}")
    if side := measures.early_exits.minus(base.early_exits).side_of(0):
        found.append(f"players go out early {'more' if side > 0 else 'less'} often")
    if side := measures.lead_changes.minus(base.lead_changes).side_of(0):
        found.append(f"the lead changes {'more' if side > 0 else 'less'} often")
    is_comparable = measures.variant.players == base.variant.players
    if is_comparable and (side := measures.skill.minus(base.skill).side_of(0)):
        found.append(f"skill matters {'more' if side > 0 else 'less'}")
    return f"Beside {base.variant.name}, {'; '.join(found) or 'nothing differs beyond luck'}."


def _seat_changes(measures: Measures, base: Measures) -> Iterator[str]:
    players = measures.variant.players
    if players == base.variant.players:
        after, before = (seat_shares(each.even, players, players) for each in (measures, base))
        for seat in range(players):
            if side := after[seat].minus(before[seat]).side_of(0):
                yield f"seat {seat} wins {'more' if side > 0 else 'less'} often"
