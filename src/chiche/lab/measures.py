"""What a variant's games add up to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from chiche.games.towers.verdicts import HEIGHTS
from chiche.lab.facts import Facts, wins_of_first_bot
from chiche.lab.intervals import Estimate, mean, share
from chiche.lab.variants import Variant

STAGES = 20


class Scores(NamedTuple):
    """The mean heights kept by equal bots, by weaker ones and by each dumb strategy."""

    usual: Estimate
    weaker: Estimate
    dumb: dict[str, Estimate]


@dataclass(frozen=True)
class Measures:
    """`even` are the games between equal bots, and `uneven` those of one against weaker ones.

    `sides` has the wins of each seat, or team. In a game played together it has one item, and all
    the players of `uneven` are the weaker. `dumb` has the wins of each dumb strategy, and `player`
    names the kind of bot that played. A game played for height has `scores`, and is won whenever
    its tower is kept.

    `still_in` is the share of players in the game after each twentieth of it, from none to all.
    `first_exit` is the part of a game that has passed when a player first goes out.
    """

    variant: Variant
    even: Sequence[Facts]
    uneven: Sequence[Facts]
    sides: list[Estimate]
    length: Estimate
    minutes: Estimate
    still_in: list[Estimate]
    early_exits: Estimate
    first_exit: Estimate | None
    lead_changes: Estimate
    leader_wins: Estimate | None
    skill: Estimate
    dumb: dict[str, Estimate]
    player: str
    scores: Scores | None = None

    @property
    def is_together(self) -> bool:
        return len(self.sides) == 1

    @property
    def side_word(self) -> str:
        return "seat" if len(self.sides) == self.variant.players else "team"

    @property
    def par(self) -> float:
        """What a player wins among equals."""
        return self.sides[0].value if self.is_together else 1 / len(self.sides)

    def edge_of(self, wins: Estimate) -> Estimate:
        return wins.minus(self.sides[0] if self.is_together else Estimate(*[self.par] * 3))

    def by_name(self) -> dict[str, Estimate]:
        seats = range(self.variant.players)
        named = {
            **{f"win_share_seat_{seat}": self.sides[seat % len(self.sides)] for seat in seats},
            "moves": self.length,
            "games_with_early_exit": self.early_exits,
            "first_exit_at": self.first_exit,
            "still_in_at_halfway": self.still_in[STAGES // 2],
            "lead_changes": self.lead_changes,
            "halfway_leader_wins": self.leader_wins,
            "weaker_bots_win" if self.is_together else "stronger_bot_wins": self.skill,
            "minutes": self.minutes,
            **{f"always_{name}_move_wins": wins for name, wins in self.dumb.items()},
        }
        if scores := self.scores:
            named |= {"score": scores.usual, "weaker_bots_score": scores.weaker}
            named |= {f"always_{name}_move_score": it for name, it in scores.dumb.items()}
        return {name: estimate for name, estimate in named.items() if estimate}


def side_shares(games: Sequence[Facts], players: int, among: int = 1) -> list[Estimate]:
    """By seat or, where there are teams, by team."""
    wins = [
        fsum(facts.win_of(seat) for facts in games) for seat in range(players // games[0].team_size)
    ]
    return [share(won, len(games), among) for won in wins]


def measure(
    variant: Variant,
    even: Sequence[Facts],
    uneven: Sequence[Facts],
    dumb: Mapping[str, Sequence[Facts]] | None = None,
    player: str = "",
) -> Measures:
    players = variant.players
    # To go out on the last move is only to lose.
    waits = [f.exits[0] / f.moves for f in even if f.exits and f.exits[0] < f.moves]
    leads = [f.win_of(f.halfway_leader) for f in even if f.halfway_leader is not None]
    return Measures(
        variant=variant,
        even=even,
        uneven=uneven,
        sides=side_shares(even, players),
        minutes=_within(mean([facts.seconds / 60 for facts in even]), 0),
        length=_within(mean([facts.moves for facts in even]), 0),
        still_in=[_still_in(even, players, stage) for stage in range(STAGES + 1)],
        early_exits=share(len(waits), len(even)),
        first_exit=_within(mean(waits), 0, 1) if waits else None,
        lead_changes=_within(mean([facts.lead_changes for facts in even]), 0),
        leader_wins=share(fsum(leads), len(leads)) if leads else None,
        skill=_first_bot(uneven, players),
        dumb={name: _first_bot(games, players) for name, games in (dumb or {}).items()},
        player=player,
        scores=None if even[0].score is None else _scores(even, uneven, dumb or {}),
    )


def mean_score(games: Sequence[Facts]) -> Estimate:
    """A collapse counts as 0."""
    return _within(mean([facts.score or 0 for facts in games]), 0, HEIGHTS[-1])


def _scores(
    even: Sequence[Facts], uneven: Sequence[Facts], dumb: Mapping[str, Sequence[Facts]]
) -> Scores:
    by_name = {name: mean_score(games) for name, games in dumb.items()}
    return Scores(mean_score(even), mean_score(uneven), by_name)


def _first_bot(games: Sequence[Facts], players: int) -> Estimate:
    return share(wins_of_first_bot(games, players), len(games))


def _still_in(games: Sequence[Facts], players: int, stage: int) -> Estimate:
    gone = [sum(move * STAGES <= stage * facts.moves for move in facts.exits) for facts in games]
    return _within(mean([1 - count / players for count in gone]), 0, 1)


def _within(estimate: Estimate, least: float, most: float = float("inf")) -> Estimate:
    return Estimate(estimate.value, max(least, estimate.low), min(most, estimate.high))
