"""How one variant differs from another, in a sentence of the lab's report."""

from collections.abc import Iterator

from chiche.lab.answers import usual_minutes
from chiche.lab.intervals import Estimate
from chiche.lab.measures import Measures


def comparison(measures: Measures, base: Measures) -> str:
    """Name the differences from `base` that are beyond luck, allowing for all those compared."""
    trends = [
        (trend, new.minus(old))
        for (trend, new), (_, old) in zip(
            _trends(measures, base), _trends(base, measures), strict=True
        )
        if new and old
    ]
    among, found = len(trends) + 1, []
    minutes, before = usual_minutes(measures), usual_minutes(base)
    change = round(100 * (minutes / before - 1))
    if change and measures.minutes.minus(base.minutes).widened(among).side_of(0):
        how = f"{abs(change)}% {'longer' if change > 0 else 'shorter'}"
        found.append(f"games are {how} ({minutes} min against {before})")
    for trend, gap in trends:
        if side := gap.widened(among).side_of(0):
            found.append(trend.format("more" if side > 0 else "less"))
    told = f"Beside {base.variant.name}, {'; '.join(found) or 'nothing differs beyond luck'}."
    if measures.player == base.player:
        return told
    return (
        f"{told} But {measures.player} plays this one and {base.player} plays that, "
        "so a difference may lie in the bots."
    )


def _trends(measures: Measures, other: Measures) -> Iterator[tuple[str, Estimate | None]]:
    """Yield each measure that can be compared with `other`, after its wording."""
    yield "players go out early {} often", measures.early_exits
    yield "the lead changes {} often", measures.lead_changes
    if measures.scores and other.scores:
        yield "{} height is kept", measures.scores.usual
        yield "the tower is kept {} often", measures.sides[0]
    elif measures.is_together and other.is_together:
        yield "it is won {} often", measures.sides[0]
    # Shares of wins can be compared only if the numbers of seats and of teams are the same.
    elif (measures.variant.seat_count, len(measures.sides)) == (
        other.variant.seat_count,
        len(other.sides),
    ):
        yield "the leader at halfway wins {} often", measures.leader_wins
        yield "skill matters {}", measures.skill
        for number, wins in enumerate(measures.sides, 1):
            yield f"{measures.side_word} {number} wins {{}} often", wins
