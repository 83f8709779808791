"""Measures in plain words. A verdict claims no more than the intervals show.

People count seats and teams from 1, and so do these sentences.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from chiche.core.words import Message, Words, say
from chiche.lab.facts import Facts
from chiche.lab.intervals import Estimate, share
from chiche.lab.measures import Measures, mean_score, side_shares

WORDS = Words(Path(__file__).parent)
# A seat whose share of wins is this close to an equal one has no edge that players would feel.
TOLERANCE = 0.05
# A game played together is worth playing if it is won this often, and no more.
WORTH_PLAYING = (0.15, 0.85)
MOST_GAMES_FORESEEN = 100_000

Verdict = Literal["Fair", "Unfair", "Unsettled"]
Tone = Literal["good", "bad", "unsettled", "plain"]


class Fairness(NamedTuple):
    verdict: Verdict
    reason: Message


class Answer(NamedTuple):
    topic: Literal["edge", "length", "waiting", "dumb", "lead", "skill"]
    tone: Tone
    message: Message


def fairness(games: Sequence[Facts], players: int) -> Fairness:
    """Between rivals, whether a seat has an edge. Together, whether the game can go either way."""
    count, shares = len(games), side_shares(games, players)
    values, is_team = [wins.value for wins in shares], len(shares) < players
    verdict = _verdict(values, count)
    more = _games_to_settle(values, count) - count if verdict == "Unsettled" else 0
    if len(shares) == 1:
        how = "hard" if values[0] < 0.5 else "easy"
        key = {"Fair": "open", "Unfair": f"too_{how}", "Unsettled": "unsettled"}[verdict]
        told: dict[str, object] = {"wins": _share(shares[0]), "more": _rounded(more)}
        if games[0].score is None:
            return Fairness(verdict, say(f"together.{key}", **told))
        return Fairness(verdict, say(f"score.{key}", score=_height(mean_score(games)), **told))
    fair, best = _percent(1 / len(shares)), values.index(max(values))
    if verdict == "Fair":
        return Fairness(verdict, say("fair", team=is_team, points=_percent(TOLERANCE), fair=fair))
    if verdict == "Unsettled":
        lead = {"team": is_team, "number": best + 1, "wins": _share(shares[best])}
        return Fairness(verdict, say("unsettled", more=_rounded(more), **lead))
    worst = values.index(min(values))
    told = {"best": best + 1, "wins": _share(shares[best]), "worst": worst + 1}
    return Fairness(
        verdict, say("unfair", team=is_team, few=_share(shares[worst]), fair=fair, **told)
    )


def _verdict(values: Sequence[float], games: int) -> Verdict:
    shares = [share(value * games, games) for value in values]
    if len(values) == 1:
        sides = [shares[0].side_of(mark) for mark in WORTH_PLAYING]
        return (
            "Fair" if sides == [1, -1] else "Unfair" if sides[0] == sides[1] != 0 else "Unsettled"
        )
    fair = 1 / len(values)
    if all(fair - TOLERANCE <= wins.low and wins.high <= fair + TOLERANCE for wins in shares):
        return "Fair"
    # Of many seats one will stray by luck, so an accusation must hold for all at once.
    is_odd = (share(value * games, games, len(values)).side_of(fair) for value in values)
    return "Unfair" if any(is_odd) else "Unsettled"


def _games_to_settle(values: Sequence[float], games: int) -> int:
    """How many games in all would give a verdict, if the shares stayed as they are."""
    while games < MOST_GAMES_FORESEEN and _verdict(values, games) == "Unsettled":
        games += games // 10 + 1
    return games


def answers(measures: Measures) -> list[Answer]:
    """What an inventor wants to know, the verdict first."""
    verdict, reason = fairness(measures.even, measures.variant.players)
    tones: dict[Verdict, Tone] = {"Fair": "good", "Unfair": "bad", "Unsettled": "unsettled"}
    found = [Answer("edge", tones[verdict], reason), _length(measures), _waiting(measures)]
    return [*found, *_dumb(measures), *_lead(measures), *_skill(measures)]


def _length(measures: Measures) -> Answer:
    seconds = sorted(facts.seconds for facts in measures.even)
    short, long = (_minutes(seconds[int(len(seconds) * part)]) for part in (0.1, 0.9))
    usual = max(1, round(measures.minutes.value))
    return Answer("length", "plain", say("length", minutes=usual, short=short, long=long))


def _waiting(measures: Measures) -> Answer:
    waits = [facts.wait_seconds for facts in measures.even if facts.wait_seconds]
    if not waits:
        return Answer("waiting", "good", say("no_waiting"))
    often, minutes = _percent(len(waits) / len(measures.even)), _minutes(sum(waits) / len(waits))
    return Answer("waiting", "plain", say("waiting_out", often=often, minutes=minutes))


def _dumb(measures: Measures) -> Iterator[Answer]:
    if not measures.dumb:
        return
    scores = measures.scores
    results = scores.dumb if scores else measures.dumb
    edges = {
        name: (result.minus(scores.usual) if scores else measures.edge_of(result)).widened(
            len(results)
        )
        for name, result in results.items()
    }
    best = max(edges, key=lambda name: edges[name].value)
    side = max(edge.side_of(0) for edge in edges.values())
    key = ("even", "wins", "loses")[side]
    if scores:
        score, usual = _height(results[best]), round(scores.usual.value)
        message = say(f"score.dumb.{key}", strategy=best, score=score, usual=usual)
    else:
        wins, usual = _share(results[best]), _percent(measures.par)
        message = say(f"dumb.{key}", strategy=best, wins=wins, usual=usual)
    tones: tuple[Tone, ...] = ("unsettled", "bad", "good")
    yield Answer("dumb", tones[side], message)


def _lead(measures: Measures) -> Iterator[Answer]:
    if leader := measures.leader_wins:
        changes = round(measures.lead_changes.value, 1)
        yield Answer("lead", "plain", say("lead", changes=changes, wins=_percent(leader.value)))


def _skill(measures: Measures) -> Iterator[Answer]:
    if measures.uneven and (scores := measures.scores):
        pays = _pays(scores.usual.minus(scores.weaker).side_of(0))
        heights = {"score": round(scores.weaker.value), "usual": round(scores.usual.value)}
        yield Answer("skill", "plain", say("score.skill", pays=pays, **heights))
    elif measures.uneven:
        # Together, it is a table of weaker players that is measured.
        side = measures.edge_of(measures.skill).side_of(0) * (-1 if measures.is_together else 1)
        data = {"wins": _percent(measures.skill.value), "usual": _percent(measures.par)}
        yield Answer(
            "skill", "plain", say("skill", pays=_pays(side), together=measures.is_together, **data)
        )


def _pays(side: int) -> Message:
    return say(f"skill.{('unclear', 'pays', 'hurts')[side]}")


def comparison(measures: Measures, base: Measures) -> str:
    """The differences from `base` that luck would hardly give to any of the measures compared."""
    trends = [
        (trend, after.minus(before))
        for (trend, after), (_, before) in zip(
            _trends(measures, base), _trends(base, measures), strict=True
        )
        if after and before
    ]
    among, found = len(trends) + 1, []
    if measures.length.minus(base.length).widened(among).side_of(0):
        change = measures.length.value / base.length.value - 1
        found.append(f"games are {abs(change):.0%} {'longer' if change > 0 else 'shorter'}")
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
    yield "players go out early {} often", measures.early_exits
    yield "the lead changes {} often", measures.lead_changes
    if measures.scores and other.scores:
        yield "{} height is kept", measures.scores.usual
        yield "the tower is kept {} often", measures.sides[0]
    elif measures.is_together and other.is_together:
        yield "it is won {} often", measures.sides[0]
    # Shares of wins compare only between tables of one shape.
    elif (measures.variant.players, len(measures.sides)) == (
        other.variant.players,
        len(other.sides),
    ):
        yield "the leader at halfway wins {} often", measures.leader_wins
        yield "skill matters {}", measures.skill
        for number, wins in enumerate(measures.sides, 1):
            yield f"{measures.side_word} {number} wins {{}} often", wins


def _percent(value: float) -> int:
    return round(100 * value)


def _share(estimate: Estimate) -> Message:
    value, low, high = map(_percent, estimate)
    return say("share", value=value, low=low, high=high)


def _height(estimate: Estimate) -> Message:
    value, low, high = map(round, estimate)
    return say("height", value=value, low=low, high=high)


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))


def _rounded(games: int) -> int:
    """Up to two figures, as it is a forecast."""
    unit: int = 10 ** max(1, len(str(games)) - 2)
    return -(-games // unit) * unit
