"""The answer to “Is it fair?”, in words. These sentences count seats and teams from 1."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from chiche.bots.varied import CROWDS
from chiche.core.words import Message, Words, say
from chiche.lab.edges import (
    TOLERANCE,
    Finding,
    Lean,
    Tallies,
    Tally,
    equal_share,
    find_edge,
    pooled,
    tallies_of,
)
from chiche.lab.facts import Facts
from chiche.lab.intervals import Estimate
from chiche.lab.measures import mean_score

WORDS = Words(Path(__file__).parent)
# A shared goal is a good challenge if the percentage of games that reach it lies between these.
GOOD_CHALLENGE = (15, 85)
MOST_GAMES_FORESEEN = 100_000

Verdict = Literal[
    "fair", "unfair", "depends", "unclear", "balanced", "too_easy", "too_hard", "open"
]
Tone = Literal["good", "bad", "unsettled", "plain"]

_TONES: dict[Verdict, Tone] = {
    "fair": "good",
    "balanced": "good",
    "unclear": "unsettled",
    "open": "unsettled",
}


class Fairness(NamedTuple):
    """A verdict. Its `headline` says for how many players it holds, and for which."""

    verdict: Verdict
    headline: Message
    reason: Message

    @property
    def tone(self) -> Tone:
        return _TONES.get(self.verdict, "bad")

    @property
    def names_an_edge(self) -> bool:
        return self.verdict in ("unfair", "depends")


def fairness(games: Sequence[Facts], players: int, *, is_final: bool = True) -> Fairness:
    """Say whether a seat has an edge or, in a game with a shared goal, how hard that is to reach.

    Pass `is_final=False` if more games will be played and judged again.
    """
    tallies = tallies_of(games, players)
    sides, group = len(pooled(tallies).shares), ""
    verdict: Verdict
    if sides == 1:
        verdict, reason = _challenge(games, pooled(tallies))
    else:
        finding = find_edge(tallies, is_final=is_final)
        verdict, reason = _edge(finding, tallies, is_team=sides < players)
        if finding.kind == "group" or len(tallies) == 1:
            group = finding.leans[0].group if finding.leans else games[0].group
    table = say("table", players=players, kind=_kind_of(group), bot=group)
    return Fairness(verdict, say(f"verdict.{verdict}", table=table), reason)


def _edge(finding: Finding, tallies: Tallies, *, is_team: bool) -> tuple[Verdict, Message]:
    whole, leans = pooled(tallies), finding.leans
    equal = equal_share(len(whole.shares))

    def told(key: str, lean: Lean, **data: object) -> Message:
        side = {"team": is_team, "number": lean.side + 1}
        return say(
            f"edge.{key}",
            side=say("side", **side),
            Side=say("side.first", **side),
            leans=say("leans.up" if lean.sign > 0 else "leans.down", team=is_team),
            among=_among(lean.group),
            wins=percentage(lean.wins),
            equal=equal,
            **data,
        )

    if finding.kind == "fair":
        reaches = [
            say("edge.reach", points=tally.reach(), among=_among(group))
            for group, tally in tallies.items()
        ]
        data = {"team": is_team, "points": whole.reach(), "equal": equal, "reaches": reaches}
        return "fair", say("edge.fair", has_groups=len(tallies) > 1, **data)
    if finding.kind == "unclear":

        def is_settled(times: float) -> bool:
            more = {
                group: Tally(it.shares, round(times * it.games)) for group, it in tallies.items()
            }
            return find_edge(more).kind != "unclear"

        return "unclear", told("unclear", leans[0], more=_more_games(whole.games, is_settled))
    if finding.kind == "rules":
        return "unfair", told("rules", leans[0], groups=[told("wins", lean) for lean in leans])
    if finding.kind == "depends":
        first, second = (told("clause", lean) for lean in leans)
        return "depends", say("edge.depends", first=first, second=second, equal=equal)
    edge, *others = leans
    if not others:
        return "unfair", told("group", edge)
    (other,) = others
    is_absent = other.sign or other.wins.beside(edge.wins) or other.wins.is_within(equal, TOLERANCE)
    elsewhere = told("absent" if is_absent else "unknown", other)
    return "unfair", say("both", first=told("group", edge), second=elsewhere)


def _challenge(games: Sequence[Facts], tally: Tally) -> tuple[Verdict, Message]:
    def judge(times: float) -> Verdict:
        wins = Tally(tally.shares, round(times * tally.games)).percent(0)
        least, most = map(wins.side_of, GOOD_CHALLENGE)
        if least < 0 or most > 0:
            return "too_hard" if least < 0 else "too_easy"
        return "balanced" if least and most else "open"

    verdict = judge(1)
    data = {"wins": percentage(tally.percent(0))}
    if verdict == "open":
        data["more"] = _more_games(tally.games, lambda times: judge(times) != "open")
    if games[0].score is None:
        return verdict, say(f"together.{verdict}", **data)
    return verdict, say(f"score.{verdict}", score=height(mean_score(games).rounded()), **data)


def _more_games(games: int, is_settled: Callable[[float], bool]) -> Message:
    """Say how many more games would give a verdict, if the shares stayed as they are."""
    total = games + 1
    while not is_settled(total / games):
        if total > MOST_GAMES_FORESEEN:
            return say("more.never")
        total += total // 10 + 1
    # A forecast deserves two significant figures at most.
    unit: int = 10 ** max(1, len(str(total - games)) - 2)
    return say("more", games=-(-(total - games) // unit) * unit)


def _kind_of(group: str) -> str:
    return group if group in CROWDS else "bots" if group else "any"


def _among(group: str) -> Message:
    return say("among", kind=_kind_of(group), bot=group)


def percentage(rounded: Estimate) -> Message:
    return say("share", **rounded._asdict())


def height(rounded: Estimate) -> Message:
    return say("height", **rounded._asdict())
