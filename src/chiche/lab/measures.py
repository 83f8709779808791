"""What a variant's games add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from chiche.lab.facts import Facts, wins_of_first_bot
from chiche.lab.intervals import Estimate, mean, share
from chiche.lab.variants import Variant

STAGES = 20


@dataclass(frozen=True)
class Measures:
    """`even` are the games between equal bots, and `uneven` those of one against weaker ones.

    `still_in` is the share of players in the game after each twentieth of it, from none to all.
    `first_exit` is the part of a game that has passed when a player first goes out.
    """

    variant: Variant
    even: Sequence[Facts]
    uneven: Sequence[Facts]
    seats: list[Estimate]
    length: Estimate
    still_in: list[Estimate]
    early_exits: Estimate
    first_exit: Estimate | None
    lead_changes: Estimate
    leader_wins: Estimate | None
    skill: Estimate

    @property
    def fair_share(self) -> float:
        return 1 / self.variant.players

    def by_name(self) -> dict[str, Estimate]:
        named = {
            **{f"win_share_seat_{seat}": wins for seat, wins in enumerate(self.seats)},
            "moves": self.length,
            "games_with_early_exit": self.early_exits,
            "first_exit_at": self.first_exit,
            "still_in_at_halfway": self.still_in[STAGES // 2],
            "lead_changes": self.lead_changes,
            "halfway_leader_wins": self.leader_wins,
            "stronger_bot_wins": self.skill,
        }
        return {name: estimate for name, estimate in named.items() if estimate}


def seat_shares(games: Sequence[Facts], players: int, among: int = 1) -> list[Estimate]:
    wins = [fsum(facts.win_of(seat) for facts in games) for seat in range(players)]
    return [share(won, len(games), among) for won in wins]


def measure(variant: Variant, even: Sequence[Facts], uneven: Sequence[Facts]) -> Measures:
    players = variant.players
    # To go out on the last move is only to lose.
    waits = [f.exits[0] / f.moves for f in even if f.exits and f.exits[0] < f.moves]
    leads = [f.win_of(f.halfway_leader) for f in even if f.halfway_leader is not None]
    return Measures(
        variant=variant,
        even=even,
        uneven=uneven,
        seats=seat_shares(even, players),
        length=_within(mean([facts.moves for facts in even]), 0),
        still_in=[_still_in(even, players, stage) for stage in range(STAGES + 1)],
        early_exits=share(len(waits), len(even)),
        first_exit=_within(mean(waits), 0, 1) if waits else None,
        lead_changes=_within(mean([facts.lead_changes for facts in even]), 0),
        leader_wins=share(fsum(leads), len(leads)) if leads else None,
        skill=share(wins_of_first_bot(uneven, players), len(uneven)),
    )


def _still_in(games: Sequence[Facts], players: int, stage: int) -> Estimate:
    gone = [sum(move * STAGES <= stage * facts.moves for move in facts.exits) for facts in games]
    return _within(mean([1 - count / players for count in gone]), 0, 1)


def _within(estimate: Estimate, least: float, most: float = float("inf")) -> Estimate:
    return Estimate(estimate.value, max(least, estimate.low), min(most, estimate.high))
