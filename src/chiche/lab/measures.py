"""Computes a variant's statistics from its games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from chiche.games.towers.verdicts import HEIGHTS
from chiche.games.variants import Variant
from chiche.lab.facts import Facts, wins_of_first_bot
from chiche.lab.intervals import Estimate, mean, share

STAGES = 20


class Scores(NamedTuple):
    """The mean heights kept by equal bots, by weaker ones and by each dumb strategy."""

    usual: Estimate
    weaker: Estimate
    dumb: dict[str, Estimate]


@dataclass(frozen=True)
class Measures:
    """The statistics of one variant.

    `even` are the games between players of one standard. `uneven` are those of one bot against
    weaker ones or, with a shared goal, of a whole table of weaker ones.

    `sides` has each seat's or team's share of the wins, and just one share for a shared goal.
    `groups` has the same for each group of players, if there were several. `dumb` has the wins of
    each dumb strategy, and `player` names the kind of bot that played. A game played for height has
    `scores`, and counts as won whenever its tower is kept.

    `still_in` is the share of players left at the start and after each twentieth of a game.
    `first_exit` is the part of a game that has passed when a player first goes out.
    """

    variant: Variant
    even: Sequence[Facts]
    uneven: Sequence[Facts]
    sides: list[Estimate]
    groups: dict[str, list[Estimate]]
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
        return "seat" if len(self.sides) == self.variant.seat_count else "team"

    @property
    def par(self) -> float:
        """The share of games that a player wins among equals."""
        return self.sides[0].value if self.is_together else 1 / len(self.sides)

    def by_name(self) -> dict[str, Estimate]:
        """Return the measures under their names in `summary.csv`."""
        by_prefix = {"": self.sides} | {f"{name}_": it for name, it in self.groups.items()}
        named = {
            **{
                f"{prefix}win_share_seat_{seat}": sides[seat % len(sides)]
                for prefix, sides in by_prefix.items()
                for seat in range(self.variant.seat_count)
            },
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


def by_group(games: Sequence[Facts]) -> dict[str, list[Facts]]:
    """Sort games by the group that played them, in the order of the groups' names."""
    names = sorted({facts.group for facts in games})
    return {name: [facts for facts in games if facts.group == name] for name in names}


def side_shares(games: Sequence[Facts], players: int) -> list[Estimate]:
    """Return each seat's share of the wins or, where there are teams, each team's."""
    wins = [
        fsum(facts.win_of(seat) for facts in games) for seat in range(players // games[0].team_size)
    ]
    return [share(won, len(games)) for won in wins]


def measure(
    variant: Variant,
    even: Sequence[Facts],
    uneven: Sequence[Facts],
    dumb: Mapping[str, Sequence[Facts]] | None = None,
    player: str = "",
) -> Measures:
    players = variant.seat_count
    groups = {name: side_shares(games, players) for name, games in by_group(even).items()}
    # A player who goes out on the last move does not have to wait.
    waits = [f.exits[0] / f.moves for f in even if f.exits and f.exits[0] < f.moves]
    leads = [f.win_of(f.halfway_leader) for f in even if f.halfway_leader is not None]
    return Measures(
        variant=variant,
        even=even,
        uneven=uneven,
        sides=side_shares(even, players),
        groups=groups if len(groups) > 1 else {},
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
    """Return the mean height kept, counting a collapse as 0."""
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
